#pragma once

#include "engine/scene/picture.hpp"

namespace fh::render {

/// Half a turn of fair-weather cumulus, with the horizon along the bottom. It repeats sideways.
/// Red is how brightly a texel is lit, and alpha passes a half at each cloud's edge.
[[nodiscard]] Picture paint_clouds();

}  // namespace fh::render
