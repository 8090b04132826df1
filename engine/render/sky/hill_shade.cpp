#include "engine/render/sky/hill_shade.hpp"

#include "engine/render/sky/sunny_hours.hpp"

namespace fh::render {
namespace {

/// Shadows grow no longer than this, so that the heights keep the last of the light.
constexpr float lowest_course = 0.95F;
constexpr int rows_an_upload = 256;
constexpr int plain_side = 3 * rows_an_upload;
constexpr int rich_side = 6 * rows_an_upload;

}  // namespace

float widest_shaded_cell_m(const Box& ground, const Viewpoint& view) {
    constexpr float cell_pixels = 30;
    constexpr float finest_shade_m = 64;
    constexpr float flattest = 0.02F;
    const glm::vec3 middle = (ground.low + ground.high) / 2.0F;
    const float distance_m = std::max(glm::length(middle), near_m);
    // Seen at a slant, a cell covers less of the picture.
    const float slant = view.overhead ? 1 : std::max(std::abs(middle.y) / distance_m, flattest);
    return std::max(cell_pixels / (view.pixels_per_m(distance_m) * std::sqrt(slant)),
                    finest_shade_m);
}

gpu::Image HillShade::make_map(gpu::Device& device, const RenderSettings& settings) {
    const int side = settings.is_rich() ? rich_side : plain_side;
    return device.make_image({.name = "sunny hours", .size = {side, side}});
}

void HillShade::update(const Land& land, const Daylight& day, const Viewpoint& view,
                       FrameUniforms& frame) {
    if (mapped_.lock() != land.geography) {
        mapped_ = land.geography;
        const int side = gpu::description_of(kit_.sunny_hours).size.width;
        const Picture map = map_sunny_hours(land.field(), side);
        for (int row = 0; row < side; row += rows_an_upload) {
            const auto band = std::span(map.pixels).subspan(row * side, rows_an_upload * side);
            kit_.device.upload(kit_.sunny_hours, {0, row, side, rows_an_upload}, 0,
                               std::as_bytes(band));
        }
    }
    const Tile size = land.bounds().end;
    const double per_m = 1.0 / std::max({size.x, size.z, 1});
    frame.camera_in_land = glm::dvec2(view.camera.position.x, view.camera.position.z) * per_m;
    frame.land_per_m = static_cast<float>(per_m);
    // The moon's light is too faint for hills to matter.
    const float course = day.sun_course.value_or(0);
    frame.sun_lowness = lowness_of(std::min(std::abs(course), lowest_course));
    frame.half_of_day = course < 0 ? glm::vec2(1, 0) : glm::vec2(0, 1);
}

}  // namespace fh::render
