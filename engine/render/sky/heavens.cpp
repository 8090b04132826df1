#include "engine/render/sky/heavens.hpp"

#include <cmath>
#include <numbers>

#include <glm/ext/matrix_transform.hpp>

#include "engine/core/random.hpp"
#include "engine/render/frame_uniforms.hpp"
#include "engine/scene/scene.hpp"

namespace fh::render {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

constexpr float sun_radius = 0.03F;
constexpr float moon_radius = 0.036F;
constexpr Colour high_sun = rgb(0xfffae6);
constexpr Colour setting_sun = rgb(0xffe0a0);
/// The sine of the elevation below which it reddens and swells.
constexpr float low_sun = 0.25F;
constexpr float low_swelling = 0.35F;
constexpr Colour moon_colour = rgb(0xeef1ea);
constexpr float moons_seas = 0.13F;
/// Its horns lean, by this many radians.
constexpr float moon_tilt = 0.4F;

/// Repeated to make one commoner.
constexpr std::array star_colours{rgb(0xf4f4ff), rgb(0xf4f4ff), rgb(0xdde6ff), rgb(0xa9c4ff),
                                  rgb(0xa9c4ff), rgb(0xffeab0), rgb(0xffd98a), rgb(0xffab8a)};
constexpr glm::vec3 pole{0, 0.6F, -0.8F};
/// The stars keep pace with the moon, which crosses the sky slowly.
constexpr float radians_per_hour = 0.2F;
/// So many of the faint stars crowd into a band round the sky.
constexpr int percent_in_band = 45;
constexpr float band_half_width = 0.13F;
constexpr float band_tilt = 1.05F;
constexpr float clear_of_haze = 0.16F;
constexpr float twinkling = 0.45F;

Colour faded(Colour colour, float share) {
    return colour.with_alpha(static_cast<std::uint8_t>(colour.a * std::clamp(share, 0.0F, 1.0F)));
}

void add_disc(Motes& motes, const Daylight& day, float moon_age) {
    const glm::vec3 right = glm::normalize(glm::cross(day.to_disc, {0, 1, 0})) * heavens_m;
    const glm::vec3 up = glm::cross(right, day.to_disc);
    const glm::vec3 middle = day.to_disc * heavens_m;
    if (day.sun_course) {
        const float lowness = std::clamp(1 - day.to_disc.y / low_sun, 0.0F, 1.0F);
        const float radius = sun_radius * (1 + low_swelling * lowness);
        return motes.add_disc({middle, right * radius, up * radius,
                               faded(mix(high_sun, setting_sun, lowness), day.clarity)});
    }
    // It waxes from the right, and wanes from there too.
    const float age = moon_age - std::floor(moon_age);
    const glm::vec3 lit_side = age < 0.5F ? right : -right;
    const float along = std::cos(moon_tilt) * moon_radius;
    const float across = std::sin(moon_tilt) * moon_radius;
    motes.add_disc({.middle = middle,
                    .to_lit_rim = lit_side * along - up * across,
                    .to_top = up * along + lit_side * across,
                    .colour = faded(moon_colour, day.clarity),
                    .terminator = std::cos(full_turn * age),
                    .seas = moons_seas});
}

}  // namespace

Heavens::Heavens() {
    Random random = Random::named(1, "stars");
    const glm::mat3 tilt = glm::rotate(glm::mat4(1), band_tilt, {0.6F, 0, 0.8F});
    for (int index = 0; index < star_count; ++index) {
        const int size = index % 70 == 0 ? 2 : index % 9 == 0 ? 1 : 0;
        const bool in_band = size == 0 && random.chance(percent_in_band);
        float height = random.uniform(-1, 1);
        if (in_band) height *= band_half_width * random.uniform(0.3F, 1);
        const float bearing = random.uniform(0, full_turn);
        const float around = std::sqrt(1 - height * height);
        const Colour colour = star_colours.at(random.between(0, star_colours.size() - 1));
        const float brightness = size > 0 ? 1 : random.uniform(0.2F, in_band ? 0.55F : 0.8F);
        stars_.push_back(
            {tilt * glm::vec3(around * std::cos(bearing), height, around * std::sin(bearing)),
             faded(colour, brightness), size, random.uniform(0.25F, 0.9F)});
    }
}

void Heavens::add_to(Motes& motes, const Scene& scene, const Daylight& day,
                     const Viewpoint& view) const {
    if (day.darkness > 0) add_stars(motes, scene, day, view);
    add_disc(motes, day, scene.moon_age);
}

void Heavens::add_stars(Motes& motes, const Scene& scene, const Daylight& day,
                        const Viewpoint& view) const {
    const glm::mat3 turn =
        glm::rotate(glm::mat4(1), std::remainder(scene.hour, 24.0F) * radians_per_hour, pole);
    const float shown = day.darkness * day.darkness * day.clarity;
    const float dot = dot_pixels(view);
    // Distances are the land's concern.
    Viewpoint boundless = view;
    boundless.reach_m = 2;
    for (const Star& star : stars_) {
        const glm::vec3 way = turn * star.way;
        if (way.y <= 0 || !boundless.sees(way, 0)) continue;
        if (glm::distance(way, day.to_disc) < 1.3F * moon_radius) continue;
        const double turns = (scene.seconds + 100) * star.twinkles_per_s;
        const auto twinkle = static_cast<float>(0.5 + 0.5 * std::sin(full_turn * turns));
        const Colour colour = faded(
            star.colour, shown * std::min(way.y / clear_of_haze, 1.0F) * (1 - twinkling * twinkle));
        const glm::vec3 place = way * heavens_m;
        motes.add_speck(place, glm::vec2(star.size > 0 ? dot : std::ceil(dot / 2)), colour);
        if (star.size == 0) continue;
        const float rays = dot * static_cast<float>(1 + 2 * star.size);
        const Colour faint =
            faded(colour, (1.2F - twinkle) * 0.25F * static_cast<float>(star.size));
        motes.add_speck(place, {rays, dot}, faint);
        motes.add_speck(place, {dot, rays}, faint);
    }
}

}  // namespace fh::render
