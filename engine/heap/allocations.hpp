#pragma once

#include <cstddef>

namespace fh {

/// How often this thread has called `operator new`. Linking engine_heap replaces that operator in
/// the whole program, so of the engine only `evidence` links it.
[[nodiscard]] std::size_t allocations_on_this_thread();

}  // namespace fh
