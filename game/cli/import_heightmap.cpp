#include "engine/formats/heightmap.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/description.hpp"
#include "game/sim/world_file.hpp"

namespace fh::cli {
namespace {

struct ImportSettings {
    Path input;
    Path output;
    HeightmapOptions heightmap;
    bool force = false;
};

void declare(Options& options, ImportSettings& settings) {
    constexpr double whitest = 65'535;
    const double greatest_m = to_metres(greatest_height);
    HeightmapOptions& heightmap = settings.heightmap;
    options.path("FILE", settings.input, "An SRTM .hgt tile, or a grey PNG of 8 or 16 bits")
        .required();
    options.path("-o,--output", settings.output, "The world file to write").required();
    options.flag("--force", settings.force, "Replace the output even if it holds a played game");
    options
        .number("--cell", heightmap.cell_m, to_metres(smallest_cell), widest_world_m,
                "Metres between samples (default: a tile's own, and 16 for a picture)")
        .shown_as("M");
    options.numbers(
        "--range", "LOW,HIGH",
        [&heightmap](std::span<const double> ends) { heightmap.range = {ends[0], ends[1]}; },
        -greatest_m, greatest_m, "The metres of a picture's black and white");
    options
        .number("--sea-level", heightmap.sea_level, -greatest_m, whitest,
                "The value in the file that becomes the sea: metres in a tile, a grey in a picture")
        .shown_as("V");
}

Result<Report> run(const ImportSettings& settings, const Common& common) {
    FH_LET(terrain, load_terrain_rules(common.packs));
    FH_TRY(game::check_replaceable_afresh(settings.output, settings.force));
    FH_LET(field, read_heightmap(settings.input, settings.heightmap, terrain));
    const auto geography = Geography::make(std::move(field), std::move(terrain));
    FH_TRY(game::write_world_file(settings.output, {geography}));
    return describe(settings.output.string(), *geography, nullptr);
}

}  // namespace

void add_import_heightmap(CommandLine& line) {
    line.add("import heightmap", "Make land from elevation data", declare, run);
}

}  // namespace fh::cli
