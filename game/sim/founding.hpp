#pragma once

#include "game/sim/game.hpp"
#include "game/sim/state.hpp"

namespace fh::game {

/// Tick 0 of a new game: one realm, its founders and their cart.
[[nodiscard]] Result<Moment> first_moment(const std::shared_ptr<const Geography>& geography,
                                          const std::shared_ptr<const Rules>& rules,
                                          const Founding& founding);

}  // namespace fh::game
