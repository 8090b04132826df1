#include "engine/gpu/software_threads.hpp"

#include <cstdlib>
#include <string>

#include <sched.h>

namespace fh::gpu {

void ask_for_software_threads() {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof(cores), &cores) != 0) return;
    setenv("LP_NUM_THREADS", std::to_string(CPU_COUNT(&cores) + 1).c_str(), 0);
}

}  // namespace fh::gpu
