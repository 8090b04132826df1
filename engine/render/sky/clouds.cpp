#include "engine/render/sky/clouds.hpp"

#include <algorithm>
#include <cmath>

#include "engine/render/sky/cloud_sheet.hpp"
#include "engine/render/sky/daylight.hpp"
#include "engine/scene/scene.hpp"

namespace fh::render {
namespace {

constexpr int cloud_covers_side = 512;
constexpr double lowest_base_m = 2'900;
constexpr double above_peaks_m = 300;
/// Higher clouds are larger, so that the sky looks the same from the ground of any world.
constexpr double cell_per_base = 1.5;
/// Of the wind at the ground.
constexpr double speed_aloft = 3;
constexpr int reach_cells = 17;
constexpr float most_haze = 0.85F;
constexpr float fading_cells = 5;
/// A dull sky is drawn with fewer of them, since the near ones hide the rest.
constexpr float dull_reach_share = 0.5F;
constexpr float unevenness_cells = 0.06F;
/// From its middle down to its base, in radii.
constexpr float belly = 0.34F;
/// A card melts away between these distances, in radii, before the camera can reach it.
constexpr glm::vec2 melting{0.6F, 1.1F};
/// A cloud that has only begun to form is faint.
constexpr float wisp_radius = 0.1F;

}  // namespace

double cloud_base_m(const Land& land) {
    return std::max(lowest_base_m, to_metres(land.geography->highest()) + above_peaks_m);
}

gpu::Image Clouds::make_map(gpu::Device& device) {
    return device.make_image({.name = "cloud covers",
                              .size = {cloud_covers_side, cloud_covers_side},
                              .format = gpu::Format::R8});
}

Clouds::Clouds(const Kit& kit)
    : kit_(kit), sheet_(kit.make_texture("clouds", paint_cloud_sheet())) {
    using enum gpu::Attribute;
    pipeline_ = kit.make_pipeline("cloud.vert", "cloud.frag",
                                  {.streams = {{{Float4, Float4, Fractions4}}},
                                   .target = kit.scene_target(),
                                   .depth = gpu::DepthUse::Test,
                                   .blend = gpu::Blend::Over});
    kit.device.upload(kit.cloud_covers, {0, 0, cloud_covers_side, cloud_covers_side}, 0,
                      gpu::bytes_of(field_.map_covers(cloud_covers_side)));
    quads_.reserve(std::size_t{4} * reach_cells * reach_cells);
}

void Clouds::update(const Scene& scene, const Viewpoint& view, glm::dvec2 drift_m, bool shown,
                    FrameUniforms& frame) {
    const double base_m = cloud_base_m(*scene.land);
    const double cell_m = base_m * cell_per_base;
    const glm::dvec2 ground{view.camera.position.x, view.camera.position.z};
    frame.camera_in_clouds = glm::fract((ground - scene.fair_place - speed_aloft * drift_m) /
                                        (cell_m * CloudField::side));
    frame.clouds_per_m = static_cast<float>(1 / (cell_m * CloudField::side));
    if (!shown) return;

    const float cover = scene.weather.cloud;
    const float reach = reach_cells * std::lerp(1.0F, dull_reach_share, dullness_of(scene.weather));
    const glm::vec2 camera = frame.camera_in_clouds * float{CloudField::side};
    const auto above_m = static_cast<float>(base_m - view.camera.position.y);
    const auto metres = static_cast<float>(cell_m);
    const Tile under{static_cast<int>(camera.x), static_cast<int>(camera.y)};
    TileRect{under, under + Tile{1, 1}}.grown(reach_cells).for_each([&](Tile cell) {
        const CloudField::Cloud& cloud = field_.at(cell.x, cell.z);
        if (cover <= cloud.appears_at) return;
        const glm::vec2 away = glm::vec2(cell.x, cell.z) + cloud.in_cell - camera;
        const float radius = cloud.radius_at(cover);
        const float rise = belly * radius + unevenness_cells * (cloud.chance >> 8 & 255) / 255;
        const glm::vec3 middle{away.x * metres, above_m + rise * metres, away.y * metres};
        if (!view.sees(middle, radius * metres)) return;
        const float radii_away = glm::length(middle) / (radius * metres);
        const float opacity = std::min({(reach - glm::length(away)) / fading_cells,
                                        (radii_away - melting.x) / (melting.y - melting.x),
                                        radius / wisp_radius, 1.0F});
        if (opacity > 0)
            add(cloud, middle, radius * metres, opacity, most_haze * glm::length(away) / reach);
    });
    std::ranges::sort(quads_, std::greater{}, [](const Quad& quad) {
        const glm::vec3 middle(quad[0].middle_and_radius);
        return glm::dot(middle, middle);
    });
}

void Clouds::add(const CloudField::Cloud& cloud, glm::vec3 middle, float radius_m, float opacity,
                 float haze) {
    const auto shape = static_cast<float>(cloud.chance % cloud_shapes);
    const bool mirrored = (cloud.chance >> 16 & 1) != 0;
    Quad& quad = quads_.emplace_back();
    for (int corner = 0; corner < 4; ++corner) {
        const glm::vec2 share(corner & 1, corner >> 1);
        quad[corner] = {
            {middle, radius_m},
            {2 * share.x - 1, 1 - 2 * share.y, mirrored ? 1 - share.x : share.x,
             (shape + share.y) / cloud_shapes},
            {static_cast<std::uint8_t>(255 * opacity), static_cast<std::uint8_t>(255 * haze)}};
    }
}

void Clouds::draw(gpu::PassContext& pass) const {
    pass.bind(pipeline_);
    pass.bind_texture(1, sheet_, gpu::Filter::Bilinear);
    pass.bind_stream(0, kit_.device.transient(gpu::bytes_of(quads_)));
    pass.draw_quads(quads_.size());
}

}  // namespace fh::render
