#include "tests/support/allocations.hpp"

#include "engine/heap/allocations.hpp"

namespace fh::test {

std::size_t allocations_in(FunctionRef<void()> work) {
    const std::size_t before = allocations_on_this_thread();
    work();
    return allocations_on_this_thread() - before;
}

}  // namespace fh::test
