#pragma once

#include <glm/vec2.hpp>

namespace fh {

/// What the air is doing, for the picture. Shares run from 0 to 1.
struct Weather {
    /// In metres a second, east and south. It moves plants, ripples, clouds and what falls.
    glm::vec2 wind{3.6F, 1.8F};
    float cloud = 0.3F;  ///< The share of the sky that is covered.
    float rain = 0;
    float snowfall = 0;
    float snow_cover = 0;  ///< At 1, snow lies down to the shore.
};

}  // namespace fh
