#include "engine/art/studio.hpp"
#include "engine/evidence/picture_settings.hpp"
#include "engine/formats/elevation/heightmap.hpp"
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

constexpr std::array<std::string_view, 3> bits_names{"8", "16", "32"};
constexpr std::array<std::string_view, 2> order_names{"little", "big"};

void declare_raw_layout(Options& options, RawLayout& raw) {
    const auto set_size = [&raw](const std::string& text) {
        return parse_size(text, most_samples_a_side).map([&](Size size) { raw.size = size; });
    };
    options.custom("--size", set_size, "Of a raw file that is not square").shown_as("WxH");
    options.word(
        "--bits", [&raw](int index) { raw.bits = 8 << index; }, bits_names,
        "Of a raw file's samples; 32 is floats");
    options.word(
        "--byte-order",
        [&raw](int index) { raw.order = index == 0 ? std::endian::little : std::endian::big; },
        order_names, "Of a raw file's samples");
}

void declare(Options& options, ImportSettings& settings) {
    constexpr double whitest = 65'535;
    const double greatest_m = to_metres(greatest_height);
    HeightmapOptions& heightmap = settings.heightmap;
    options.path("FILE", settings.input, "A .hgt, .tif, .png, .exr, .r16, .r32 or .raw file")
        .required();
    options.path("-o,--output", settings.output, "The world file to write").required();
    options.flag("--force", settings.force, "Replace the output even if it holds a played game");
    options
        .number("--cell", heightmap.cell_m, to_metres(smallest_cell), widest_world_m,
                "Metres between samples (default: the file's own, or else 16)")
        .shown_as("M");
    options.numbers(
        "--range", "LOW,HIGH",
        [&heightmap](std::span<const double> ends) { heightmap.range = {ends[0], ends[1]}; },
        -greatest_m, greatest_m, "The metres of the format's lowest and highest value");
    options
        .number("--sea-level", heightmap.sea_level, -greatest_m, whitest,
                "The value, as the file stores it, that becomes the sea")
        .shown_as("V");
    declare_raw_layout(options, heightmap.raw);
}

Result<Report> run(const ImportSettings& settings, const Common& common) {
    FH_LET(terrain, load_terrain_rules(common.packs));
    FH_TRY(check_covers(common.packs, terrain));
    FH_TRY(game::check_replaceable_afresh(settings.output, settings.force));
    std::vector<std::string> remarks;
    FH_LET(field, read_heightmap(settings.input, settings.heightmap, terrain, &remarks));
    const auto geography = Geography::make(std::move(field), std::move(terrain));
    FH_TRY(game::write_world_file(settings.output, {geography}));
    for (const std::string& remark : remarks) fmt::print(stderr, "{}\n", remark);
    return describe(settings.output.string(), *geography, nullptr);
}

}  // namespace

void add_import_heightmap(CommandLine& line) {
    line.add("import heightmap", "Make land from elevation data", declare, run);
}

}  // namespace fh::cli
