#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/content/terrain_rules.hpp"
#include "engine/world/waters.hpp"

namespace fh {

/// Limits that keep every position within 32 bits, with room round the world for the sea.
constexpr int most_samples_a_side = 16'384;
constexpr int widest_world_m = 2'000'000;
constexpr Fixed smallest_cell = metre / 4;
constexpr Fixed greatest_height = 32'000 * metre;

enum class FeatureKind : std::uint8_t { Deposit, Landmark };

/// A place of note. The generator's rules give the names, and a landmark's is also that of its art.
struct Feature {
    FeatureKind kind = FeatureKind::Deposit;
    std::string name;
    Tile tile;
    int radius_m = 0;
    int yaw_deg = 0;

    static constexpr auto fields() {
        return std::tuple{field("kind", &Feature::kind), field("name", &Feature::name),
                          field("tile", &Feature::tile), field("radius_m", &Feature::radius_m),
                          field("yaw_deg", &Feature::yaw_deg)};
    }
};

/// The canonical grid of a world. Sample (column, row) lies at (column, row) * `cell`; row 0 is
/// north. The sea is at height 0, and whatever is not above it is water.
struct Field {
    int width = 0;
    int height = 0;
    Fixed cell = 0;
    std::uint32_t seed = 0;  ///< Salts the detail and the plants of the tiles.

    std::vector<Fixed> heights;
    std::vector<BiomeId> biomes;
    std::vector<std::uint8_t> woods;  ///< Woodland from 128 up, give or take a ragged edge.

    std::vector<River> rivers;
    std::vector<Lake> lakes;
    std::vector<Feature> features;

    /// A field at sea level, all of the first biome, with no woods.
    [[nodiscard]] static Field level(int width, int height, Fixed cell, std::uint32_t seed) {
        const std::size_t count = static_cast<std::size_t>(width) * height;
        return {width,
                height,
                cell,
                seed,
                std::vector<Fixed>(count),
                std::vector<BiomeId>(count),
                std::vector<std::uint8_t>(count)};
    }

    /// Places beyond the edge give the nearest sample.
    [[nodiscard]] std::size_t index(int column, int row) const {
        return static_cast<std::size_t>(std::clamp(row, 0, height - 1)) * width +
               std::clamp(column, 0, width - 1);
    }
    [[nodiscard]] Fixed height_at(int column, int row) const { return heights[index(column, row)]; }

    /// The tiles of the world: those between the first and the last sample.
    [[nodiscard]] TileRect bounds() const {
        const auto span = [&](int samples) {
            return static_cast<std::int32_t>(std::int64_t{samples - 1} * cell / metre);
        };
        return {{0, 0}, {span(width), span(height)}};
    }
};

/// Straight between the four samples round a point of the field, with none of the tiles' detail.
[[nodiscard]] inline Fixed ground_at(const Field& field, Point point) {
    const int column = point.x / field.cell;
    const int row = point.z / field.cell;
    const auto between = [&](std::int64_t from, std::int64_t to, Fixed along) {
        return from + (to - from) * (along % field.cell) / field.cell;
    };
    const auto along_row = [&](int z) {
        return between(field.height_at(column, z), field.height_at(column + 1, z), point.x);
    };
    return static_cast<Fixed>(between(along_row(row), along_row(row + 1), point.z));
}

}  // namespace fh
