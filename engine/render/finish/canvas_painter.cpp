#include "engine/render/finish/canvas_painter.hpp"

#include <glm/common.hpp>

namespace fh::render {
namespace {

constexpr std::size_t usual_most_corners = 1 << 16;

}  // namespace

CanvasPainter::CanvasPainter(const Kit& kit)
    : kit_(kit), atlas_(kit.device, "interface", canvas_atlas_size, 1) {
    using enum gpu::Attribute;
    pipeline_ =
        kit.make_pipeline("canvas.vert", "canvas.frag",
                          {.streams = {{{Float4, Fractions4, Float2}}},
                           .target = {.colour = gpu::description_of(kit.device.output()).format},
                           .blend = gpu::Blend::Over});
    corners_.reserve(usual_most_corners);
}

void CanvasPainter::update(const Canvas& canvas) {
    corners_.clear();
    if (!canvas.atlas) return;
    atlas_.follow(*canvas.atlas);
    for (const CanvasQuad& quad : canvas.quads) {
        const glm::vec2 ramp = quad.sharpness > 0
                                   ? glm::vec2(quad.sharpness, 0.5F - quad.edge * quad.sharpness)
                                   : glm::vec2(1, 0);
        for (const glm::bvec2 far : {glm::bvec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            corners_.push_back(
                {{glm::mix(quad.from, quad.to, far), glm::mix(quad.texel_from, quad.texel_to, far)},
                 quad.colour,
                 ramp});
        }
    }
}

void CanvasPainter::draw(gpu::PassContext& pass) const {
    pass.bind(pipeline_);
    pass.bind_texture(1, atlas(), gpu::Filter::Bilinear);
    pass.bind_stream(0, kit_.device.transient(gpu::bytes_of(corners_)));
    pass.draw_quads(corners_.size() / 4);
}

}  // namespace fh::render
