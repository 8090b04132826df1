#include <csignal>
#include <cstdio>
#include <new>

#include "engine/cli/commands.hpp"
#include "engine/cli/game_definition.hpp"
#include "engine/gpu/software_tuning.hpp"

namespace fh::cli {

int run_program(const GameDefinition& game, int count, char** arguments,
                FunctionRef<void(CommandLine&)> add_more) try {
    // A write past the limit on file size then fails like any other, and is reported.
    std::signal(SIGXFSZ, SIG_IGN);
    gpu::tune_for_software_device();

    CommandLine line(game);
    line.run_by_default(play_from_the_start);
    add_play(line);
    add_more(line);
    for (const auto add :
         {add_info, add_shot, add_bench, add_check, add_replay, add_diff, add_desync})
        add(line);
    return line.execute(count, arguments);
} catch (const std::bad_alloc&) {
    std::fprintf(stderr, "%s: there is not enough memory for that\n",
                 game.identity.program.c_str());
    return 2;
}

int run_program(const GameDefinition& game, int count, char** arguments) {
    return run_program(game, count, arguments, [](CommandLine&) {});
}

}  // namespace fh::cli
