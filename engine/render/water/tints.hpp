#pragma once

#include "engine/core/colour.hpp"

namespace fh::render {

/// From this depth on, the sea has one colour and its bed is not seen.
constexpr float open_sea_depth_m = 24;

constexpr Colour foam_colour = rgb(0xf4f8f0);

/// How a bed looks through so much water. `salt` runs from 0, for a lake or a river, to 1 for the
/// sea. The answer's alpha is the bed's.
[[nodiscard]] Colour seen_through_water(Colour bed, float depth_m, float salt);

}  // namespace fh::render
