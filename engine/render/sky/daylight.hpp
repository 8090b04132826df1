#pragma once

#include <glm/vec3.hpp>

namespace fh::render {

/// The light and the sky at one hour. At noon `skylight` and `sunlight` add up to 1.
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
};

[[nodiscard]] Daylight daylight_at(float hour);

}  // namespace fh::render
