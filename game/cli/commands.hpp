#pragma once

#include "engine/cli/command_line.hpp"

namespace fh::cli {

// The game's own commands. Each is defined in the file of its command, and listed in main.cpp.
void add_new(CommandLine& line);
void add_sim(CommandLine& line);
void add_import_heightmap(CommandLine& line);
void add_export_heightmap(CommandLine& line);
void add_import_model(CommandLine& line);
void add_export_pose(CommandLine& line);
void add_stages(CommandLine& line);
void add_tour(CommandLine& line);
void add_pack_check(CommandLine& line);
void add_doctor(CommandLine& line);

}  // namespace fh::cli
