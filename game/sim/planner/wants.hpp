#pragma once

#include "game/sim/world.hpp"

namespace fh::game {

/// What the realm should build next, the most pressing first; nothing while its hands are full.
[[nodiscard]] std::vector<BuildingKindId> wanted_buildings(const World& world, RealmId realm);

}  // namespace fh::game
