#pragma once

#include "game/cli/command_line.hpp"

namespace fh::cli {

// Each is defined in the file of its command, and listed in main.cpp.
void add_new(CommandLine& line);
void add_info(CommandLine& line);
void add_sim(CommandLine& line);
void add_import_heightmap(CommandLine& line);

}  // namespace fh::cli
