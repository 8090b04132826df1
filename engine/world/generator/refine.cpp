#include "engine/world/generator/refine.hpp"

#include <array>
#include <cstdlib>

namespace fh {
namespace {

enum Salt : std::uint32_t { BendEast = 30, BendSouth, Bluffs, Gullies, Knolls };

/// Gullies are laid out on a lattice of 2^this samples, about one and a half to each square.
constexpr int gully_bits = 3;
constexpr int gully_depth_of_cell = percent(45);
constexpr int least_gullied_slope = percent(14);
constexpr Fixed knoll_height = 3 * metre / 2;

/// The land steps up by a bank behind each beach, and on some coasts by a cliff.
constexpr Fixed bank_height = 2 * metre;
constexpr Fixed cliff_height = 36 * metre;
constexpr Fixed bank_foot = 3 * metre / 2;

/// Finer heights would only cost a save bytes.
constexpr Fixed height_step = metre / 16;

/// Catmull-Rom weights, which sum to 65,536, for each 256th of a step.
constexpr auto spline = [] {
    std::array<std::array<int, 4>, 256> weights{};
    for (int t = 0; t < 256; ++t) {
        const int square = t * t * 256;
        const int cube = t * t * t;
        auto& w = weights[t];
        w[0] = -cube + 2 * square - t * 65'536;
        w[2] = -3 * cube + 4 * square + t * 65'536;
        w[3] = cube - square;
        for (int& weight : w) weight >>= 9;
        w[1] = 65'536 - w[0] - w[2] - w[3];
    }
    return weights;
}();

Fixed curve_through(const Grid& grid, int x, int z) {
    const int column = std::clamp(x >> 8, 1, grid.width - 3);
    const int row = std::clamp(z >> 8, 1, grid.height - 3);
    const auto& across = spline[x & 255];
    std::int64_t sum = 0;
    for (int line = 0; line < 4; ++line) {
        const Fixed* at = &grid.values[std::size_t(row + line - 1) * grid.width + column - 1];
        std::int64_t along = 0;
        for (int i = 0; i < 4; ++i) along += std::int64_t{at[i]} * across[i];
        sum += (along >> 16) * spline[z & 255][line];
    }
    return static_cast<Fixed>(sum >> 16);
}

/// Ribs and gullies that run down a slope whose contour follows (`along_x`, `along_z`), a vector
/// of length noise_one. From -noise_one to noise_one.
int gullies(int column, int row, int along_x, int along_z, std::uint32_t salt) {
    constexpr int side = 1 << gully_bits;
    int sum = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const int x = (column >> gully_bits) + corner % 2;
        const int z = (row >> gully_bits) + corner / 2;
        const int east = column - x * side;
        const int south = row - z * side;
        const int phase = (east * along_x + south * along_z) * 3 / (2 * side) +
                          static_cast<int>(hash_place(x, z, salt) >> 20);
        const int wave = 4 * std::abs((phase & (noise_one - 1)) - noise_one / 2) - noise_one;
        sum += wave * (side - std::abs(east)) * (side - std::abs(south));
    }
    return sum / (side * side);
}

}  // namespace

void refine(const Grid& coarse, int factor, Field& field) {
    const int cell_m = field.cell / metre;
    const int stride = 2 * factor;
    const auto slow_layer = [&](auto value_at) {
        return Grid::of(field.width / stride + 2, field.height / stride + 2,
                        [&](int x, int z) { return value_at(x * stride, z * stride); });
    };
    // Erosion's valleys tend to follow its grid, so they are bent by a few of its cells.
    const auto bend = [&](Salt salt) {
        return slow_layer([&](int x, int z) {
            return Fractal{24 * factor + 12, 4, 45, field.seed + salt}.at(x, z) / 4;
        });
    };
    const Grid bend_east = bend(BendEast);
    const Grid bend_south = bend(BendSouth);
    const Grid bluffs = slow_layer([&](int x, int z) {
        const int noise = Fractal{1700, 3, 60, field.seed + Bluffs}.at(x * cell_m, z * cell_m);
        return bank_height + part_of(cliff_height, ramp(noise, percent(12), percent(42)));
    });

    const int step = 256 / factor;
    parallel_for(field.height, [&](int row) {
        for (int column = 0; column < field.width; ++column) {
            const int slow_x = column * step / 2;
            const int slow_z = row * step / 2;
            const int x = column * step + bend_east.between(slow_x, slow_z);
            const int z = row * step + bend_south.between(slow_x, slow_z);
            Fixed height = curve_through(coarse, x, z);
            if (height > 0) {
                constexpr int reach = 160;
                const auto slope_by = [&](int east, int south) {
                    const std::int64_t rise =
                        coarse.between(x + east, z + south) - coarse.between(x - east, z - south);
                    return static_cast<int>(rise * noise_one * 128 / reach / (field.cell * factor));
                };
                const int east = slope_by(reach, 0);
                const int south = slope_by(0, reach);
                const int slope = (std::max(std::abs(east), std::abs(south)) * 123 +
                                   std::min(std::abs(east), std::abs(south)) * 51) >>
                                  7;
                Fixed detail = part_of(knoll_height, value_noise(4 * column + row, 4 * row - column,
                                                                 5, field.seed + Knolls));
                if (slope > least_gullied_slope) {
                    const int ribs = gullies(column, row, -south * noise_one / slope,
                                             east * noise_one / slope, field.seed + Gullies);
                    const int depth = part_of(field.cell, gully_depth_of_cell);
                    detail += part_of(part_of(depth, slope - least_gullied_slope), ribs);
                }
                // A cliff takes more than a sample to rise, or its edge would follow the grid.
                const Fixed brink = bank_foot + part_of(field.cell * 5 / 4, slope);
                const Fixed bluff = part_of(bluffs.between(slow_x, slow_z), ramp(height, 0, brink));
                height += std::max(part_of(detail, ramp(height, 0, 12 * metre)), -height / 2);
                height += bluff + height_step;
            }
            field.heights[std::size_t(row) * field.width + column] = height & -height_step;
        }
    });
}

}  // namespace fh
