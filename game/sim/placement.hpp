#pragma once

#include "engine/core/function_ref.hpp"
#include "engine/nav/tile_set.hpp"
#include "engine/world/land.hpp"
#include "game/sim/commands.hpp"

// Where buildings and zones may go. Commands, the planner and the ghost all ask here, and nothing
// here allocates.
namespace fh::game {

/// What these checks read, borrowed from the world or from a snapshot.
struct BuildingGround {
    const Rules& rules;
    const Land& land;
    const TileSet& reach;
    const TileSet& built;
    Tile camp;
    int stage = 0;
};

[[nodiscard]] Verdict check_placement(const BuildingGround& ground, const PlaceBuilding& command);
[[nodiscard]] Verdict check_zone(const BuildingGround& ground, const MarkZone& command);

/// Those of the command's tiles that a zone can hold: within reach, and under no building.
void for_each_zone_chunk(const BuildingGround& ground, const MarkZone& command,
                         FunctionRef<void(ChunkKey, const ChunkBits&)> visit);

[[nodiscard]] Verdict check_footing(Footing footing);
[[nodiscard]] bool is_too_steep(const Rules& rules, const Land& land, TileRect footprint);
/// The height to which a site on this footprint would be levelled.
[[nodiscard]] Fixed floor_height(const Land& land, TileRect footprint);

}  // namespace fh::game
