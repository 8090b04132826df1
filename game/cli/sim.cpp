#include "engine/cli/progress_bar.hpp"
#include "engine/cli/showing.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/description.hpp"
#include "game/cli/farhearth.hpp"
#include "game/cli/tick_times.hpp"
#include "game/screens/game_application.hpp"
#include "game/sim/source.hpp"
#include "game/sim/world.hpp"
#include "game/sim/world_file.hpp"

namespace fh::cli {
namespace {

using namespace game;

constexpr Tick most_ticks = 1'000'000'000;
/// The run stops this often to see what else is due.
constexpr Tick batch_ticks = 200;

struct SimSettings {
    std::string source;
    Tick ticks = 0;
    Path output;
    bool autoplay = false;
    int threads = 0;
    Tick save_every = most_ticks;
    std::optional<int> view;
};

void declare(Options& options, SimSettings& settings) {
    options.text("SOURCE", settings.source, "A world file, or scene:NAME").required();
    options.integer("--ticks", settings.ticks, 0, most_ticks, "How many to run; a day is 9600")
        .required();
    const Option output = options.path("-o,--output", settings.output, "Save the game here");
    options.flag("--autoplay", settings.autoplay, "Let the planner give the player's orders");
    options.integer("--threads", settings.threads, 1, 1024,
                    "The most to use (default: every core)");
    options
        .integer("--save-every", settings.save_every, 1, most_ticks,
                 "Rewrite the output after this many ticks, again and again")
        .needs(output);
    options.word(
        "--view", [&](int index) { settings.view = index; }, view_names,
        fmt::format("Also draw this view offscreen every {} ticks", batch_ticks));
}

/// `step` runs one tick of `game`. With a `showing`, it is drawn after each batch.
Result<Report> run_ticks(const SimSettings& settings, const Game& game, FunctionRef<void()> step,
                         Showing* showing = nullptr) {
    const bool saves = !settings.output.empty();
    const std::int64_t deliveries_before = game.world().state.deliveries;
    TickTimes times;
    int frames = 0;
    ProgressBar bar;
    bar.progress()->stage = "Playing";
    for (Tick done = 0; done < settings.ticks;) {
        const Tick batch = std::min({settings.ticks - done, batch_ticks - done % batch_ticks,
                                     settings.save_every - done % settings.save_every});
        times.run(batch, step);
        done += batch;
        bar.progress()->fraction = static_cast<float>(done) / static_cast<float>(settings.ticks);
        if (showing && done % batch_ticks == 0) {
            FH_TRY(showing->display->show(*showing->application, 0, {.settle = true}));
            FH_TRY(showing->display->device().wait());
            ++frames;
        }
        if (done % settings.save_every == 0 && done < settings.ticks) {
            FH_TRY(write_world_file(settings.output, game.saved()));
        }
    }
    if (saves) {
        FH_TRY(write_world_file(settings.output, game.saved()));
    }

    Report report = describe(saves ? settings.output.string() : settings.source,
                             *game.world().land.geography, &game);
    const std::int64_t deliveries = game.world().state.deliveries - deliveries_before;
    const Spread tick_ms = times.tick_ms();
    report.set("cpu_s", times.cpu_s());
    report.set("wall_s", times.wall_s());
    report.set("tick_ms", tick_ms);
    report.set("deliveries", deliveries);
    report.set("frames", frames);
    report.say("Ran", fmt::format("{} ticks in {:.3f} s, the longest {:.2f} ms; {} deliveries",
                                  settings.ticks, times.wall_s(), tick_ms.max, deliveries));
    if (showing) showing->describe_device(report);
    return report;
}

Result<Report> run_seen(const SimSettings& settings, const Common& common, Source source) {
    ShowOptions options = unattended();
    options.autoplay = settings.autoplay;
    FH_LET(showing, Showing::open({.picture = {.view = settings.view}}, common, std::move(options),
                                  [&] { return hold_source(std::move(source)); }));
    RunningGame& running = *dynamic_cast<GameApplication&>(*showing.application).game();
    return run_ticks(settings, running.game(), [&] { running.step(); }, &showing);
}

Result<Report> run(const SimSettings& settings, const Common& common) {
    set_thread_limit(settings.threads);
    FH_LET(source, open_source(settings.source, common.packs, ProgressBar().progress()));
    if (!source.game) {
        return fail(
            ErrorCode::Invalid,
            "'{0}' holds land but no game; start one with: farhearth new --from '{0}' -o FILE",
            settings.source);
    }
    if (!settings.output.empty()) {
        FH_TRY(check_replaceable(settings.output));
    }
    if (settings.view) return run_seen(settings, common, std::move(source));
    Game& game = *source.game;
    return run_ticks(settings, game, [&] { game.step(settings.autoplay); });
}

}  // namespace

void add_sim(CommandLine& line) {
    line.add("sim", "Run a game with no window, as fast as it can go", declare, run);
}

}  // namespace fh::cli
