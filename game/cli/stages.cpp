#include <limits>

#include "engine/art/stage_map.hpp"
#include "engine/art/studio.hpp"
#include "engine/formats/png.hpp"
#include "game/cli/commands.hpp"

namespace fh::cli {
namespace {

struct StagesSettings {
    Path output = "stages";
    std::uint64_t seed = 1;
    WorldSize size = WorldSize::Continent;
    std::optional<int> only;
    int width = 1000;
};

void declare(Options& options, StagesSettings& settings) {
    options.path("-o,--output", settings.output, "The folder to write (default stages)");
    options.integer("--seed", settings.seed, 0, std::numeric_limits<std::int64_t>::max(),
                    "Picks the land, as for new (default 1)");
    options.choice("--world", settings.size, world_size_names,
                   "The size of the land (default continent)");
    options.word(
        "--stage", [&settings](int stage) { settings.only = stage; }, land_stage_names,
        "Draw this stage alone, and stop there");
    options.integer("--width", settings.width, 100, 8000,
                    "Of each picture, in pixels (default 1000)");
}

Result<Report> run(const StagesSettings& settings, const Common& common) {
    FH_LET(terrain, load_terrain_rules(common.packs));
    FH_LET(artwork,
           make_artwork(common.packs, {}, [](const ArtStudio&, std::span<const Value>) {}));
    FH_TRY(check_covers(*artwork, terrain));
    FH_TRY(make_folder(settings.output));

    Report report;
    Report::Rows rows;
    Draft draft = begin_draft(settings.seed, settings.size, terrain);
    for (int number = 0; number <= settings.only.value_or(land_stage_names.size() - 1); ++number) {
        const std::string name(land_stage_names[number]);
        const Stopwatch stopwatch;
        run_stage(LandStage(number), draft);
        const std::int64_t ms = std::llround(stopwatch.seconds() * 1000);
        if (settings.only.value_or(number) != number) continue;

        const StageMap map =
            paint_stage(LandStage(number), draft, terrain, *artwork, settings.width);
        const Path file = settings.output / fmt::format("{:02}-{}.png", number + 1, name);
        FH_TRY(write_png(file, map.picture));
        report.say(name, fmt::format("{}, {} ms; {}", file.string(), ms, map.key));
        rows.push_back({{"name", name}, {"file", file.string()}, {"ms", ms}, {"key", map.key}});
    }
    report.set("stages", std::move(rows));
    return report;
}

}  // namespace

void add_stages(CommandLine& line) {
    line.add("stages", "Draw each stage of making a land", declare, run);
}

}  // namespace fh::cli
