#include <cstdio>

#include "engine/app/frame_loop.hpp"
#include "engine/platform/signals.hpp"
#include "engine/platform/window.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/showing.hpp"
#include "game/cli/tour.hpp"

namespace fh::cli {
namespace {

struct PlaySettings {
    std::string source;  // Empty for the main menu.
    bool autoplay = false;
    PictureSettings picture{.display = {.title = window_title}};
};

void declare(Options& options, PlaySettings& settings) {
    options.text("SOURCE", settings.source, "A world file, or scene:NAME; else the main menu");
    options.flag("--autoplay", settings.autoplay, "Let the planner give the player's orders");
    declare_picture_options(options, settings.picture);
}

Result<Report> run(const PlaySettings& settings, const Common& common) {
    catch_stop_signals();
    game::Launch launch{.run = {.autoplay = settings.autoplay}};
    FH_LET(showing,
           settings.source.empty()
               ? Showing::open(settings.picture, common, std::move(launch),
                               [] { return std::optional<game::Source>(); })
               : Showing::open(settings.picture, common, std::move(launch), settings.source));
    fmt::print(stderr, "Drawing with {}\n", showing.display->device().info().name);
    FH_TRY(run_frame_loop(*showing.display, *showing.application, [] {
        std::puts("ready");
        std::fflush(stdout);
    }));
    Report report;
    showing.describe_device(report);
    return report;
}

void declare_nothing(Options& /*options*/, PlaySettings& /*settings*/) {}

Result<Report> run_with_no_command(const PlaySettings& settings, const Common& common) {
    if (has_display()) return run(settings, common);
    std::fputs("There is no display to play on, so here is a tour in pictures instead.\n", stderr);
    return run_tour({}, common);
}

}  // namespace

void add_play(CommandLine& line) {
    line.add("", "", declare_nothing, run_with_no_command);
    line.add("play", "Play in a window", declare, run);
}

}  // namespace fh::cli
