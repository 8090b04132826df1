#pragma once

#include "game/sim/placement.hpp"
#include "game/sim/world.hpp"

// Opening, finishing and removing buildings.
namespace fh::game {

[[nodiscard]] BuildingGround building_ground(const World& world, RealmId realm);

/// Expects the place to have been checked. Whoever and whatever is in the way is moved out of it.
BuildingId open_site(World& world, RealmId realm, const PlaceBuilding& command);
void remove_building(World& world, BuildingId id);

/// How much of a site's work the materials brought so far allow.
[[nodiscard]] int work_allowed(const World& world, const Building& site);
/// Adds work to a site, and finishes it with the last of it.
void build(World& world, BuildingId id, int work_ticks);
/// See GrantProgress.
void grant_progress(World& world, BuildingId id, int percent);

}  // namespace fh::game
