#pragma once

#include "engine/core/function_ref.hpp"
#include "game/sim/world.hpp"

// Carrying tasks out. Nobody is looked at between the beginning of a step and its end.
namespace fh::game {

/// Building and sowing are done a stint at a time, with a new choice after each.
constexpr int stint_ticks = 120;

void begin_task(World& world, VillagerId id, const Task& task);

/// Ends the steps that are due.
void wake_villagers(World& world);
/// Sets off those who wait for a route.
void answer_routes(World& world);

/// Makes those chosen give up their task and choose again. They keep their load.
void interrupt(World& world, RealmId realm, FunctionRef<bool(const Task&)> chosen);
/// Finds a new way for those whose way is now blocked, and moves on whoever is in the area.
void steer_round(World& world, TileRect blocked);

/// The direction in which they look at this tick; never zero.
[[nodiscard]] Point direction_of(const Villager& villager, Tick tick);

}  // namespace fh::game
