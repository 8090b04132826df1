#pragma once

#include "engine/content/generator_rules.hpp"
#include "engine/world/field.hpp"
#include "engine/world/generator/grid.hpp"

namespace fh {

/// Up to erosion, a land is planned on grids of this size.
constexpr int sketch_columns = 500;
constexpr int sketch_rows = sketch_columns * 4 / 5;
constexpr int sketch_step = chart_width / sketch_columns;

/// A place on the chart.
struct Spot {
    int x = 0;
    int z = 0;

    /// `heading` counts noise_one to a full turn, from east through south.
    [[nodiscard]] constexpr Spot towards(int heading, int distance) const {
        return {x + part_of(distance, wave(heading + noise_one / 4)),
                z + part_of(distance, wave(heading))};
    }
    [[nodiscard]] int distance_to(Spot other) const { return length_of(other.x - x, other.z - z); }
    [[nodiscard]] constexpr int from_edge() const {
        return std::min({x, z, chart_width - x, chart_height - z});
    }
    /// Of a grid that covers the chart.
    [[nodiscard]] int value_in(const Grid& grid) const {
        const int step = chart_width / grid.width;
        return grid.between(x * 256 / step, z * 256 / step);
    }
    /// Somewhere within `margin` of no edge.
    [[nodiscard]] static Spot by_chance(Random& random, int margin) {
        const int x = random.between(margin, chart_width - margin);
        return {x, random.between(margin, chart_height - margin)};
    }
};

/// Calls `value_at(spot)` for each sample of a grid that covers the chart, on any threads.
template <class ValueAt>
[[nodiscard]] Grid chart_grid(int columns, ValueAt value_at) {
    const int step = chart_width / columns;
    return Grid::of(columns, columns * 4 / 5,
                    [&](int x, int z) { return value_at(Spot{x * step, z * step}); });
}

/// One touch of a round or oval brush.
struct Stamp {
    Spot at;
    int radius = 0;
    int strength = noise_one;
    int heading = 0;
    int narrowness = noise_one;  ///< Its width against its length, which lies along the heading.

    /// noise_one in the middle, 0 at the rim, and less beyond it.
    [[nodiscard]] int nearness_of(Spot spot) const {
        const Spot way = Spot{}.towards(heading, noise_one);
        const std::int64_t east = spot.x - at.x;
        const std::int64_t south = spot.z - at.z;
        return noise_one -
               length_of((east * way.x + south * way.z) / radius,
                         (east * way.z - south * way.x) / radius * noise_one / narrowness);
    }

    /// Calls `visit(value, nearness)` for each value of a chart's grid that lies under it.
    template <class Visit>
    void press(Grid& grid, Visit visit) const {
        const int step = chart_width / grid.width;
        const TileRect under{{(at.x - radius) / step, (at.z - radius) / step},
                             {(at.x + radius) / step + 1, (at.z + radius) / step + 1}};
        under.clipped_to({{0, 0}, {grid.width, grid.height}}).for_each([&](Tile sample) {
            if (const int nearness = nearness_of({sample.x * step, sample.z * step}); nearness > 0)
                visit(grid.values[sample.z * grid.width + sample.x], nearness);
        });
    }
};

struct Chain {
    std::vector<Stamp> peaks;  ///< In order along it.
    std::vector<Stamp> spurs;
    std::vector<Stamp> passes;  ///< Each lies across it.
};

/// On a grid with a value for every `stride` samples of the field. Shares count noise_one.
struct Climate {
    int stride = 1;
    Grid warmth;
    Grid rain;
    Fixed snow_line = 0;  ///< Where the warmth is half.
};

/// A land in the making. Each stage reads what those before it left, and fills in its own part.
struct Draft {
    const GeneratorRules& rules;
    const Recipe& recipe;
    /// Has its size and seed from the start, and heights once it is weathered.
    Field field;

    std::vector<Stamp> points;
    std::vector<Stamp> sources;

    Grid landness;
    /// These three run from 0 to noise_one.
    Grid hills;
    Grid hardness;
    Grid tables;

    Grid outline;  ///< Land is above 0.
    Grid inland;   ///< From the coast; negative at sea.

    std::vector<Chain> chains;
    Grid uplift;  ///< How fast each place rises.

    Grid sketch;   ///< Eroded heights, the same for a preview and for the land itself.
    Grid heights;  ///< As fine as erosion goes, and not yet cut back to the coast.

    Climate climate;

    [[nodiscard]] Random random(std::string_view name) const {
        return Random::named(field.seed, name);
    }
    [[nodiscard]] Fractal noise(std::string_view name, int wavelength, int octaves,
                                int roughness_percent) const {
        return {wavelength, octaves, roughness_percent,
                static_cast<std::uint32_t>(random(name).next())};
    }
    /// A length on the chart, as it is in the world.
    [[nodiscard]] Fixed in_world(std::int64_t length) const {
        return static_cast<Fixed>(length * field.width * field.cell / chart_width);
    }
};

}  // namespace fh
