#include <benchmark/benchmark.h>

#include "engine/core/timing.hpp"
#include "engine/world/generator/land_cache.hpp"
#include "game/sim/planner/layout.hpp"
#include "game/sim/snapshots.hpp"
#include "game/sim/source.hpp"

namespace fh::game {
namespace {

Game new_camp() {
    Progress progress;
    const TerrainRules terrain = load_terrain_rules(Packs::base()).value();
    return Game::found(cached_geography(1, WorldSize::Island, terrain, progress).value(),
                       load_rules(Packs::base()).value(), {})
        .value();
}

/// One realm with a bed for everyone, and fields and stores in proportion.
Game town_of(int people) {
    Game game = new_camp();
    const auto give = [&](const Command& command) {
        FH_ASSERT(game.submit({command, player_realm, Sender::Editor}));
    };
    const std::pair<const char*, int> people_for_each[]{
        {"campfire", 48}, {"stockpile", 10}, {"house", 5}, {"field", 20}};
    for (int housed = 0; housed < people; ++housed) {
        for (const auto& [name, share] : people_for_each) {
            if (housed % share != 0) continue;
            give(choose_place(game.world(), player_realm, *game.rules().find_building(name))
                     .value());
            give(GrantProgress{game.world().index.realms[player_realm].buildings.back()});
        }
    }
    give(GrantPeople{people - game.rules().settlement.people});
    for (const ZoneKind kind : zone_kinds) give(MarkZone{kind, game.world().land.bounds()});
    return game;
}

/// The hash shows that a speed-up kept the outcome.
void play(benchmark::State& state, Game game, Tick ticks, bool autoplay) {
    std::vector<double> tick_us(ticks);
    for ([[maybe_unused]] auto round : state) {
        for (double& took : tick_us) {
            const Stopwatch watch;
            game.step(autoplay);
            took = 1000 * watch.milliseconds();
        }
    }
    const Spread spread = spread_of(tick_us);
    state.counters["mean_us"] = spread.mean;
    state.counters["p99_us"] = spread.p99;
    state.counters["max_us"] = spread.max;
    state.counters["people"] = static_cast<double>(game.world().state.villagers.size());
    state.counters["deliveries"] = static_cast<double>(game.world().state.deliveries);
    state.SetLabel(fmt::format("hash {:016x}", game.hash()));
}

void planner_plays_a_year(benchmark::State& state) {
    play(state, new_camp(), 12 * ticks_per_day, true);
}

void town_works_for_two_minutes(benchmark::State& state) {
    play(state, town_of(static_cast<int>(state.range(0))), 120 * ticks_per_second, false);
}

void snapshot_of_the_village(benchmark::State& state) {
    const Source village = std::move(open_source("scene:village", Packs::base()).value());
    SnapshotTaker taker;
    Snapshot snapshot;
    for ([[maybe_unused]] auto round : state) taker.take(village.game->world(), snapshot);
}

BENCHMARK(planner_plays_a_year)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(town_works_for_two_minutes)
    ->Arg(40)
    ->Arg(200)
    ->Arg(1000)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(snapshot_of_the_village)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace fh::game
