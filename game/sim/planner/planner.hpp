#pragma once

#include "engine/core/function_ref.hpp"
#include "game/sim/world.hpp"

// A mind for a realm. It gives the orders that a player could, and remembers nothing between
// turns, so a saved game needs nothing of it. It knows buildings by what they do, not by name.
namespace fh::game {

/// Applies the command to the world that the planner is reading.
using GiveOrder = FunctionRef<Verdict(const Command&)>;

/// Call after every tick. On most it does nothing.
void plan(const World& world, RealmId realm, GiveOrder give);

}  // namespace fh::game
