#pragma once

#include <cmath>
#include <cstdint>

namespace fh {

/// A length or height in 1/256 m. Multiply in 64 bits.
using Fixed = std::int32_t;

constexpr int fixed_bits = 8;
constexpr Fixed metre = 1 << fixed_bits;

[[nodiscard]] constexpr double to_metres(std::int64_t length) {
    return static_cast<double>(length) / metre;
}

/// For input and pictures; the simulation never holds a float.
[[nodiscard]] constexpr Fixed to_fixed(double metres) {
    return static_cast<Fixed>(metres * metre + (metres < 0 ? -0.5 : 0.5));
}

/// Rounds towards minus infinity. `divisor` is positive.
template <class Integer>
[[nodiscard]] constexpr Integer floor_divide(Integer value, Integer divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// The largest integer whose square is at most `value`.
[[nodiscard]] constexpr std::int64_t integer_sqrt(std::int64_t value) {
    std::int64_t root = 0;
    for (std::int64_t bit = std::int64_t{1} << 62; bit != 0; bit >>= 2) {
        const bool fits = value >= root + bit;
        if (fits) value -= root + bit;
        root = (root >> 1) + (fits ? bit : 0);
    }
    return root;
}

/// The length of (x, z), rounded down. IEEE 754 leaves a processor no choice in it.
[[nodiscard]] inline Fixed length_of(std::int64_t x, std::int64_t z) {
    return static_cast<Fixed>(std::sqrt(static_cast<double>(x * x + z * z)));
}

}  // namespace fh
