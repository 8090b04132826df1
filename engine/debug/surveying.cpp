#include "engine/debug/surveying.hpp"

#include <cmath>

#include "engine/render/frame_uniforms.hpp"
#include "engine/scene/picking.hpp"

namespace fh::debug {

ExactCamera Surveyor::exact_camera() const {
    const Camera& seen_by = camera();
    const glm::dvec3 place = seen_by.position;
    const float yaw_deg = seen_by.yaw_deg - 360 * std::floor(seen_by.yaw_deg / 360);
    if (seen_by.projection == Projection::Overhead) {
        const float spans_per_m = pixels_per_metre({.fov_deg = seen_by.fov_deg}, 1, 1);
        return {place.x, seen_by.span_m * spans_per_m, place.z, yaw_deg, -90};
    }
    LandReader land(*scene_.land);
    const double above_m = std::max(place.y - surface_height(land, place.x, place.z), 0.0);
    return {place.x, above_m, place.z, yaw_deg, seen_by.pitch_deg};
}

std::optional<glm::dvec3> Surveyor::ground_at(glm::vec2 pixel) const {
    const Ray ray = ray_through(camera(), sizes_.picture, pixel);
    const std::optional<double> distance = hit_surface(*scene_.land, ray);
    if (!distance) return std::nullopt;
    // Taken from the land and not from the ray, so that a hit that falls short shows as an error.
    LandReader land(*scene_.land);
    const glm::dvec3 hit = ray.at(*distance);
    return glm::dvec3(hit.x, surface_height(land, hit.x, hit.z), hit.z);
}

std::optional<glm::vec2> Surveyor::drawn_at(glm::dvec3 place) const {
    const render::Viewpoint view(camera(), sizes_.scene);
    const glm::vec4 clip = render::projection_of(view) * glm::vec4(view.relative(place), 1);
    if (clip.w < render::near_m) return std::nullopt;
    return (glm::vec2(clip) / clip.w + 1.0F) / 2.0F * picture().size();
}

std::optional<float> Surveyor::round_trip_error(glm::vec2 pixel) const {
    const std::optional<glm::dvec3> ground = ground_at(pixel);
    const std::optional<glm::vec2> back = ground ? drawn_at(*ground) : std::nullopt;
    if (!back) return std::nullopt;
    return glm::distance(pixel, *back);
}

std::optional<double> Surveyor::farthest_in(ui::Rect area) const {
    constexpr int columns = 8;
    constexpr int halvings = 7;
    std::optional<double> farthest_m;
    const auto reaches_ground = [&](float x, float y) {
        const std::optional<glm::dvec3> ground = ground_at({x, y});
        if (ground)
            farthest_m =
                std::max(farthest_m.value_or(0), glm::distance(*ground, camera().position));
        return ground.has_value();
    };
    // Land has no overhangs, so the farthest of a column is its highest: the top, or the skyline.
    for (int column = 0; column <= columns; ++column) {
        const float x = std::lerp(area.from.x, area.to.x, static_cast<float>(column) / columns);
        float sky = area.from.y;
        float ground = area.to.y;
        if (reaches_ground(x, sky) || !reaches_ground(x, ground)) continue;
        for (int halving = 0; halving < halvings; ++halving) {
            const float middle = (sky + ground) / 2;
            (reaches_ground(x, middle) ? ground : sky) = middle;
        }
    }
    return farthest_m;
}

ui::Phrase length_words(double metres) {
    if (std::abs(metres) < 100) return ui::Phrase("{:.2f} m", metres);
    if (std::abs(metres) < 10'000) return ui::Phrase("{:.0f} m", metres);
    return ui::Phrase("{:.1f} km", metres / 1000);
}

}  // namespace fh::debug
