#pragma once

#include <map>
#include <mutex>

#include "engine/core/jobs.hpp"
#include "game/sim/game.hpp"
#include "game/sim/world_file.hpp"

namespace fh::game {

/// Every moment of one game up to its present, made again from a copy of its record. Any thread
/// may use it. A record that no longer replays gives ErrorCode::Diverged or ErrorCode::Damaged.
class Past {
public:
    explicit Past(const Game& present) : present_(present.saved()) {}

    [[nodiscard]] const SavedGame& present() const { return *present_.game; }
    [[nodiscard]] Tick first_tick() const;
    /// Before this, the game was played under an earlier `sim_version` and has only keyframes.
    [[nodiscard]] Tick first_logged_tick() const { return present().history.start().tick; }
    [[nodiscard]] Tick last_tick() const { return present().moment.state.tick; }
    [[nodiscard]] Clock clock_at(Tick tick) const {
        return {tick + present().moment.state.opening_clock};
    }

    /// The nearest tick that can be shown, at or before this one if there is any.
    [[nodiscard]] Tick at_or_before(Tick tick) const;
    [[nodiscard]] Tick at_or_after(Tick tick) const;

    /// The game at at_or_before(`tick`). If that takes longer than `patience_s`, it is the game at
    /// the same hour of an earlier day, and the next call goes on from there.
    [[nodiscard]] Result<Game> seek(Tick tick, double patience_s, const Progress& progress);

    /// Plays through the gaps between keyframes, the latest first, so that later seeks are short.
    /// If it is cancelled, the next call goes on from there.
    [[nodiscard]] Result<> prepare(const Progress& progress);

    /// Moves a game that seek() gave on by a tick, unless the log does not lead on from there.
    [[nodiscard]] Result<> play_tick(Game& game);

private:
    using Waypoint = std::shared_ptr<const SavedGame>;

    [[nodiscard]] Result<Game> set_out_for(Tick tick);
    [[nodiscard]] Tick waypoint_ticks() const;
    [[nodiscard]] bool has_waypoint(Tick tick);

    const WorldFile present_;
    std::mutex mutex_;
    /// Old keyframes are months apart, so the days between are kept as they are passed.
    std::map<Tick, Waypoint> waypoints_;
    Waypoint last_reached_;
};

}  // namespace fh::game
