#pragma once

#include "game/sim/world.hpp"

// How people choose what to do next.
namespace fh::game {

/// From the end of work until nightfall.
[[nodiscard]] bool is_evening(const World& world);

/// How pressing it is to get more of the item; 0 if there is neither need nor room for it.
[[nodiscard]] int urgency_of(const World& world, RealmId realm, ItemId item);

/// The first step of their next task. They hold no reservation when this is called. A load that
/// has nowhere to go is put on the ground.
[[nodiscard]] Task choose_task(World& world, VillagerId id);

}  // namespace fh::game
