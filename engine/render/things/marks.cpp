#include "engine/render/things/marks.hpp"

#include "engine/scene/picking.hpp"

namespace fh::render {
namespace {

constexpr std::size_t usual_most_corners = 1 << 17;
constexpr Colour blob_colour{0x18, 0x2c, 0x40, 92};
/// Of the length that a true shadow would have.
constexpr float blob_stretch = 0.16F;
/// A blob fades out before the edge of its quad.
constexpr float blob_margin = 1.2F;
/// No slope can be seen across a smaller blob, so the ground under its corners is not asked for.
constexpr float level_within_pixels = 5;

}  // namespace

Marks::Marks(const Kit& kit) : kit_(kit) {
    using enum gpu::Attribute;
    const auto make = [&](gpu::Blend blend) {
        return kit.make_pipeline("mark.vert", "mark.frag",
                                 {.streams = {{{Float3, Float2, Fractions4}}},
                                  .target = kit.scene_target(),
                                  .depth = gpu::DepthUse::Test,
                                  .blend = blend});
    };
    blob_pipeline_ = make(gpu::Blend::OverKeepAlpha);
    overlay_pipeline_ = make(gpu::Blend::Over);
    blobs_.reserve(usual_most_corners);
    overlay_.reserve(usual_most_corners);
}

void Marks::clear() {
    blobs_.clear();
    overlay_.clear();
}

void Marks::add(const Scene& scene, const Viewpoint& view, glm::vec3 to_light) {
    for (const OverlayVertex& vertex : scene.overlay)
        overlay_.push_back({view.relative(vertex.position), {}, vertex.colour});
    if (scene.hidden.has(Layer::Shadows)) return;

    LandReader land(*scene.land);
    away_ = glm::vec2(to_light.x, to_light.z) * (-blob_stretch / to_light.y);
    for (const Blob& blob : scene.blobs) add(blob, land, view);
}

void Marks::add(const Blob& blob, LandReader& land, const Viewpoint& view) {
    const glm::vec2 shift = away_ * blob.height_m;
    const glm::vec2 reach = blob.radius_m * blob_margin + glm::abs(shift) / 2.0F;
    const bool is_level =
        view.pixels_per_m(glm::length(view.relative(blob.position))) * std::max(reach.x, reach.y) <
        level_within_pixels;
    for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
        const glm::dvec2 at =
            glm::dvec2(blob.position.x, blob.position.z) + glm::dvec2(shift + corner * reach);
        const double height = is_level ? blob.position.y : surface_height(land, at.x, at.y);
        blobs_.push_back({view.relative({at.x, height, at.y}), corner, blob_colour});
    }
}

void Marks::draw(gpu::PassContext& pass) const {
    pass.bind(blob_pipeline_);
    pass.bind_stream(0, kit_.device.transient(gpu::bytes_of(blobs_)));
    pass.draw_quads(blobs_.size() / 4);
    pass.bind(overlay_pipeline_);
    pass.bind_stream(0, kit_.device.transient(gpu::bytes_of(overlay_)));
    pass.draw(overlay_.size());
}

}  // namespace fh::render
