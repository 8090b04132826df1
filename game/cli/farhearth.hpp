#pragma once

#include "engine/cli/game_definition.hpp"
#include "game/sim/source.hpp"

namespace fh::cli {

/// The game, as the engine's commands know it.
[[nodiscard]] const GameDefinition& farhearth();

/// Its show() gives a game::GameApplication.
[[nodiscard]] std::unique_ptr<OpenedSource> hold_source(std::optional<game::Source> source);

}  // namespace fh::cli
