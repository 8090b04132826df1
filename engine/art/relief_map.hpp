#pragma once

#include "engine/scene/artwork.hpp"
#include "engine/world/field.hpp"

namespace fh {

/// An atlas page of `area`, stretched to fill `size`, with north at the top and the light from
/// the north-west. Pass `field.bounds()` for the whole world. Each biome has the colour of its
/// ground in `artwork`.
[[nodiscard]] Picture paint_relief_map(const Field& field, const TerrainRules& rules,
                                       const Artwork& artwork, TileRect area, Size size);

}  // namespace fh
