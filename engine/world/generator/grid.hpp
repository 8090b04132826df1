#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/jobs.hpp"
#include "engine/core/noise.hpp"

namespace fh {

/// Whole numbers, row by row, for the generator's working layers.
struct Grid {
    int width = 0;
    int height = 0;
    std::vector<std::int32_t> values;

    /// Calls `value_at(column, row)` on any threads.
    template <class ValueAt>
    [[nodiscard]] static Grid of(int width, int height, ValueAt value_at) {
        Grid grid{width, height, std::vector<std::int32_t>(std::size_t(width) * height)};
        parallel_for(height, [&](int row) {
            std::int32_t* line = &grid.values[std::size_t(row) * width];
            for (int column = 0; column < width; ++column) line[column] = value_at(column, row);
        });
        return grid;
    }

    /// Places beyond the edge give the nearest value.
    [[nodiscard]] std::int32_t at(int column, int row) const {
        return values[std::size_t(std::clamp(row, 0, height - 1)) * width +
                      std::clamp(column, 0, width - 1)];
    }

    /// From an index of `values` to its neighbours: the four beside it, and then the corners.
    [[nodiscard]] std::array<int, 8> steps() const {
        return {-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1};
    }

    /// Between the values; `x` and `z` count 256 to a step.
    [[nodiscard, gnu::always_inline]] std::int32_t between(int x, int z) const {
        const int column = x >> 8;
        const int row = z >> 8;
        if (column < 0 || row < 0 || column >= width - 1 || row >= height - 1) [[unlikely]]
            return between_at_edge(x, z);
        const std::int32_t* north = &values[row * width + column];
        return blend({north[0], north[1], north[width], north[width + 1]}, x & 255, z & 255);
    }

    [[nodiscard]] std::int32_t between_at_edge(int x, int z) const;

    [[nodiscard]] static constexpr std::int32_t blend(std::array<std::int64_t, 4> corners, int east,
                                                      int south) {
        const std::int64_t above = corners[0] * 256 + (corners[1] - corners[0]) * east;
        const std::int64_t below = corners[2] * 256 + (corners[3] - corners[2]) * east;
        return static_cast<std::int32_t>((above * 256 + (below - above) * south) >> 16);
    }
};

/// 0 up to `from`, noise_one from `to`, and eased between. `to` may be the lower.
[[nodiscard]] constexpr int ramp(int value, int from, int to) {
    const auto t = static_cast<int>(std::clamp<std::int64_t>(
        std::int64_t{value - from} * noise_one / (to - from), 0, noise_one));
    return (((t * t) >> noise_bits) * (3 * noise_one - 2 * t)) >> noise_bits;
}

/// `share` counts noise_one to the whole.
[[nodiscard]] constexpr int part_of(std::int64_t whole, int share) {
    return static_cast<int>((whole * share) >> noise_bits);
}

[[nodiscard]] constexpr int percent(int hundredths) {
    return hundredths * noise_one / 100;
}

/// Like a sine, from -noise_one to noise_one, with a period of noise_one.
[[nodiscard]] constexpr int wave(int phase) {
    const int within = 2 * (phase & (noise_one - 1)) - noise_one;
    return -4 * part_of(within, noise_one - (within < 0 ? -within : within));
}

/// Each value mixed with its eight neighbours, so many times over.
[[nodiscard]] Grid blurred(Grid grid, int rounds);

constexpr int distance_step = 5;

/// From each sample to the nearest for which `is_source(index)`, with distance_step to a step.
[[nodiscard]] Grid distances_from(int width, int height, FunctionRef<bool(std::size_t)> is_source);

/// The value that this share of `values` lies below. There is at least one.
[[nodiscard]] int quantile(std::vector<std::int32_t> values, int share);

/// Octaves of gradient noise, each turned and half the size of the last. Most values lie within
/// half of noise_one either side of 0.
struct Fractal {
    int wavelength = 1;  ///< Of the first octave, in the units of x and z.
    int octaves = 1;
    int roughness_percent = 50;  ///< The strength of each octave against the one before.
    std::uint32_t salt = 0;

    [[nodiscard]] int at(int x, int z) const;
};

}  // namespace fh
