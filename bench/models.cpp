#include <benchmark/benchmark.h>

#include "engine/formats/models/importing.hpp"
#include "engine/formats/models/model_file.hpp"
#include "tests/support/gltf.hpp"

namespace fh {
namespace {

/// A flat-shaded skin with this many triangles, and a clip of this many seconds.
Path write_ring(const TemporaryFolder& folder, const benchmark::State& state) {
    const int sides = static_cast<int>(std::sqrt(state.range(0) / 8));
    test::Gltf gltf;
    gltf.ring(4 * sides, sides, static_cast<float>(state.range(1)));
    Path path = folder.path() / "ring.glb";
    FH_ASSERT(write_file(path, gltf.glb()));
    return path;
}

void import_and_write(benchmark::State& state) {
    const TemporaryFolder folder = TemporaryFolder::make().value();
    const Path source = write_ring(folder, state);
    for ([[maybe_unused]] auto round : state) {
        const BakedModel model = import_model(source, {.outline = no_tint}).value();
        FH_ASSERT(write_model_file(folder.path() / "ring.fhmodel", model));
        state.counters["texels"] = static_cast<double>(model.figure.motion.texels.size());
    }
}

void read_baked(benchmark::State& state) {
    const TemporaryFolder folder = TemporaryFolder::make().value();
    const Path baked = folder.path() / "ring.fhmodel";
    FH_ASSERT(write_model_file(baked, import_model(write_ring(folder, state), {}).value()));
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(read_model_file(baked).value());
}

void with_sizes(benchmark::internal::Benchmark* run) {
    run->ArgNames({"triangles", "seconds"})->Args({648, 5})->Args({20'000, 5})->Args({320'000, 1});
    run->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
}

BENCHMARK(import_and_write)->Apply(with_sizes);
BENCHMARK(read_baked)->Apply(with_sizes);

}  // namespace
}  // namespace fh
