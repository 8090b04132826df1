#pragma once

#include "game/sim/state.hpp"

namespace fh::game {

/// Whether a state that came from a file fits its land and its rules. The simulation indexes by
/// its ids and counts on its bounds without asking again.
[[nodiscard]] Result<> check_soundness(const Geography& geography, const Rules& rules,
                                       const Moment& moment);

}  // namespace fh::game
