#pragma once

#include <memory>

#include "engine/gpu/device.hpp"
#include "engine/render/debug/debug_options.hpp"
#include "engine/render/settings.hpp"
#include "engine/render/terrain/counts.hpp"
#include "engine/scene/scene.hpp"

namespace fh {

class ScenePasses;

struct DrawOptions {
    /// Waits until no ground in sight is a stand-in. The first frame of a world always does.
    bool settle = false;
    Picture* capture = nullptr;
    DebugOptions debug;
};

/// Turns Scenes into pictures on the device's output. While the size, the world and the artwork
/// stay the same, a frame makes no pipeline, buffer or image, and allocates nothing.
class Renderer {
public:
    /// `device` outlives the renderer.
    Renderer(gpu::Device& device, const RenderSettings& settings);
    ~Renderer();

    /// In place of any earlier ones, from the next draw(). `add_passes` is called again for each
    /// new size or debug view, and the frame that follows warms what it added.
    void extend(std::function<void(ScenePasses&)> add_passes);

    /// Call before each frame. Returns the size of the picture, which is empty if there is nothing
    /// to draw to.
    Size fit(Size wanted);
    /// Of the world beneath the interface.
    [[nodiscard]] Size scene_size() const;

    /// False if the window changed meanwhile, so that nothing was drawn. The first frame draws
    /// with every pipeline; give it an empty scene to get that done early.
    [[nodiscard]] Result<bool> draw(const Scene& scene, const DrawOptions& options = {});

    [[nodiscard]] const TerrainCounts& terrain_counts() const;
    /// In the order of FrameFigures::pass_ms, which only extend() changes.
    [[nodiscard]] std::span<const gpu::Pass> passes() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace fh
