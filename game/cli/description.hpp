#pragma once

#include "engine/cli/report.hpp"
#include "game/sim/game.hpp"

namespace fh::cli {

/// What `info` prints, and every command that ends with a world. `game` is nullptr for land alone.
[[nodiscard]] Report describe(std::string_view name, const Geography& geography,
                              const game::Game* game);

}  // namespace fh::cli
