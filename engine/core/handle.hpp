#pragma once

#include <compare>
#include <cstdint>

namespace fh {

/// Names a pool slot. Safe to keep: once the object is gone, find() returns nullptr.
template <class Tag>
struct Handle {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;  // Pools count from 1, so {} names nothing.

    explicit constexpr operator bool() const { return generation != 0; }
    friend constexpr auto operator<=>(const Handle&, const Handle&) = default;
};

}  // namespace fh
