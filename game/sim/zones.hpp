#pragma once

#include "game/sim/world.hpp"

// Zones, and the wild plants that are worked in them.
namespace fh::game {

[[nodiscard]] constexpr Job job_in(ZoneKind kind) {
    return ByZone<Job>{{Job::Fell, Job::Forage, Job::Dig}}.of(kind);
}

/// Whether a plant stands on the tile with something to give to this kind of zone.
[[nodiscard]] bool is_workable(const World& world, LandReader& reader, Tile tile, ZoneKind kind);

/// Expects check_zone() to have passed.
void mark_zone(World& world, RealmId realm, const MarkZone& command);
/// Whoever was to work there gives up. Returns whether there was anything to erase.
bool erase_zone(World& world, RealmId realm, const EraseZone& command);

/// nullptr if no plant with anything to give stands there.
[[nodiscard]] const Yield* yield_on(const World& world, Tile tile);
/// Takes what the plant gives, and sets it to regrow.
[[nodiscard]] Load harvest_plant(World& world, Tile tile);
void clear_plant(World& world, Tile tile);
/// Brings the index up to date with the plants of the area.
void refresh_plants(World& world, TileRect area);
void regrow_plants(World& world);

}  // namespace fh::game
