#include "engine/render/frame_uniforms.hpp"

#include <cmath>

#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include "engine/render/sky/daylight.hpp"
#include "engine/scene/picking.hpp"
#include "engine/scene/scene.hpp"

namespace fh::render {
namespace {

/// Every pattern in the shaders repeats within these, so wrapping keeps floats exact unnoticed.
constexpr double place_period_m = 65'536;
constexpr double time_period_s = 6'144;

/// At sea level, on a fine day. Rain or snow at its heaviest thickens the air so many times over.
constexpr float half_hazed_m = 3'600;
constexpr float haze_in_rain = 5;
constexpr float haze_in_snow = 9;
/// The snow line is ragged over this share of the land's height, to either side.
constexpr float snow_band_share = 0.09F;
constexpr float least_snow_band_m = 8;
constexpr float least_shadow_reach_m = 128;
constexpr float steepest_lean_deg = 60;
constexpr float scene_height_in_dots = 400;

/// From overhead, depth is height: this at the camera's, in a band below that of marks and cards.
constexpr float overhead_depth = 0.05F;
constexpr float overhead_depth_per_m = 1e-6F;

glm::mat4 from_rows(glm::vec4 x, glm::vec4 y, glm::vec4 z, glm::vec4 w) {
    return glm::transpose(glm::mat4(x, y, z, w));
}

/// One map over the ground ahead. It moves by whole texels and grows in steps, so edges hold still.
void aim_shadow_map(FrameUniforms& frame, const Viewpoint& view, float altitude_m, int side) {
    const float doublings = std::log2(std::max(altitude_m * 3 / least_shadow_reach_m, 1.0F));
    const float reach_m = least_shadow_reach_m * std::exp2(std::ceil(2 * doublings) / 2);
    frame.shadow_texel_m = 2 * reach_m / static_cast<float>(side);

    const glm::vec3 ahead{view.axes.forward.x, 0, view.axes.forward.z};
    const glm::dvec3 middle =
        view.camera.position + glm::dvec3(ahead * reach_m * 0.7F) - glm::dvec3(0, altitude_m, 0);
    const auto row = [&](glm::vec3 axis, float span_m) {
        const double texel_m = frame.shadow_texel_m;
        const double along = std::round(glm::dot(middle, glm::dvec3(axis)) / texel_m) * texel_m;
        const double camera_along = glm::dot(view.camera.position, glm::dvec3(axis));
        return glm::vec4(axis, camera_along - along) / span_m;
    };
    const glm::vec3 across = glm::normalize(glm::cross(glm::vec3(0, 1, 0), frame.to_light));
    frame.shadow_from_place =
        from_rows(row(across, reach_m), row(glm::cross(frame.to_light, across), reach_m),
                  row(frame.to_light, 8 * reach_m) + glm::vec4(0, 0, 0, 0.5F), {0, 0, 0, 1});
}

float altitude_of(const Scene& scene) {
    if (!scene.land) return 0;
    LandReader land(*scene.land);
    const glm::dvec3 place = scene.camera.position;
    return static_cast<float>(std::max(place.y - surface_height(land, place.x, place.z), 0.0));
}

float haze_per_m(const Weather& weather) {
    return (1 + haze_in_rain * weather.rain + haze_in_snow * weather.snowfall) / half_hazed_m;
}

/// It comes down from clear above the highest peak to clear below the shore.
void lay_snow_line(FrameUniforms& frame, const Scene& scene) {
    const auto highest_m = static_cast<float>(to_metres(scene.land->geography->highest()));
    const float band_m = std::max(highest_m * snow_band_share, least_snow_band_m);
    const float cover = scene.weather.snow_cover;
    frame.snow_line_m = cover > 0 ? std::lerp(highest_m + band_m, -band_m, cover)
                                  : static_cast<float>(widest_world_m);
    frame.snow_per_m = 1 / band_m;
}

}  // namespace

float dot_pixels(const Viewpoint& view) {
    return std::max(std::round(view.size.height / scene_height_in_dots), 1.0F);
}

glm::mat4 projection_of(const Viewpoint& view) {
    const glm::vec4 x{view.axes.right / view.half_extent.x, 0};
    const glm::vec4 y{-view.axes.up / view.half_extent.y, 0};
    if (view.overhead)
        return from_rows(x, y, {0, overhead_depth_per_m, 0, overhead_depth}, {0, 0, 0, 1});
    return from_rows(x, y, {0, 0, 0, near_m}, {view.axes.forward, 0});
}

FrameUniforms uniforms_of(const Scene& scene, const Viewpoint& view, const RenderSettings& settings,
                          Size output_size) {
    const Daylight day = daylight_at(scene.hour, scene.weather);
    const glm::dvec3 camera = view.camera.position;
    const float altitude_m = altitude_of(scene);
    const bool shadows = !scene.hidden.has(Layer::Shadows);
    const float lean_deg = std::clamp(-view.camera.pitch_deg, 0.0F, steepest_lean_deg);
    FrameUniforms frame{
        .clip_from_place = projection_of(view),
        .to_light = day.to_light,
        .tree_shade = shadows ? 1.0F : 0.0F,
        .sunlight = day.sunlight,
        .haze_per_m = view.overhead ? 0 : haze_per_m(scene.weather),
        .skylight = day.skylight,
        .darkness = scene.land ? day.darkness : 0,
        .sky = day.sky,
        .overhead = view.overhead ? 1.0F : 0.0F,
        .horizon = day.horizon,
        .dot_pixels = dot_pixels(view),
        .camera = {std::fmod(camera.x, place_period_m), camera.y,
                   std::fmod(camera.z, place_period_m)},
        .seconds = static_cast<float>(std::fmod(scene.seconds, time_period_s)),
        .to_disc = day.to_disc,
        .pixels_at_one_m = view.pixels_at_one_m,
        .cloud_light = day.cloud_light,
        .near_m = near_m,
        .forward = view.axes.forward,
        .casts_shadows = shadows && settings.is_rich() && !view.overhead ? 1.0F : 0.0F,
        .right = view.axes.right,
        .half_width = view.half_extent.x,
        .up = view.axes.up,
        .half_height = view.half_extent.y,
        .zenith = day.zenith,
        .card_lean = view.overhead ? 0 : std::tan(glm::radians(lean_deg)),
        .cloud_shade = day.cloud_shade,
        .scene_size = {view.size.width, view.size.height},
        .output_size = {output_size.width, output_size.height},
        .wind = scene.weather.wind,
        .rain = scene.weather.rain,
        .snow_cover = scene.weather.snow_cover};
    frame.cloud = scene.weather.cloud;
    if (scene.land) lay_snow_line(frame, scene);
    if (settings.is_rich()) aim_shadow_map(frame, view, altitude_m, settings.shadow_map_side);
    return frame;
}

}  // namespace fh::render
