#include "engine/render/sky/precipitation.hpp"

#include <cmath>

#include "engine/core/function_ref.hpp"
#include "engine/core/random.hpp"
#include "engine/render/frame_uniforms.hpp"
#include "engine/scene/scene.hpp"

namespace fh::render {
namespace {

struct Fall {
    double speed_m_per_s;
    double wind_share;  ///< Of the wind's speed, which it takes on.
};
constexpr Fall rain{13, 0.6};
constexpr Fall snow{1.5, 0.35};

constexpr float box_m = 32;
constexpr float nearest_m = 1.5F;
/// From overhead every drop is in sight, and not only those in the camera's wedge of the box.
constexpr float overhead_share = 0.25F;
constexpr float streak_s = 0.055F;
constexpr float rain_opacity = 150;
constexpr float rain_brightness = 1.25F;  // Against the lit side of a cloud.
constexpr float flake_opacity = 235;
constexpr float flake_dimming_at_night = 0.75F;
/// Drops fade out over this share of the box, or they would come into being at its side.
constexpr float box_fading = 1.0F / 6;
constexpr float flake_m = 0.05F;
constexpr float flutter_m = 0.3F;
constexpr double flutter_radians_per_s = 1.4;
constexpr Colour flake_colour = rgb(0xfbf8ef);

struct Drop {
    glm::vec3 place;
    glm::vec3 velocity;
    float opacity;
    float chance;  ///< From 0 to 1.
};

void for_each_drop(Fall fall, float amount, const Scene& scene, const Viewpoint& view,
                   glm::dvec2 drift_m, FunctionRef<void(const Drop&)> visit) {
    // From overhead they fall down the picture, in a box that doubles as the picture grows.
    const float widest_m = 2 * std::max(view.half_extent.x, view.half_extent.y);
    const float side_m = view.overhead ? std::exp2(std::ceil(std::log2(widest_m))) : box_m;
    const double zoom = view.overhead ? side_m / (2 * box_m) : 1;
    const glm::dvec3 down = view.overhead ? -view.axes.up : glm::vec3(0, -1, 0);
    const auto carried = [&](glm::dvec2 by_wind_m, double seconds) {
        return zoom * (glm::dvec3(by_wind_m.x, 0, by_wind_m.y) * fall.wind_share +
                       down * fall.speed_m_per_s * seconds);
    };
    const glm::vec3 middle = view.overhead ? glm::vec3(0) : view.axes.forward * (side_m / 2);
    const glm::vec3 shift =
        glm::fract((carried(drift_m, scene.seconds) - view.camera.position - glm::dvec3(middle)) /
                   double{side_m});
    const glm::vec3 velocity = carried(scene.weather.wind, 1);

    const int count = static_cast<int>(std::min(amount, 1.0F) * most_drops *
                                       (view.overhead ? overhead_share : 1));
    for (int index = 0; index < count; ++index) {
        const std::uint64_t bits = scramble(index + 1);
        const glm::vec4 chances =
            glm::vec4(bits & 0xffff, bits >> 16 & 0xffff, bits >> 32 & 0xffff, bits >> 48) /
            65536.0F;
        glm::vec3 in_box = glm::fract(glm::vec3(chances) + shift) - 0.5F;
        if (view.overhead) in_box.y = 0;
        const glm::vec3 place = middle + in_box * side_m;
        if (!view.sees(place, 0.5F)) continue;
        if (view.overhead) {
            visit({place, velocity, 1, chances.w});
        } else if (glm::dot(place, view.axes.forward) > nearest_m) {
            const float inside = std::min((0.5F - glm::length(in_box)) / box_fading, 1.0F);
            if (inside > 0) visit({place, velocity, inside, chances.w});
        }
    }
}

Colour colour_of(glm::vec3 channels) {
    const glm::vec3 levels = glm::min(channels, 1.0F) * 255.0F;
    return {static_cast<std::uint8_t>(levels.r), static_cast<std::uint8_t>(levels.g),
            static_cast<std::uint8_t>(levels.b), 255};
}

}  // namespace

void add_precipitation(Motes& motes, const Scene& scene, const Daylight& day, const Viewpoint& view,
                       glm::dvec2 drift_m) {
    const float dot = dot_pixels(view);
    const Colour lit = colour_of(day.cloud_light * rain_brightness);
    for_each_drop(rain, scene.weather.rain, scene, view, drift_m, [&](const Drop& drop) {
        const float opacity = rain_opacity * drop.opacity * (0.5F + drop.chance / 2);
        motes.add_streak(drop.place, drop.place - drop.velocity * streak_s, std::ceil(dot / 2),
                         lit.with_alpha(static_cast<std::uint8_t>(opacity)));
    });

    const Colour white = mix(flake_colour, lit, flake_dimming_at_night * day.darkness);
    for_each_drop(snow, scene.weather.snowfall, scene, view, drift_m, [&](const Drop& drop) {
        const double phase = scene.seconds * flutter_radians_per_s + 100.0 * drop.chance;
        const glm::vec3 flutter(std::sin(phase), 0, std::cos(0.7 * phase));
        const float pixels = view.overhead ? dot * (1 + 1.5F * drop.chance)
                                           : flake_m * view.pixels_per_m(glm::length(drop.place));
        motes.add_speck(drop.place + flutter * flutter_m,
                        glm::vec2(std::clamp(std::round(pixels), 1.0F, 3 * dot)),
                        white.with_alpha(static_cast<std::uint8_t>(flake_opacity * drop.opacity)));
    });
}

}  // namespace fh::render
