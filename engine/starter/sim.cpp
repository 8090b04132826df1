#include "engine/cli/commands.hpp"
#include "engine/cli/showing.hpp"
#include "engine/starter/game.hpp"

namespace fh::starter {
namespace {

constexpr Tick most_ticks = 1'000'000'000;

struct SimSettings {
    std::string source;
    Tick ticks = 0;
    Path output;
    bool autoplay = false;
};

void declare(cli::Options& options, SimSettings& settings) {
    options.text("SOURCE", settings.source, "A save, or scene:NAME").required();
    options.integer("--ticks", settings.ticks, 0, most_ticks, "How many to run").required();
    options.path("-o,--output", settings.output, "Save the game here");
    options.flag("--autoplay", settings.autoplay, "Let the planner give the player's orders");
}

Result<cli::Report> run(const SimSettings& settings, const cli::Common& common) {
    FH_LET(opened, cli::open_game(settings.source, common));
    Playthrough& game = *opened->playthrough();
    for (Tick done = 0; done < settings.ticks; ++done) {
        game.step();
        if (settings.autoplay) game.autoplay();
    }
    if (settings.output.empty()) return opened->describe(settings.source);
    FH_TRY(game.save(settings.output));
    return opened->describe(settings.output.string());
}

}  // namespace

int run_with_sim(const cli::GameDefinition& game, int count, char** arguments) {
    return cli::run_program(game, count, arguments, [](cli::CommandLine& line) {
        line.add("sim", "Run the game with no pictures, as fast as it goes", declare, run);
    });
}

}  // namespace fh::starter
