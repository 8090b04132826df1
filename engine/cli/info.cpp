#include "engine/cli/commands.hpp"
#include "engine/cli/game_definition.hpp"
#include "engine/cli/progress_bar.hpp"

namespace fh::cli {
namespace {

struct InfoSettings {
    std::string source;
};

void declare(Options& options, InfoSettings& settings) {
    options.text("SOURCE", settings.source, "A world file, or scene:NAME").required();
}

Result<Report> run(const InfoSettings& settings, const Common& common) {
    FH_LET(source, common.game.open(settings.source, common.packs, ProgressBar().progress()));
    return source->describe(settings.source);
}

}  // namespace

void add_info(CommandLine& line) {
    line.add("info", "Describe a world and the game on it", declare, run);
}

}  // namespace fh::cli
