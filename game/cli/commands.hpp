#pragma once

#include "game/cli/command_line.hpp"

namespace fh::cli {

// Each is defined in the file of its command, and listed in main.cpp.
void add_new(CommandLine& line);
void add_info(CommandLine& line);
void add_sim(CommandLine& line);
void add_import_heightmap(CommandLine& line);
void add_play(CommandLine& line);
void add_tour(CommandLine& line);
void add_shot(CommandLine& line);
void add_bench(CommandLine& line);
void add_doctor(CommandLine& line);

}  // namespace fh::cli
