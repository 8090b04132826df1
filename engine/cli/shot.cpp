#include <strings.h>

#include "engine/cli/commands.hpp"
#include "engine/cli/showing.hpp"
#include "engine/formats/png.hpp"

namespace fh::cli {
namespace {

constexpr DisplayOptions usual{.size = {1920, 1080}, .quality = Quality::High};

struct ShotSettings {
    std::string source;
    Path output;
    PictureArguments picture;
};

void declare(Options& options, ShotSettings& settings) {
    options.text("SOURCE", settings.source, "A world file, or scene:NAME").required();
    options.path("-o,--output", settings.output, "The PNG to write").required();
    declare_picture_options(options, settings.picture, usual);
}

Result<Report> run(const ShotSettings& settings, const Common& common) {
    // This also keeps a slip from replacing a world file.
    if (strcasecmp(settings.output.extension().c_str(), ".png") != 0)
        return fail(ErrorCode::Invalid, "a shot is a PNG, so '{}' should end in .png",
                    settings.output.string());
    FH_LET(chosen, settings_for(settings.source, settings.picture, usual, common));
    FH_LET(showing, Showing::open(chosen, common, unattended(), settings.source));
    FH_LET(picture, showing.display->photograph(*showing.application));
    FH_TRY(write_png(settings.output, picture));

    Report report;
    report.say("Wrote",
               fmt::format("{}, {}x{}", settings.output.string(), picture.width, picture.height));
    report.set("size", std::vector<std::int64_t>{picture.width, picture.height});
    showing.describe_device(report);
    return report;
}

}  // namespace

void add_shot(CommandLine& line) {
    line.add("shot", "Write one settled frame as a PNG", declare, run);
}

}  // namespace fh::cli
