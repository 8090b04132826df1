#pragma once

#include "game/sim/snapshot.hpp"
#include "game/sim/state.hpp"

// How someone looks while they do their task. For snapshots only: nothing here is fed back.
namespace fh::game {

/// They turn over a few ticks. The heading is given within 180 degrees of `near_deg`.
[[nodiscard]] Stance stance_of(const Villager& villager, Tick tick, float near_deg = 0);
[[nodiscard]] Activity activity_of(const Villager& villager);
[[nodiscard]] Tool tool_of(const Villager& villager);

}  // namespace fh::game
