#include "engine/core/jobs.hpp"

#include <optional>

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>

namespace fh {

void parallel_for(int count, FunctionRef<void(int)> job) {
    tbb::parallel_for(0, count, job);
}

void set_thread_limit(int threads) {
    static std::optional<tbb::global_control> limit;
    static int present = 0;
    if (std::exchange(present, threads) == threads) return;
    limit.reset();
    if (threads > 0) limit.emplace(tbb::global_control::max_allowed_parallelism, threads);
}

}  // namespace fh
