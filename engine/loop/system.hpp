#pragma once

#include <string_view>

namespace fh {

/// One step of a tick. The desync finder reports its name.
template <class Sim>
struct System {
    std::string_view name;
    void (*run)(Sim&);
};

}  // namespace fh
