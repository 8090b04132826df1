#include <strings.h>

#include "engine/formats/png.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/showing.hpp"

namespace fh::cli {
namespace {

struct ShotSettings {
    std::string source;
    Path output;
    PictureSettings picture{.display = {.size = {1920, 1080}, .quality = Quality::High}};
};

void declare(Options& options, ShotSettings& settings) {
    options.text("SOURCE", settings.source, "A world file, or scene:NAME").required();
    options.path("-o,--output", settings.output, "The PNG to write").required();
    declare_picture_options(options, settings.picture);
}

Result<Report> run(const ShotSettings& settings, const Common& common) {
    // This also keeps a slip from replacing a world file.
    if (strcasecmp(settings.output.extension().c_str(), ".png") != 0)
        return fail(ErrorCode::Invalid, "a shot is a PNG, so '{}' should end in .png",
                    settings.output.string());
    FH_LET(showing, Showing::open(settings.picture, common, unattended_launch(), settings.source));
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
