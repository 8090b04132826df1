#pragma once

#include "game/screens/badges.hpp"
#include "game/screens/desk.hpp"

namespace fh::game {

/// Says what each of the player's nearby sites will be and how far it has got; red while stalled.
void hang_site_badges(Badges& badges, Desk& desk, const Snapshot& snapshot, const Camera& camera);

}  // namespace fh::game
