#include <benchmark/benchmark.h>
#include <unistd.h>

#include "game/sim/source.hpp"
#include "game/sim/world_file.hpp"

namespace fh::game {
namespace {

/// The village after a year of play, and a file that holds it.
struct Village {
    Village() {
        for (int tick = 0; tick < 12 * ticks_per_day; ++tick) game.step(true);
        FH_ASSERT(write_world_file(file, game.saved()));
    }
    ~Village() { unlink(file.c_str()); }

    Game game = std::move(*open_source("scene:village", Packs::base()).value().game);
    Path file = std::filesystem::temp_directory_path() / fmt::format("farhearth-{}.fh", getpid());
};

const Village& village() {
    static const Village made;
    return made;
}

/// All of an autosave that holds up the simulation.
void copy_for_saving(benchmark::State& state) {
    const Game& game = village().game;
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(game.saved());
}

void write_over_the_last_save(benchmark::State& state) {
    const WorldFile world = village().game.saved();
    for ([[maybe_unused]] auto round : state) FH_ASSERT(write_world_file(village().file, world));
    state.counters["bytes"] = static_cast<double>(std::filesystem::file_size(village().file));
}

void open_ready_to_play(benchmark::State& state) {
    const std::string file = village().file;
    for ([[maybe_unused]] auto round : state) FH_ASSERT(open_source(file, Packs::base()));
}

void check_for_the_load_menu(benchmark::State& state) {
    const Path& file = village().file;
    for ([[maybe_unused]] auto round : state) FH_ASSERT(read_summary(file));
}

BENCHMARK(copy_for_saving)->Unit(benchmark::kMicrosecond);
BENCHMARK(write_over_the_last_save)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(open_ready_to_play)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(check_for_the_load_menu)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace fh::game
