#include "engine/render/sky/sky.hpp"

#include "engine/render/sky/clouds.hpp"

namespace fh::render {

Sky::Sky(const Kit& kit)
    : clouds_(kit.make_texture("clouds", paint_clouds())),
      pipeline_(kit.make_pipeline("fullscreen.vert", "sky.frag",
                                  {.target = kit.scene_target(), .depth = gpu::DepthUse::Test})) {}

void Sky::draw(gpu::PassContext& pass, bool shown) const {
    pass.bind(pipeline_);
    pass.bind_texture(1, clouds_, gpu::Filter::Tiling);
    pass.draw(shown ? 3 : 0);
}

}  // namespace fh::render
