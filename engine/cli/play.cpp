#include <cstdio>

#include "engine/app/frame_loop.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/showing.hpp"
#include "engine/platform/signals.hpp"

namespace fh::cli {
namespace {

struct PlaySettings {
    std::string source;
    bool autoplay = false;
    PictureArguments picture;
};

void declare(Options& options, PlaySettings& settings) {
    options.text("SOURCE", settings.source, "A world file, or scene:NAME; else from the start");
    options.flag("--autoplay", settings.autoplay, "Let the planner give the player's orders");
    declare_picture_options(options, settings.picture);
}

Result<Report> run(const PlaySettings& settings, const Common& common) {
    catch_stop_signals();
    FH_LET(picture, settings_for(settings.source, settings.picture,
                                 {.title = common.game.identity.title.c_str()}, common));
    FH_LET(showing,
           Showing::open(picture, common, {.autoplay = settings.autoplay}, settings.source));
    fmt::print(stderr, "Drawing with {}\n", showing.display->device().info().name);
    FH_TRY(run_frame_loop(*showing.display, *showing.application, [] {
        std::puts("ready");
        std::fflush(stdout);
    }));
    Report report;
    showing.describe_device(report);
    return report;
}

}  // namespace

Result<Report> play_from_the_start(const Common& common) {
    return run({}, common);
}

void add_play(CommandLine& line) {
    line.add("play", "Play in a window", declare, run);
}

}  // namespace fh::cli
