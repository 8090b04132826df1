#pragma once

#include "engine/render/finish/bounds.hpp"
#include "engine/render/kit.hpp"
#include "engine/render/viewpoint.hpp"
#include "engine/scene/scene.hpp"

namespace fh::render {

/// Darkens the finished world in dithered bands, except where it shines or a light reaches it.
class Night {
public:
    explicit Night(const Kit& kit);

    void update(const Scene& scene, const Viewpoint& view, float darkness);
    [[nodiscard]] bool has_fallen() const { return has_fallen_; }

    /// Returns the darkened picture, which is drawn only while has_fallen().
    [[nodiscard]] gpu::Image add_passes(gpu::FrameGraph& graph, const gpu::Image& day,
                                        const gpu::Image& depth);
    /// How far lights reach each pixel, in the graph that was last added to.
    [[nodiscard]] const gpu::Image& firelit() const { return firelit_; }

private:
    const Kit& kit_;
    gpu::Pipeline firelight_;
    gpu::Pipeline darken_;
    gpu::Image firelit_;
    std::vector<Bounds> lights_;
    bool has_fallen_ = false;
};

}  // namespace fh::render
