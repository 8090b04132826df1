#include "engine/core/result.hpp"

#include <cstdio>
#include <cstdlib>

namespace fh {

void assertion_failed(const char* condition, const char* file, int line) {
    fmt::print(stderr, "farhearth: internal error: `{}` does not hold at {}:{}\n", condition, file,
               line);
    std::abort();
}

}  // namespace fh
