#pragma once

#include "engine/cli/game_definition.hpp"
#include "tests/support/flock.hpp"

namespace fh::test {

/// What is wrong with the game, once F has been pressed.
enum class Fault : std::uint8_t {
    None,
    Blank,
    Frozen,
    Tinted,
    Allocation,
    Readback,
    Pipeline,
    Buffer,
    Image,
    Invalid,
    Slow,
    SlowPhase,
    NeverReady,
    Quit,
    Killed,
};
constexpr std::array<std::string_view, 15> fault_names{
    "none",  "blank",   "frozen", "tinted",     "allocation",  "readback", "pipeline", "buffer",
    "image", "invalid", "slow",   "slow phase", "never ready", "quit",     "killed"};

/// Seen through the second, the sheep stray in another order from tick 30 on.
constexpr std::array<std::string_view, 2> flock_views{"plain", "meddling"};

/// Shows the sheep as squares, over stripes.
[[nodiscard]] std::unique_ptr<Subject> show_flock(FlockGame<> game, Fault fault,
                                                  const cli::ShowOptions& options);

}  // namespace fh::test
