#include "game/sim/past.hpp"

#include "engine/core/timing.hpp"
#include "engine/loop/replay.hpp"

namespace fh::game {
namespace {

constexpr Tick most_waypoints = 200;

std::shared_ptr<const SavedGame> copy_of(const Game& game) {
    return std::make_shared<const SavedGame>(*game.saved().game);
}

Tick keyframe_before(const History& record, Tick tick) {
    return std::prev(std::ranges::upper_bound(record.keyframes(), tick, {}, &Keyframe::tick))->tick;
}

}  // namespace

Tick Past::first_tick() const {
    return earliest_tick(present().history);
}

Tick Past::at_or_before(Tick tick) const {
    tick = std::clamp(tick, first_tick(), last_tick());
    return tick >= first_logged_tick() ? tick : keyframe_before(present().history, tick);
}

Tick Past::at_or_after(Tick tick) const {
    if (tick >= first_logged_tick()) return std::min(tick, last_tick());
    return std::ranges::lower_bound(present().history.keyframes(), tick, {}, &Keyframe::tick)->tick;
}

Tick Past::waypoint_ticks() const {
    return ((last_tick() - first_logged_tick()) / ticks_per_day / most_waypoints + 1) *
           ticks_per_day;
}

bool Past::has_waypoint(Tick tick) {
    const std::lock_guard lock(mutex_);
    return waypoints_.contains(tick);
}

Result<Game> Past::set_out_for(Tick tick) {
    if (tick == last_tick()) return Game(present_.geography, present());

    Tick from = keyframe_before(present().history, tick);
    Waypoint nearest;
    const auto consider = [&](const Waypoint& waypoint) {
        const Tick at = waypoint->moment.state.tick;
        if (at < from || at > tick) return;
        from = at;
        nearest = waypoint;
    };
    {
        const std::lock_guard lock(mutex_);
        if (const auto after = waypoints_.upper_bound(tick); after != waypoints_.begin())
            consider(std::prev(after)->second);
        if (last_reached_) consider(last_reached_);
    }
    Game game(present_.geography, nearest ? *nearest : present());
    if (!nearest) {
        FH_TRY(rewind(game.playthrough(), present().history, from));
    }
    return game;
}

Result<Game> Past::seek(Tick tick, double patience_s, const Progress& progress) {
    const Stopwatch watch;
    tick = at_or_before(tick);
    FH_LET(game, set_out_for(tick));
    while (game.tick() < tick) {
        if (progress.cancelled) return fail(ErrorCode::Cancelled, "cancelled");
        FH_TRY(play_tick(game));
        if ((tick - game.tick()) % ticks_per_day == 0 && watch.seconds() >= patience_s) break;
    }
    Waypoint reached = copy_of(game);
    const std::lock_guard lock(mutex_);
    last_reached_.swap(reached);
    return std::move(game);
}

Result<> Past::prepare(const Progress& progress) {
    const Tick stride = waypoint_ticks();
    for (Tick tick = (last_tick() - 1) / stride * stride; tick > first_logged_tick();
         tick -= stride) {
        if (has_waypoint(tick) || keyframe_before(present().history, tick) == tick) continue;
        FH_LET(game, set_out_for(tick));
        while (game.tick() < tick) {
            if (progress.cancelled) return fail(ErrorCode::Cancelled, "cancelled");
            FH_TRY(play_tick(game));
        }
    }
    return {};
}

Result<> Past::play_tick(Game& game) {
    if (game.tick() < first_logged_tick() || game.tick() >= last_tick()) return {};
    FH_TRY(repeat_tick(game.playthrough(), present().history));
    const Moment& end = present().moment;
    if (game.tick() == last_tick() &&
        game.playthrough().encode_state() != encode_moment(end.state, end.edits))
        return fail(ErrorCode::Diverged, "its record does not lead to its present");
    if (game.tick() % waypoint_ticks() == 0) {
        Waypoint passed = copy_of(game);
        const std::lock_guard lock(mutex_);
        waypoints_.try_emplace(game.tick(), std::move(passed));
    }
    return {};
}

}  // namespace fh::game
