#include "engine/render/sky/motes.hpp"

namespace fh::render {
namespace {

constexpr std::array<glm::vec2, 4> quad{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
constexpr glm::vec4 solid{0, 0, Motes::fully_lit, 0};

}  // namespace

gpu::Pipeline Motes::make_pipeline(const Kit& kit) {
    using enum gpu::Attribute;
    return kit.make_pipeline("mote.vert", "mote.frag",
                             {.streams = {{{Float3, Float2, Float4, Fractions4}}},
                              .target = kit.scene_target(),
                              .depth = gpu::DepthUse::Test,
                              .blend = gpu::Blend::Over});
}

void Motes::add_speck(glm::vec3 place, glm::vec2 size_pixels, Colour colour) {
    for (const glm::vec2 corner : quad)
        corners_.push_back({place, corner * size_pixels / 2.0F, solid, colour});
}

void Motes::add_streak(glm::vec3 head, glm::vec3 tail, float width_pixels, Colour colour) {
    for (const glm::vec2 corner : quad) {
        const bool at_head = corner.y > 0;
        corners_.push_back({at_head ? head : tail,
                            glm::vec2(corner.x, corner.y) * width_pixels / 2.0F, solid,
                            at_head ? colour : colour.with_alpha(colour.a / 4)});
    }
}

void Motes::add_disc(const Disc& disc) {
    for (const glm::vec2 corner : quad) {
        corners_.push_back({disc.middle + corner.x * disc.to_lit_rim + corner.y * disc.to_top,
                            {},
                            {corner, disc.terminator, disc.seas},
                            disc.colour});
    }
}

void Motes::draw(const Kit& kit, gpu::PassContext& pass, const gpu::Pipeline& pipeline) const {
    pass.bind(pipeline);
    pass.bind_stream(0, kit.device.transient(gpu::bytes_of(corners_)));
    pass.draw_quads(corners_.size() / 4);
}

}  // namespace fh::render
