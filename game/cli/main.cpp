#include <cstdio>

#include "engine/cli/commands.hpp"
#include "engine/platform/window.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/farhearth.hpp"
#include "game/cli/tour.hpp"

namespace fh::cli {
namespace {

Result<Report> play_or_tour(const Common& common) {
    if (has_display()) return play_from_the_start(common);
    std::fputs("There is no display to play on, so here is a tour in pictures instead.\n", stderr);
    return run_tour({}, common);
}

void add_own_commands(CommandLine& line) {
    line.run_by_default(play_or_tour);
    for (const auto add :
         {add_tour, add_new, add_stages, add_sim, add_import_heightmap, add_export_heightmap,
          add_import_model, add_export_pose, add_pack_check, add_doctor})
        add(line);
}

}  // namespace
}  // namespace fh::cli

int main(int count, char** arguments) {
    using namespace fh::cli;
    return run_program(farhearth(), count, arguments,
                       [](CommandLine& line) { add_own_commands(line); });
}
