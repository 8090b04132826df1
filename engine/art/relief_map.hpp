#pragma once

#include "engine/scene/picture.hpp"
#include "engine/world/field.hpp"

namespace fh {

/// An atlas page of `area`, stretched to fill `size`, with north at the top and the light from
/// the north-west. Pass `field.bounds()` for the whole world.
[[nodiscard]] Picture paint_relief_map(const Field& field, const TerrainRules& rules, TileRect area,
                                       Size size);

}  // namespace fh
