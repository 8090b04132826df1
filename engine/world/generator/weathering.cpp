#include <array>
#include <cstdlib>

#include "engine/world/generator/sea_bed.hpp"
#include "engine/world/generator/stages.hpp"
#include "engine/world/land.hpp"

namespace fh {
namespace {

enum Salt : std::uint32_t { Gullies = 33, Knolls };

/// Gullies are laid out on a lattice of 2^this samples, about one and a half to each square.
constexpr int gully_bits = 3;
constexpr int gully_depth_of_cell = percent(45);
constexpr int least_gullied_slope = percent(14);
constexpr Fixed knoll_height = 3 * metre / 2;

/// Slopes are measured this far to either side, in 256ths of a coarse step.
constexpr int slope_reach = 160;

constexpr int cliff_slope = percent(190);
/// How far the waves cut into a cliff, or leave it standing out.
constexpr Fixed cove_depth = 60 * metre;
constexpr Fixed least_depth = metre;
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

/// The eroded heights, cut back to the coast and with a shelving sea bed.
Grid sea_bed_of(const Draft& draft) {
    Grid cut = chart_grid(draft.heights.width, [&](Spot spot) {
        const Fixed height = spot.value_in(draft.heights);
        return spot.value_in(draft.inland) > 0 ? height : std::min(height, 0);
    });
    Field sea{cut.width, cut.height, draft.in_world(chart_width / cut.width), 0,
              std::move(cut.values)};
    shelve_sea(sea);
    return Grid::of(sea.width, sea.height, [&](int x, int z) {
        const int from_edge = std::min({x, z, sea.width - 1 - x, sea.height - 1 - z});
        const Fixed bed = std::min(sea.height_at(x, z), -least_depth);
        return bed + part_of(outer_sea_bed - bed, ramp(from_edge, sea.width / 40, sea.width / 200));
    });
}

/// Makes the field's own samples from the coarser ones of erosion.
class Weatherer {
public:
    explicit Weatherer(const Draft& draft)
        : draft_(draft),
          field_(draft.field),
          factor_(field_.width / draft.heights.width),
          step_(256 / factor_),
          bed_(sea_bed_of(draft)),
          coarse_(Grid::of(bed_.width, bed_.height,
                           [&](int x, int z) {
                               const Fixed height = draft.heights.at(x, z);
                               return height > 0 ? height : std::min(height, bed_.at(x, z));
                           })),
          inland_(chart_grid(
              bed_.width, [&](Spot spot) { return draft.in_world(spot.value_in(draft.inland)); })),
          slope_per_rise_((std::int64_t{noise_one} << 23) / slope_reach / (field_.cell * factor_)),
          bend_east_(bend("bend east")),
          bend_south_(bend("bend south")),
          coves_(draft.noise("coves", 210, 3, 62)) {}

    [[nodiscard]] Fixed height_at(int column, int row) const {
        const int x = column * step_ + bend_east_.between(column * step_ / 2, row * step_ / 2);
        const int z = row * step_ + bend_south_.between(column * step_ / 2, row * step_ / 2);
        const Fixed inland = inland_.between(x, z);
        if (inland < -3 * cove_depth) return bed_.between(x, z);
        Fixed height = curve_through(coarse_, x, z);
        if (height <= 0) return inland > 0 ? height : std::min(height, bed_.between(x, z));

        const int slope = roughen(column, row, x, z, height);
        // A bank takes more than a sample to rise, or its edge would follow the grid.
        const Fixed brink = bank_foot + part_of(field_.cell * 5 / 4, slope);
        const Fixed bank = draft_.recipe.coasts.bank;
        height += (height >= brink ? bank : part_of(bank, ramp(height, 0, brink))) + height_step;

        if (inland > height + 2 * cove_depth) return height;
        const int cove = coves_.at(column * (field_.cell / metre), row * (field_.cell / metre));
        const Fixed cliff = part_of(inland + part_of(cove_depth, cove), cliff_slope);
        return std::min(height, std::max(cliff, bed_.between(x, z)));
    }

private:
    /// Erosion's valleys tend to follow its grid, so they are bent by a few of its cells.
    [[nodiscard]] Grid bend(std::string_view name) const {
        const Fractal noise = draft_.noise(name, 24 * factor_ + 12, 4, 45);
        const int stride = 2 * factor_;
        return Grid::of(field_.width / stride + 2, field_.height / stride + 2,
                        [&](int x, int z) { return noise.at(x * stride, z * stride) / 4; });
    }

    /// Adds knolls, and gullies on slopes. Returns the slope.
    int roughen(int column, int row, int x, int z, Fixed& height) const {
        const auto slope_by = [&](int east, int south) {
            const std::int64_t rise =
                coarse_.between(x + east, z + south) - coarse_.between(x - east, z - south);
            return static_cast<int>(rise * slope_per_rise_ >> 16);
        };
        const int east = slope_by(slope_reach, 0);
        const int south = slope_by(0, slope_reach);
        const int slope = length_of(east, south);
        Fixed detail = part_of(
            knoll_height, value_noise(4 * column + row, 4 * row - column, 5, field_.seed + Knolls));
        if (slope > least_gullied_slope) {
            const int ribs = gullies(column, row, -south * noise_one / slope,
                                     east * noise_one / slope, field_.seed + Gullies);
            const int depth = part_of(field_.cell, gully_depth_of_cell);
            detail += part_of(part_of(depth, slope - least_gullied_slope), ribs);
        }
        height += std::max(part_of(detail, ramp(height, 0, 12 * metre)), -height / 2);
        return slope;
    }

    const Draft& draft_;
    const Field& field_;
    int factor_;
    int step_;  // From one sample to the next, in 256ths of a coarse step.
    Grid bed_;
    Grid coarse_;
    Grid inland_;
    std::int64_t slope_per_rise_;  // In 16 bits more.
    Grid bend_east_;
    Grid bend_south_;
    Fractal coves_;
};

}  // namespace

void weather_land(Draft& draft) {
    Field& field = draft.field;
    field = Field::level(field.width, field.height, field.cell, field.seed);
    const Weatherer weatherer(draft);
    parallel_for(field.height, [&](int row) {
        Fixed* line = &field.heights[field.index(0, row)];
        for (int column = 0; column < field.width; ++column)
            line[column] = weatherer.height_at(column, row) & -height_step;
    });
}

}  // namespace fh
