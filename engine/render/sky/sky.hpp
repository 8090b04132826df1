#pragma once

#include "engine/render/sky/clouds.hpp"
#include "engine/render/sky/heavens.hpp"
#include "engine/render/sky/hill_shade.hpp"

namespace fh::render {

/// Air, sun, moon, stars and clouds; the shade of hills and clouds; and rain and snow.
class Sky {
public:
    explicit Sky(const Kit& kit);

    void clear();
    /// For a scene with land. Completes `frame`.
    void update(const Scene& scene, const Viewpoint& view, FrameUniforms& frame);

    [[nodiscard]] const gpu::Image& cloud_sheet() const { return clouds_.sheet(); }
    /// Wherever nothing else has been drawn.
    void draw_heavens(gpu::PassContext& pass) const;
    /// These are translucent, and so follow all that is solid.
    void draw_clouds(gpu::PassContext& pass) const { clouds_.draw(pass); }
    void draw_precipitation(gpu::PassContext& pass) const;

private:
    const Kit& kit_;
    gpu::Pipeline air_;
    gpu::Pipeline mote_pipeline_;
    Heavens heavens_;
    Clouds clouds_;
    HillShade hill_shade_;
    Motes lights_;
    Motes falling_;
    bool shown_ = false;

    double seconds_ = 0;
    glm::dvec2 drift_m_{};  // The wind, summed up to `seconds_`.
};

}  // namespace fh::render
