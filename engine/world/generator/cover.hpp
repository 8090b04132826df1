#pragma once

#include "engine/world/field.hpp"

namespace fh {

/// Lowers what is not above the sea to a bed that shelves away from the shore, and leaves alone
/// what is already deeper.
void shelve_sea(Field& field);

/// Sets the biomes and the woods from the heights and the seed. The biomes are chosen by name,
/// `grassland`, `downs`, `highland`, `alpine` and `snowfield`; the first stands in for any missing.
void cover_land(Field& field, const TerrainRules& rules);

}  // namespace fh
