#include <benchmark/benchmark.h>

#include "engine/loop/tick.hpp"
#include "engine/nav/router.hpp"
#include "game/sim/compass.hpp"
#include "game/sim/land_cache.hpp"
#include "game/sim/sites.hpp"

namespace fh::game {
namespace {

/// From a continent's suggested site to firm ground this far away, in each direction in turn. It
/// times what a walker waits for: the corridor, and the first leg.
void set_off(benchmark::State& state, bool unvisited) {
    Progress progress;
    const TerrainRules terrain = load_terrain_rules(Packs::base()).value();
    const Land land{cached_geography(1, WorldSize::Continent, terrain, progress).value()};
    const Rules rules = load_rules(Packs::base()).value();
    const Point start = suggest_site(land, rules).value().tile.centre();
    std::vector<Point> goals;
    for (int bearing = 0; bearing < bearings; ++bearing) {
        const Point goal = along(start, bearing, state.range(0) * metre);
        if (LandReader(land).footing(Tile::under(goal)) == Footing::Firm) goals.push_back(goal);
    }

    Router router(land);
    int found = 0;
    const auto route_all = [&] {
        found = 0;
        for (const Point goal : goals) {
            if (unvisited) router.map().trim(0);
            Route route = Route::standing(start);
            route.goal = goal;
            found += router.extend(route, 0, rules.people.walk_per_second, ticks_per_second);
        }
    };
    if (!unvisited) route_all();
    for ([[maybe_unused]] auto round : state) route_all();
    using benchmark::Counter;
    state.counters["each"] = Counter(static_cast<double>(goals.size()),
                                     Counter::kIsIterationInvariantRate | Counter::kInvert);
    state.SetLabel(fmt::format("{} of {} found", found, goals.size()));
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
