#include <benchmark/benchmark.h>

#include "engine/art/relief_map.hpp"
#include "engine/art/studio.hpp"
#include "engine/world/generator/generator.hpp"
#include "engine/world/geography.hpp"

namespace fh {
namespace {

/// All that a new game waits for: the field, and packing it for the world file.
void generate(benchmark::State& state, WorldSize size) {
    const TerrainRules rules = load_terrain_rules(Packs::base()).value();
    for ([[maybe_unused]] auto round : state) {
        Progress progress;
        const auto geography =
            Geography::make(generate_land(1, size, rules, progress).value(), rules);
        state.SetLabel(fmt::format("hash {:016x}", geography->hash()));
    }
}

void preview_with_its_map(benchmark::State& state) {
    const TerrainRules rules = load_terrain_rules(Packs::base()).value();
    const auto artwork = make_artwork(Packs::base(), {}, [](const ArtStudio&, auto) {}).value();
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto round : state) {
        const Field field = preview_land(++seed, WorldSize::Continent, rules);
        benchmark::DoNotOptimize(
            paint_relief_map(field, rules, *artwork, field.bounds(), {500, 400}));
    }
}

void on_all_threads(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
}

BENCHMARK_CAPTURE(generate, island, WorldSize::Island)->Apply(on_all_threads);
BENCHMARK_CAPTURE(generate, continent, WorldSize::Continent)->Apply(on_all_threads);
BENCHMARK_CAPTURE(generate, vast, WorldSize::Vast)->Apply(on_all_threads);
BENCHMARK(preview_with_its_map)->Apply(on_all_threads);

}  // namespace
}  // namespace fh
