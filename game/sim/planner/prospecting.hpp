#pragma once

#include "game/sim/world.hpp"

namespace fh::game {

/// Whether the zones of this kind hold too few plants to keep their workers busy.
[[nodiscard]] bool is_short_of_plants(const World& world, RealmId realm, ZoneKind kind);

/// The patch with the most unmarked plants for the walk to it; nothing if none is in reach.
[[nodiscard]] std::optional<MarkZone> choose_zone(const World& world, RealmId realm, ZoneKind kind);

}  // namespace fh::game
