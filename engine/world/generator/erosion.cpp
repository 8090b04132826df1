#include "engine/world/generator/erosion.hpp"

#include <array>
#include <bit>

#include "engine/world/generator/drainage.hpp"

namespace fh {
namespace {

/// Slopes count noise_one to 1 in 1.
constexpr int least_slope = noise_one / 220;
constexpr int steepest_hillside = percent(70);
/// The slope under full uplift where a square of one grain drains.
constexpr int headwater_slope = 44 * noise_one;

/// For areas that rise by eighths of a doubling. Streams cut by their area to the power of 3/8,
/// but rivers by 7/8, so that a few deep valleys part a range into long spurs.
constexpr auto slope_by_area = [] {
    constexpr std::int64_t stream_step = 63'441;  // 2^(-3/64), in 16 bits.
    constexpr std::int64_t river_step = 60'751;   // 2^(-7/64)
    constexpr int first_river = 8 * 7;
    std::array<int, 8 * 40> slopes{};
    std::int64_t slope = std::int64_t{headwater_slope} << 16;
    for (int i = 0; i < static_cast<int>(slopes.size()); ++i) {
        slopes[i] = static_cast<int>(slope >> 16);
        slope = slope * (i < first_river ? stream_step : river_step) >> 16;
    }
    return slopes;
}();

int slope_of(int uplift, std::uint64_t area) {
    const int doublings = static_cast<int>(std::bit_width(area)) - 1;
    const int free = part_of(slope_by_area[8 * doublings + ((area << 3 >> doublings) & 7)], uplift);
    // Rock and soil slide before a hillside gets as steep as its small streams would leave it.
    return least_slope + static_cast<int>(std::int64_t{free} * steepest_hillside /
                                          (free + steepest_hillside * 3 / 5));
}

}  // namespace

Grid erode(const Grid& uplift, const Grid& rough, Fixed cell, Fixed grain, int rounds) {
    Drainage drainage(uplift);
    Grid heights = drainage.climb([&](Fixed below, int sample, int length) {
        return std::max(rough.values[sample], below + length / 512);
    });

    const std::uint64_t side = std::max(1, cell / grain);
    for (int round = 0; round < rounds; ++round) {
        const std::vector<std::uint32_t> catchments = drainage.catchments();
        const Grid rises = Grid::of(uplift.width, uplift.height, [&](int column, int row) {
            const int sample = row * uplift.width + column;
            if (uplift.values[sample] < 0) return 0;
            // Harder and softer rock keeps streams from running straight along the grid.
            const int hardness =
                percent(74) + static_cast<int>(hash_place(column, row, cell) % percent(52)) +
                part_of(percent(42), value_noise(2 * column + row, 2 * row - column, 3, cell));
            const int slope = slope_of(uplift.values[sample], catchments[sample] * side * side);
            return part_of(cell, part_of(slope, hardness));
        });
        heights = drainage.climb([&](Fixed below, int sample, int length) {
            return below + 1 + part_of(rises.values[sample], length);
        });
    }
    return heights;
}

}  // namespace fh
