#pragma once

#include "engine/cli/command_line.hpp"

// The commands that every game gets. Each is defined in the file of its name.
namespace fh::cli {

void add_play(CommandLine& line);
void add_info(CommandLine& line);
void add_shot(CommandLine& line);
void add_bench(CommandLine& line);
void add_check(CommandLine& line);
void add_replay(CommandLine& line);
void add_diff(CommandLine& line);
void add_desync(CommandLine& line);

/// What `play` does with no options.
[[nodiscard]] Result<Report> play_from_the_start(const Common& common);

/// The whole of a `main`: readies the process, and runs the command that the arguments name.
/// `add_more` adds the game's own commands to those above. With no command, it plays.
[[nodiscard]] int run_program(const GameDefinition& game, int count, char** arguments,
                              FunctionRef<void(CommandLine&)> add_more);
[[nodiscard]] int run_program(const GameDefinition& game, int count, char** arguments);

}  // namespace fh::cli
