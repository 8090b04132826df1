#include "game/cli/tour.hpp"

#include "engine/cli/progress_bar.hpp"
#include "engine/cli/showing.hpp"
#include "engine/formats/png.hpp"
#include "game/cli/commands.hpp"
#include "game/rules/calendar.hpp"
#include "game/screens/game_application.hpp"

namespace fh::cli {
namespace {

constexpr DisplayOptions usual{.size = {1600, 900}, .quality = Quality::High};

/// A picture, taken once the planner has played so much further.
struct Stop {
    std::string_view name;
    std::string_view caption;
    View view;
    int hours_later;
};

constexpr std::array<Stop, 5> stops{{
    {"land", "The land view, out to the horizon.", View::Land, 0},
    {"flat", "The same place and moment in the flat view.", View::Flat, 0},
    {"evening", "Eleven hours on, with the planner giving the orders.", View::Land, 11},
    {"night", "Three hours after that.", View::Land, 3},
    {"later", "The third day, from above.", View::Flat, 36},
}};

constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>A tour of Farhearth</title>
<style>
body { background: #f2e6c8; color: #33261f; font: 1.2rem Vollkorn, Georgia, serif;
       max-width: 100rem; margin: 2rem auto; padding: 0 1rem }
figure { margin: 0 0 2.5rem }
img { width: 100%; box-sizing: border-box; border: 6px solid #7d5433; border-radius: 6px }
</style>
<h1>A tour of Farhearth</h1>
)";

void declare(Options& options, TourSettings& settings) {
    options.text("SOURCE", settings.source, "A world file, or scene:NAME (default: scene:village)");
    options.path("-o,--output", settings.folder, "The folder to write (default: tour)")
        .shown_as("DIR");
    declare_picture_options(options, settings.picture, usual);
}

}  // namespace

Result<Report> run_tour(const TourSettings& settings, const Common& common) {
    ShowOptions options = unattended();
    options.autoplay = true;
    FH_LET(chosen, settings_for(settings.source, settings.picture, usual, common));
    FH_LET(showing, Showing::open(chosen, common, std::move(options), settings.source));
    auto& application = dynamic_cast<game::GameApplication&>(*showing.application);
    FH_TRY(make_folder(settings.folder));

    ProgressBar bar;
    bar.progress()->stage = "Touring";
    std::string page(page_head);
    int pictures = 0;
    for (const Stop& stop : stops) {
        if (stop.hours_later > 0) {
            if (!application.game()) break;
            application.game()->step(stop.hours_later * game::ticks_per_hour);
        }
        application.set_view(stop.view);
        FH_LET(picture, showing.display->photograph(*showing.application));
        FH_TRY(write_png(settings.folder / fmt::format("{}.png", stop.name), picture));
        page += fmt::format(
            "<figure><img src=\"{0}.png\" alt=\"{1}\"><figcaption>{1}</figcaption></figure>\n",
            stop.name, stop.caption);
        bar.progress()->fraction = static_cast<float>(++pictures) / stops.size();
    }
    const Path index = settings.folder / "index.html";
    FH_TRY(write_file(index, page));

    Report report;
    report.say("Wrote", fmt::format("{}, with {} pictures", index.string(), pictures));
    report.set("page", index.string());
    showing.describe_device(report);
    return report;
}

void add_tour(CommandLine& line) {
    line.add("tour", "Play a settlement offscreen, and write a page of pictures", declare,
             run_tour);
}

}  // namespace fh::cli
