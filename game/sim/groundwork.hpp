#pragma once

#include "game/sim/world.hpp"

// What buildings do to the land.
namespace fh::game {

/// Levels the ground of a solid building, paints its foundation and clears its plants.
void break_ground(World& world, const Building& building);
/// Wears a path from its door towards the camp, as far as the first trodden ground.
void tread_path(World& world, const Building& building);
/// Lets the wild ground back where a removed building stood. It stays level and clear.
void heal_ground(World& world, const Building& removed);

}  // namespace fh::game
