#pragma once

#include "engine/core/jobs.hpp"
#include "engine/loop/playthrough.hpp"

// Playing a game again from its record, which is a copy of the history that it had. A game that
// no longer goes as it did gives ErrorCode::Diverged.
namespace fh {

/// Gives the commands that the record has for the game's present tick, and it has not yet had.
[[nodiscard]] Result<> repeat_commands(Playthrough& game, const History& record);

/// One tick more: runs it, checks the recorded hash if there is one, and repeats its commands.
[[nodiscard]] Result<> repeat_tick(Playthrough& game, const History& record);

/// The earliest tick that the record can go back to.
[[nodiscard]] Tick earliest_tick(const History& record);

/// Goes back to the start of the log, and plays all of it again up to `tick` and through the
/// commands given then.
[[nodiscard]] Result<> replay(Playthrough& game, const History& record, Tick tick,
                              Progress* progress = nullptr);

/// The same by the shortest way: from the nearest keyframe, or from where the game is. A time
/// before the log began, under an earlier `sim_version`, gives the keyframe before it.
[[nodiscard]] Result<> rewind(Playthrough& game, const History& record, Tick tick,
                              Progress* progress = nullptr);

}  // namespace fh
