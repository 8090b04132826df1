#pragma once

#include <cstddef>

#include "engine/core/function_ref.hpp"

namespace fh::test {

/// How often `work` calls `operator new` on this thread.
[[nodiscard]] std::size_t allocations_in(FunctionRef<void()> work);

}  // namespace fh::test
