#include "game/cli/commands.hpp"
#include "game/cli/description.hpp"
#include "game/cli/progress_bar.hpp"
#include "game/sim/source.hpp"

namespace fh::cli {
namespace {

struct InfoSettings {
    std::string source;
};

void declare(Options& options, InfoSettings& settings) {
    options.text("SOURCE", settings.source, "A world file, or scene:NAME").required();
}

Result<Report> run(const InfoSettings& settings, const Common& common) {
    FH_LET(source, game::open_source(settings.source, common.packs, ProgressBar().progress()));
    return describe(settings.source, *source.geography, source.game ? &*source.game : nullptr);
}

}  // namespace

void add_info(CommandLine& line) {
    line.add("info", "Describe a world and the game on it", declare, run);
}

}  // namespace fh::cli
