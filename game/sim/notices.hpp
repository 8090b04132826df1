#pragma once

#include "game/sim/snapshot.hpp"
#include "game/sim/world.hpp"

// What the player is told, in words.
namespace fh::game {

/// What is wrong now, each with its root cause; the gravest first.
void list_alerts(const World& world, RealmId realm, std::vector<Notice>& alerts);
void list_events(const Realm& realm, std::vector<Notice>& events);

}  // namespace fh::game
