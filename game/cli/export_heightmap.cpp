#include "engine/cli/progress_bar.hpp"
#include "engine/formats/elevation/heightmap.hpp"
#include "game/cli/commands.hpp"
#include "game/sim/source.hpp"

namespace fh::cli {
namespace {

struct ExportSettings {
    std::string source;
    Path output;
};

void declare(Options& options, ExportSettings& settings) {
    options.text("SOURCE", settings.source, "A world file, or scene:NAME").required();
    options.path("-o,--output", settings.output, "By its ending: .r32, .r16, .png or .tif")
        .required();
}

Result<Report> run(const ExportSettings& settings, const Common& common) {
    std::error_code error;
    if (std::filesystem::equivalent(settings.source, settings.output, error))
        return fail(ErrorCode::Invalid, "'{}' is the world itself; give -o another name",
                    settings.source);
    FH_LET(source, game::open_source(settings.source, common.packs, ProgressBar().progress()));
    const Field& field = source.geography->field();
    FH_LET(written, write_heightmap(settings.output, field));

    Report report;
    report.set("width", field.width);
    report.set("height", field.height);
    report.set("cell_m", to_metres(field.cell));
    report.set("error_m", written.greatest_error_m);
    report.say("Wrote", fmt::format("{}, {}x{} samples at {} m", settings.output.string(),
                                    field.width, field.height, to_metres(field.cell)));
    if (!written.header.empty()) report.say("Header", written.header.string());
    if (const std::optional<Interval> range = written.range) {
        report.set("low_m", range->low);
        report.set("high_m", range->high);
        report.say("Range",
                   fmt::format("{} to {} m in 16 bits, so no height is out by more than {:.3f} m",
                               range->low, range->high, written.greatest_error_m));
    }
    return report;
}

}  // namespace

void add_export_heightmap(CommandLine& line) {
    line.add("export heightmap", "Write a land's heights for other tools", declare, run);
}

}  // namespace fh::cli
