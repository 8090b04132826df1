#include <csignal>
#include <cstdio>
#include <new>

#include "engine/gpu/software_threads.hpp"
#include "game/cli/commands.hpp"

int main(int count, char** arguments) try {
    // A write past the limit on file size then fails like any other, and is reported.
    std::signal(SIGXFSZ, SIG_IGN);
    fh::gpu::ask_for_software_threads();

    fh::cli::CommandLine line;
    fh::cli::add_play(line);
    fh::cli::add_tour(line);
    fh::cli::add_new(line);
    fh::cli::add_info(line);
    fh::cli::add_sim(line);
    fh::cli::add_import_heightmap(line);
    fh::cli::add_shot(line);
    fh::cli::add_bench(line);
    fh::cli::add_doctor(line);
    return line.execute(count, arguments);
} catch (const std::bad_alloc&) {
    std::fputs("farhearth: there is not enough memory for that\n", stderr);
    return 2;
}
