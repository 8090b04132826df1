#include "engine/gpu/software_tuning.hpp"

#include <cstdlib>
#include <string>

#include <malloc.h>
#include <sched.h>

namespace fh::gpu {

void tune_for_software_device() {
    // The driver frees all of a frame's triangles. If their memory went back to the system, the
    // next frame would take a fault for each page of them.
    constexpr int kept_bytes = 24 << 20;
    constexpr int own_mapping_bytes = 4 << 20;
    mallopt(M_TRIM_THRESHOLD, kept_bytes);
    mallopt(M_MMAP_THRESHOLD, own_mapping_bytes);

    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof(cores), &cores) != 0) return;
    setenv("LP_NUM_THREADS", std::to_string(CPU_COUNT(&cores) + 1).c_str(), 0);
}

}  // namespace fh::gpu
