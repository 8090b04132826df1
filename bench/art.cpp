#include <benchmark/benchmark.h>

#include "game/art/game_art.hpp"
#include "game/art/icons.hpp"

namespace fh::game {
namespace {

std::shared_ptr<const GameArt> base_art() {
    const Packs packs = Packs::base();
    return make_game_art(packs, load_rules(packs).value(), load_terrain_rules(packs).value())
        .value();
}

void make_all_art(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(base_art());
}

void paint_every_icon(benchmark::State& state) {
    const auto art = base_art();
    for ([[maybe_unused]] auto round : state) {
        for (const auto& [name, mesh] : art->icons)
            benchmark::DoNotOptimize(paint_icon(*art, name, 96));
    }
}

BENCHMARK(make_all_art)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
BENCHMARK(paint_every_icon)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fh::game
