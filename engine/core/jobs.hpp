#pragma once

#include <atomic>

#include "engine/core/function_ref.hpp"

namespace fh {

/// Calls `job` with 0 to `count` - 1 on any threads and returns when all are done. Jobs write to
/// separate places, so the result is the same on any number of threads.
void parallel_for(int count, FunctionRef<void(int)> job);

/// Limits parallel_for() from now on; 0 means every core.
void set_thread_limit(int threads);

/// Shared between a long job and whoever shows its bar.
struct Progress {
    std::atomic<float> fraction = 0;
    std::atomic<const char*> stage = "";  ///< A string literal, in the player's words.
    std::atomic<bool> cancelled = false;  ///< Asks the job to stop at its next stage.
};

}  // namespace fh
