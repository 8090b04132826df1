#include "engine/render/finish/canvas_painter.hpp"

#include <algorithm>

#include <glm/common.hpp>

namespace fh::render {
namespace {

constexpr std::size_t usual_most_corners = 1 << 16;
constexpr std::size_t most_waiting = 200;

}  // namespace

CanvasPainter::CanvasPainter(const Kit& kit)
    : kit_(kit), atlas_(kit.device, "interface", canvas_atlas_size, 1) {
    using enum gpu::Attribute;
    const auto make = [&](std::string_view fragment_shader, gpu::Blend blend) {
        return kit.make_pipeline(
            "canvas.vert", fragment_shader,
            {.streams = {{{Float2, Float4, Fractions4}}},
             .target = {.colour = gpu::description_of(kit.device.output()).format},
             .blend = blend});
    };
    paint_ = make("canvas.frag", gpu::Blend::Over);
    copy_ = make("copy.frag", gpu::Blend::Premultiplied);
    corners_.reserve(usual_most_corners);
    waiting_.reserve(usual_most_corners / 4);
    runs_.reserve(usual_most_corners / 4);
}

glm::vec2 CanvasPainter::ramp_of(const CanvasQuad& quad) {
    if (quad.sharpness <= 0) return {1, 0};
    return {quad.sharpness, 0.5F - quad.edge * quad.sharpness};
}

void CanvasPainter::bind_painting(gpu::PassContext& pass, const gpu::Image& atlas) const {
    pass.bind(paint_);
    pass.bind_texture(1, atlas, gpu::Filter::Bilinear);
}

void CanvasPainter::add(const CanvasQuad& quad, bool is_copy) {
    if (runs_.back().is_copy != is_copy) runs_.push_back({is_copy, corners_.size() / 4, 0});
    ++runs_.back().count;
    const glm::vec2 atlas_size(canvas_atlas_size.width, canvas_atlas_size.height);
    const glm::vec2 ramp = ramp_of(quad);
    for (const glm::bvec2 far : {glm::bvec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        corners_.push_back({glm::mix(quad.from, quad.to, far),
                            {glm::mix(quad.texel_from, quad.texel_to, far) / atlas_size, ramp},
                            quad.colour});
    }
}

void CanvasPainter::update(const Canvas& canvas) {
    corners_.clear();
    // Each pipeline has a run, if only an empty one that warms it.
    runs_ = {{false, 0, 0}, {true, 0, 0}};
    if (!canvas.atlas) return;
    atlas_.follow(*canvas.atlas);

    // Painted quads wait until a copy would cover one of them, which makes the runs few and long.
    const auto add_waiting = [&] {
        for (const CanvasQuad* quad : waiting_) add(*quad, false);
        waiting_.clear();
    };
    for (const CanvasQuad& quad : canvas.quads) {
        if (quad.sharpness > 0 || quad.colour != no_tint) {
            waiting_.push_back(&quad);
            continue;
        }
        const auto is_beneath = [&](const CanvasQuad* other) {
            return other->from.x < quad.to.x && quad.from.x < other->to.x &&
                   other->from.y < quad.to.y && quad.from.y < other->to.y;
        };
        if (waiting_.size() > most_waiting || std::ranges::any_of(waiting_, is_beneath))
            add_waiting();
        add(quad, true);
    }
    add_waiting();
}

void CanvasPainter::draw(gpu::PassContext& pass) const {
    const gpu::Slice corners = kit_.device.transient(gpu::bytes_of(corners_));
    for (const Run& run : runs_) {
        pass.bind(run.is_copy ? copy_ : paint_);
        pass.bind_texture(1, atlas(), gpu::Filter::Bilinear);
        pass.bind_stream(0, corners);
        pass.draw_quads(run.count, run.first);
    }
}

}  // namespace fh::render
