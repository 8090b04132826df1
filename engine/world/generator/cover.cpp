#include "engine/world/generator/cover.hpp"

#include <cstdlib>

#include "engine/world/generator/grid.hpp"
#include "engine/world/land.hpp"

namespace fh {
namespace {

constexpr int shelf_width_m = 1800;
constexpr Fixed least_depth = metre / 2;

/// The snow line follows the highest peak, within these heights, so that every range is crowned
/// and no hill is.
constexpr Fixed lowest_snow_line = 620 * metre;
constexpr Fixed highest_snow_line = 2700 * metre;
constexpr int snow_line_of_peak = percent(52);
/// As shares of the snow line.
constexpr int highland_line = percent(30);
constexpr int tree_line = percent(75);

constexpr Fixed noise_spacing = 48 * metre;
/// Nothing grows near water this deep, so no noise is worked out there.
constexpr Fixed open_sea = -25 * metre;
constexpr int downs_moisture = -percent(20);
/// Added to the woodland noise, whose positive part is wooded.
constexpr int open_lowland = -percent(13);
constexpr int wooded_slopes = percent(32);
constexpr int copse_woods = percent(95);
constexpr int windswept_shore = -percent(25);

enum Salt : std::uint32_t { Moisture = 50, Woodland, Lines, Copses };

}  // namespace

void shelve_sea(Field& field) {
    // Two sweeps find each sample's distance from land, in fifths of a cell.
    constexpr int straight = 5;
    constexpr int slanted = 7;
    constexpr int far = 1 << 20;
    const int width = field.width + 2;
    std::vector<int> distances(std::size_t(width) * (field.height + 2), far);
    const auto sweep = [&](int way) {
        for (int z = 0; z < field.height; ++z) {
            const int row = way > 0 ? z : field.height - 1 - z;
            for (int x = 0; x < field.width; ++x) {
                const int column = way > 0 ? x : field.width - 1 - x;
                int* here = &distances[std::size_t(row + 1) * width + column + 1];
                const int* before = here - way * width;
                *here = field.heights[std::size_t(row) * field.width + column] > 0
                            ? 0
                            : std::min({*here, std::min(here[-way], *before) + straight,
                                        std::min(before[-1], before[1]) + slanted});
            }
        }
    };
    sweep(1);
    sweep(-1);
    parallel_for(field.height, [&](int row) {
        for (int column = 0; column < field.width; ++column) {
            const int distance = distances[std::size_t(row + 1) * width + column + 1];
            if (distance == 0) continue;
            const std::int64_t out = std::int64_t{distance - straight / 2} * field.cell / straight;
            const int left = noise_one - static_cast<int>(std::min<std::int64_t>(
                                             out * noise_one / (shelf_width_m * metre), noise_one));
            const Fixed bed = part_of(outer_sea_bed, noise_one - part_of(left, left));
            Fixed& height = field.heights[field.index(column, row)];
            height = std::min({height, bed, -least_depth});
        }
    });
}

void cover_land(Field& field, const TerrainRules& rules) {
    const auto biome = [&](std::string_view name) { return rules.find_biome(name).value_or(0); };
    const BiomeId grassland = biome("grassland");
    const BiomeId downs = biome("downs");
    const BiomeId highland = biome("highland");
    const BiomeId alpine = biome("alpine");
    const BiomeId snowfield = biome("snowfield");
    const Fixed snow_line = std::clamp(part_of(std::ranges::max(field.heights), snow_line_of_peak),
                                       lowest_snow_line, highest_snow_line);

    const auto layer = [&](const Fractal& fractal, int spacings) {
        const int stride = std::max(1, spacings * noise_spacing / field.cell);
        const Grid grid =
            Grid::of(field.width / stride + 2, field.height / stride + 2, [&](int x, int z) {
                const auto metres = [&](int step) {
                    return static_cast<int>(std::int64_t{step} * stride * field.cell / metre);
                };
                const bool at_sea = field.height_at(x * stride, z * stride) < open_sea;
                return at_sea ? 0 : fractal.at(metres(x), metres(z));
            });
        const std::int64_t step = (1 << 24) / stride;
        return [grid, step](int column, int row) {
            return grid.between(static_cast<int>(column * step >> 16),
                                static_cast<int>(row * step >> 16));
        };
    };
    const auto moisture_at = layer({7000, 5, 55, field.seed + Moisture}, 4);
    const auto woodland_at = layer({2600, 6, 82, field.seed + Woodland}, 1);
    const auto copses_at = layer({330, 2, 50, field.seed + Copses}, 1);
    const auto waver_at = layer({900, 3, 70, field.seed + Lines}, 2);

    parallel_for(field.height, [&](int row) {
        for (int column = 0; column < field.width; ++column) {
            const std::size_t i = std::size_t(row) * field.width + column;
            const Fixed height = field.heights[i];
            field.biomes[i] = grassland;
            field.woods[i] = 0;
            if (height <= 0) continue;

            const Fixed east = field.height_at(column + 1, row) - field.height_at(column - 1, row);
            const Fixed south = field.height_at(column, row + 1) - field.height_at(column, row - 1);
            const auto slope_of = [&](Fixed rise) {
                return static_cast<int>(std::clamp<std::int64_t>(
                    std::int64_t{rise} * noise_one / (2 * field.cell), -noise_one, noise_one));
            };
            const int slope = slope_of(std::abs(east) + std::abs(south));
            const Fixed hollow =
                (field.height_at(column - 3, row) + field.height_at(column + 3, row) +
                 field.height_at(column, row - 3) + field.height_at(column, row + 3)) /
                    4 -
                height;
            // Snow lies lower on the slopes that face north, and reaches down the gullies.
            const int altitude = static_cast<int>(std::int64_t{height} * noise_one / snow_line) +
                                 waver_at(column, row) / 6 + slope_of(south) / 10;

            if (altitude + slope_of(hollow) / 2 > noise_one) {
                field.biomes[i] = snowfield;
                continue;
            }
            const int moisture = moisture_at(column, row);
            if (altitude > tree_line) {
                field.biomes[i] = alpine;
            } else if (altitude > highland_line) {
                field.biomes[i] = highland;
            } else if (moisture < downs_moisture) {
                field.biomes[i] = downs;
            }
            const int copse =
                part_of(copse_woods, ramp(copses_at(column, row), percent(18), percent(48)));
            const int woods = copse + woodland_at(column, row) + moisture / 2 + open_lowland +
                              part_of(wooded_slopes, ramp(slope, percent(8), percent(40))) +
                              part_of(windswept_shore, ramp(height, 6 * metre, 0)) -
                              2 * ramp(altitude, tree_line - percent(22), tree_line + percent(30));
            // Most samples are one extreme or the other, which costs a save almost nothing.
            field.woods[i] = static_cast<std::uint8_t>(std::clamp(128 + woods / 4, 64, 192) & ~7);
        }
    });
}

}  // namespace fh
