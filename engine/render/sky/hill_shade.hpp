#pragma once

#include "engine/render/frame_uniforms.hpp"
#include "engine/render/kit.hpp"
#include "engine/render/sky/daylight.hpp"
#include "engine/world/land.hpp"

namespace fh::render {

/// Without rich shaders the sun's share is found for each vertex, so even level ground needs a
/// grid. This is its widest cell for a piece of ground.
[[nodiscard]] float widest_shaded_cell_m(const Box& ground, const Viewpoint& view);

/// Keeps the kit's map of sunny hours for the land in view.
class HillShade {
public:
    /// For the kit.
    [[nodiscard]] static gpu::Image make_map(gpu::Device& device, const RenderSettings& settings);

    explicit HillShade(const Kit& kit) : kit_(kit) {}

    /// Tells `frame` how to read the map. The first call for a land makes it, on every core.
    void update(const Land& land, const Daylight& day, const Viewpoint& view, FrameUniforms& frame);

private:
    const Kit& kit_;
    std::weak_ptr<const Geography> mapped_;
};

}  // namespace fh::render
