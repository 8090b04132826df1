#include <benchmark/benchmark.h>

#include "engine/loop/tick.hpp"
#include "engine/nav/router.hpp"
#include "engine/world/generator/land_cache.hpp"
#include "game/sim/compass.hpp"
#include "game/sim/sites.hpp"

namespace fh::game {
namespace {

/// From a continent's suggested site to each place this far away that can be walked to. It
/// times what a walker waits for: the corridor, and the first leg.
void set_off(benchmark::State& state, bool unvisited) {
    Progress progress;
    const TerrainRules terrain = load_terrain_rules(Packs::base()).value();
    const Land land{cached_geography(1, WorldSize::Continent, terrain, progress).value()};
    const Rules rules = load_rules(Packs::base()).value();
    const Point start = suggest_site(land, rules).value().tile.centre();
    Router router(land);
    const auto is_routed = [&](Point goal) {
        if (unvisited) router.map().trim(0);
        Route route = Route::standing(start);
        route.goal = goal;
        return router.extend(route, 0, rules.people.walk_per_second, ticks_per_second);
    };
    std::vector<Point> goals;
    for (int bearing = 0; bearing < bearings; ++bearing) {
        const Point goal = along(start, bearing, state.range(0) * metre);
        if (is_routed(goal)) goals.push_back(goal);
    }
    for ([[maybe_unused]] auto round : state) FH_ASSERT(std::ranges::all_of(goals, is_routed));
    using benchmark::Counter;
    state.counters["each"] = Counter(static_cast<double>(goals.size()),
                                     Counter::kIsIterationInvariantRate | Counter::kInvert);
    state.SetLabel(fmt::format("{} goals", goals.size()));
}

BENCHMARK_CAPTURE(set_off, known_land, false)
    ->Arg(30)
    ->Arg(300)
    ->Arg(4000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(set_off, unvisited_land, true)
    ->Arg(300)
    ->Arg(4000)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fh::game
