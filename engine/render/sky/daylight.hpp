#pragma once

#include <optional>

#include <glm/vec3.hpp>

#include "engine/scene/weather.hpp"

namespace fh::render {

/// The light and the sky at one hour. At a fine noon `skylight` and `sunlight` add up to 1.
struct Daylight {
    glm::vec3 zenith{};
    glm::vec3 sky{};
    glm::vec3 horizon{};
    glm::vec3 cloud_light{};
    glm::vec3 cloud_shade{};
    glm::vec3 skylight{};
    glm::vec3 sunlight{};  ///< On level ground; the moon's at night.
    float darkness = 0;    ///< The world is lit much as by day, and then darkened by this.

    glm::vec3 to_disc{};   ///< Of the sun, or at night the moon.
    glm::vec3 to_light{};  ///< The same, raised so that shadows stay short enough to read.
    /// From -1 as the sun rises to 1 as it sets, and a little beyond. Nothing under the moon.
    std::optional<float> sun_course;
    float clarity = 1;  ///< How much of the sun, the moon and the stars shows through the air.
};

[[nodiscard]] glm::vec3 to_sun_at(float course);
/// From 0 under a fine sky to 1 under a closed one.
[[nodiscard]] float dullness_of(const Weather& weather);
[[nodiscard]] Daylight daylight_at(float hour, const Weather& weather);

}  // namespace fh::render
