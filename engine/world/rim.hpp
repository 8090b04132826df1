#pragma once

#include "engine/world/land.hpp"

namespace fh {

/// Enough that from a beach the sea still reaches the horizon.
constexpr int outer_sea_m = 12'000;

/// Where the world ends, and its waters fall. Each side is that of the field's bounds, moved out by
/// outer_sea_m or more if the field is sea all along it. It reads the whole border, so keep the
/// answer.
[[nodiscard]] TileRect rim_of(const Field& field);

/// For pictures: the land's border carried on outwards, so that nothing slopes off before the rim.
/// A sea bed shelves down to that of the outer sea.
[[nodiscard]] Surface surface_or_beyond(LandReader& land, TileRect bounds, Tile tile);

}  // namespace fh
