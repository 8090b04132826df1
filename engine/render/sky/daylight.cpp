#include "engine/render/sky/daylight.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

namespace fh::render {
namespace {

constexpr float noon = 12;
constexpr float noon_to_sunset_h = 8.3F;
/// Where the key has no sunlight, so that the light can cross to the moon unseen.
constexpr float noon_to_moonrise_h = 8.6F;
constexpr float noon_elevation_deg = 56;
constexpr float moon_elevation_deg = 16;
constexpr float lowest_light_deg = 24;

/// Morning and evening mirror each other.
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
    {5.5F, 0x4a82cb, 0x90b9e4, 0xeee9da, 0xfff3d9, 0xb6bedd, {.57, .63, .78}, {.50, .36, .14}, 0},
    {7,    0x4a70b8, 0x9aaad4, 0xfbd7a4, 0xffdfae, 0xb3a3c6, {.55, .60, .76}, {.60, .37, .10}, 0},
    {8,    0x3d4f96, 0x9a84b4, 0xf5a673, 0xffb385, 0x8a709e, {.62, .64, .92}, {.50, .22, .10}, .25F},
    {noon_to_moonrise_h,
           0x242f66, 0x4f4c88, 0xa8707c, 0xa87890, 0x4a4578, {.80, .76, .98}, {0, 0, 0},       .75F},
    {9.2F, 0x111733, 0x1c2850, 0x324470, 0x566a9a, 0x28355e, {.74, .76, .82}, {.22, .22, .18}, 1},
    {12,   0x111733, 0x1a254b, 0x2d3f6a, 0x566a9a, 0x26325a, {.72, .74, .80}, {.28, .26, .20}, 1},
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

}  // namespace

Daylight daylight_at(float hour) {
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
    const float bearing_deg = course * (sun ? 105.0F : 60.0F);
    const float elevation_deg =
        std::cos(glm::radians(90 * course)) * (sun ? noon_elevation_deg : moon_elevation_deg);
    return {.zenith = colour(&Key::zenith),
            .sky = colour(&Key::sky),
            .horizon = colour(&Key::horizon),
            .cloud_light = colour(&Key::cloud_light),
            .cloud_shade = colour(&Key::cloud_shade),
            .skylight = glm::mix(last.skylight, next->skylight, share),
            .sunlight = glm::mix(last.sunlight, next->sunlight, share),
            .darkness = glm::mix(last.darkness, next->darkness, share),
            .to_disc = direction(bearing_deg, elevation_deg),
            .to_light = direction(bearing_deg, std::max(elevation_deg, lowest_light_deg))};
}

}  // namespace fh::render
