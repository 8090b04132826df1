#include "engine/render/sky/daylight.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace fh::render {
namespace {

constexpr float noon = 12;
constexpr float noon_to_sunset_h = 8.3F;
/// Where the key has no sunlight, so that the light can cross to the moon unseen.
constexpr float noon_to_moonrise_h = 8.6F;
constexpr float noon_elevation_deg = 56;
constexpr float moon_elevation_deg = 16;
constexpr float sunset_bearing_deg = 105;
constexpr float moonset_bearing_deg = 60;
constexpr float lowest_light_deg = 24;

/// Morning and evening mirror each other. `horizon` is away from the sun, and `cloud_light` under
/// it.
struct Key {
    float from_noon_h;
    std::uint32_t zenith, sky, horizon, cloud_light, cloud_shade;
    glm::vec3 skylight, sunlight;
    float darkness;
};

// clang-format off
const std::array<Key, 8> keys{{
    {0,    0x4a86cf, 0x8bbbe8, 0xdcebf0, 0xfbf8ef, 0xb4c8e4, {.62, .68, .80}, {.38, .32, .20}, 0},
    {3,    0x4a86cf, 0x8bbbe8, 0xdfebee, 0xfdf8ea, 0xb4c6e2, {.60, .67, .80}, {.43, .34, .18}, 0},
    {5.5F, 0x4a82cb, 0x90b9e4, 0xeae6dc, 0xfff0cf, 0xb2bbdd, {.55, .61, .78}, {.53, .38, .14}, 0},
    {7,    0x456cb8, 0x92a8d8, 0xf3cbb0, 0xffdc98, 0xa999c2, {.48, .52, .74}, {.72, .42, .10}, 0},
    {8,    0x354a96, 0x8a7cb8, 0xe0949a, 0xffac66, 0x80669a, {.52, .53, .86}, {.74, .28, .08}, .25F},
    {noon_to_moonrise_h,
           0x202c66, 0x474a8c, 0x7c6494, 0xe0806c, 0x4a4278, {.80, .76, .98}, {0, 0, 0},       .75F},
    {9.2F, 0x111733, 0x1f2d5a, 0x384c7e, 0x6478aa, 0x28355e, {.60, .62, .68}, {.42, .42, .37}, 1},
    {12,   0x111733, 0x1d2b58, 0x344a7c, 0x6478aa, 0x26325a, {.52, .54, .60}, {.56, .54, .47}, 1},
}};
// clang-format on

glm::vec3 channels(std::uint32_t hex) {
    return glm::vec3(hex >> 16, hex >> 8 & 255, hex & 255) / 255.0F;
}

/// `bearing_deg` is west of south.
glm::vec3 direction(float bearing_deg, float elevation_deg) {
    const float bearing = glm::radians(bearing_deg);
    const float elevation = glm::radians(elevation_deg);
    return {-std::sin(bearing) * std::cos(elevation), std::sin(elevation),
            std::cos(bearing) * std::cos(elevation)};
}

/// The share of its greatest elevation that the sun or the moon has reached.
float arc_at(float course) {
    return std::cos(glm::radians(90 * course));
}

/// Draws the colour out of the light as the sky closes, and dims it under rain.
void dull(Daylight& day, const Weather& weather) {
    constexpr glm::vec3 luminance{0.3F, 0.55F, 0.15F};
    constexpr glm::vec3 slate{0.92F, 1, 1.13F};
    constexpr float greying = 0.85F;
    constexpr float rain_gloom = 0.3F;
    constexpr float sun_lost = 0.85F;
    /// Of the sunlight that is lost, this comes back from the whole sky.
    constexpr float scattered = 0.5F;
    const float dullness = dullness_of(weather);
    const float gloom = 1 - rain_gloom * weather.rain * (1 - day.darkness);
    const auto greyed = [&](glm::vec3 colour, glm::vec3 like, float brightness) {
        return glm::mix(colour, slate * glm::dot(like, luminance) * brightness * gloom,
                        greying * dullness);
    };
    day.zenith = greyed(day.zenith, day.sky, 0.86F);
    day.sky = greyed(day.sky, day.sky, 0.96F);
    day.cloud_light = greyed(day.cloud_light, day.horizon, 0.84F);
    day.cloud_shade = greyed(day.cloud_shade, day.cloud_shade, 0.74F);
    day.horizon = greyed(day.horizon, day.horizon, 0.82F);
    const glm::vec3 lost = day.sunlight * (sun_lost * dullness);
    day.sunlight -= lost;
    day.skylight = (day.skylight + scattered * lost) * std::sqrt(gloom);
    day.clarity = 1 - dullness;
}

}  // namespace

glm::vec3 to_sun_at(float course) {
    return direction(course * sunset_bearing_deg, arc_at(course) * noon_elevation_deg);
}

float dullness_of(const Weather& weather) {
    constexpr glm::vec2 closing{0.5F, 0.95F};
    return glm::smoothstep(closing.x, closing.y, weather.cloud);
}

Daylight daylight_at(float hour, const Weather& weather) {
    const float after_noon_h = std::remainder(hour - noon, 24.0F);
    const float from_noon_h = std::abs(after_noon_h);
    const auto next = std::ranges::lower_bound(keys.begin() + 1, keys.end() - 1, from_noon_h, {},
                                               &Key::from_noon_h);
    const Key& last = *(next - 1);
    const float share = (from_noon_h - last.from_noon_h) / (next->from_noon_h - last.from_noon_h);
    const auto colour = [&](std::uint32_t Key::* member) {
        return glm::mix(channels(last.*member), channels((*next).*member), share);
    };

    const bool sun = from_noon_h < noon_to_moonrise_h;
    // From -1 as it rises to 1 as it sets.
    const float course = sun ? after_noon_h / noon_to_sunset_h
                             : std::remainder(hour, 24.0F) / (noon - noon_to_moonrise_h - 0.3F);
    const float bearing_deg = course * (sun ? sunset_bearing_deg : moonset_bearing_deg);
    const float elevation_deg = arc_at(course) * (sun ? noon_elevation_deg : moon_elevation_deg);
    Daylight day{.zenith = colour(&Key::zenith),
                 .sky = colour(&Key::sky),
                 .horizon = colour(&Key::horizon),
                 .cloud_light = colour(&Key::cloud_light),
                 .cloud_shade = colour(&Key::cloud_shade),
                 .skylight = glm::mix(last.skylight, next->skylight, share),
                 .sunlight = glm::mix(last.sunlight, next->sunlight, share),
                 .darkness = glm::mix(last.darkness, next->darkness, share),
                 .to_disc = direction(bearing_deg, elevation_deg),
                 .to_light = direction(bearing_deg, std::max(elevation_deg, lowest_light_deg)),
                 .sun_course = sun ? std::optional(course) : std::nullopt};
    dull(day, weather);
    return day;
}

}  // namespace fh::render
