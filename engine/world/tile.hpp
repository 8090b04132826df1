#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

#include "engine/core/fixed.hpp"
#include "engine/store/fields.hpp"

namespace fh {

/// A place on the map in 1/256 m: x east and z south of the north-west corner.
struct Point {
    Fixed x = 0;
    Fixed z = 0;

    friend constexpr auto operator<=>(const Point&, const Point&) = default;
    static constexpr auto fields() {
        return std::tuple{field("x", &Point::x), field("z", &Point::z)};
    }
};

/// A square metre of the map, named by its north-west corner.
struct Tile {
    std::int32_t x = 0;
    std::int32_t z = 0;

    [[nodiscard]] static constexpr Tile under(Point point) {
        return {point.x >> fixed_bits, point.z >> fixed_bits};
    }
    [[nodiscard]] constexpr Point centre() const {
        return {x * metre + metre / 2, z * metre + metre / 2};
    }

    friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.z + b.z}; }
    friend constexpr Tile operator-(Tile a, Tile b) { return {a.x - b.x, a.z - b.z}; }
    friend constexpr auto operator<=>(const Tile&, const Tile&) = default;
    static constexpr auto fields() {
        return std::tuple{field("x", &Tile::x), field("z", &Tile::z)};
    }
};

/// Where someone can stand: a tile, and which of its floors. Level 0 is the ground.
struct Cell {
    Tile tile;
    std::int8_t level = 0;

    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
    static constexpr auto fields() {
        return std::tuple{field("tile", &Cell::tile), field("level", &Cell::level)};
    }
};

/// The tiles from `begin` up to, but not including, `end`.
struct TileRect {
    Tile begin;
    Tile end;

    /// The smallest rectangle that holds both tiles.
    [[nodiscard]] static constexpr TileRect spanning(Tile a, Tile b) {
        return {{std::min(a.x, b.x), std::min(a.z, b.z)},
                {std::max(a.x, b.x) + 1, std::max(a.z, b.z) + 1}};
    }

    [[nodiscard]] constexpr int width() const { return end.x - begin.x; }
    [[nodiscard]] constexpr int depth() const { return end.z - begin.z; }
    [[nodiscard]] constexpr bool empty() const { return end.x <= begin.x || end.z <= begin.z; }
    [[nodiscard]] constexpr bool contains(Tile tile) const {
        return tile.x >= begin.x && tile.x < end.x && tile.z >= begin.z && tile.z < end.z;
    }
    [[nodiscard]] constexpr TileRect grown(int margin) const {
        return {begin - Tile{margin, margin}, end + Tile{margin, margin}};
    }
    [[nodiscard]] constexpr TileRect clipped_to(const TileRect& other) const {
        return {{std::max(begin.x, other.begin.x), std::max(begin.z, other.begin.z)},
                {std::min(end.x, other.end.x), std::min(end.z, other.end.z)}};
    }
    [[nodiscard]] constexpr bool overlaps(const TileRect& other) const {
        return !clipped_to(other).empty();
    }

    /// Row by row, from the north-west.
    template <class Visit>
    constexpr void for_each(Visit visit) const {
        for (int z = begin.z; z < end.z; ++z) {
            for (int x = begin.x; x < end.x; ++x) visit(Tile{x, z});
        }
    }

    friend constexpr auto operator<=>(const TileRect&, const TileRect&) = default;
    static constexpr auto fields() {
        return std::tuple{field("begin", &TileRect::begin), field("end", &TileRect::end)};
    }
};

constexpr int chunk_bits = 5;
constexpr int chunk_side = 1 << chunk_bits;
constexpr int chunk_tiles = chunk_side * chunk_side;

/// Names a square of 32 by 32 tiles.
struct ChunkKey {
    std::int32_t x = 0;
    std::int32_t z = 0;

    [[nodiscard]] static constexpr ChunkKey of(Tile tile) {
        return {tile.x >> chunk_bits, tile.z >> chunk_bits};
    }
    [[nodiscard]] constexpr TileRect tiles() const {
        return {{x * chunk_side, z * chunk_side}, {(x + 1) * chunk_side, (z + 1) * chunk_side}};
    }

    friend constexpr auto operator<=>(const ChunkKey&, const ChunkKey&) = default;
    static constexpr auto fields() {
        return std::tuple{field("x", &ChunkKey::x), field("z", &ChunkKey::z)};
    }
};

/// The place of a tile in its chunk's arrays, which run row by row.
[[nodiscard]] constexpr int index_in_chunk(Tile tile) {
    return (tile.z & (chunk_side - 1)) * chunk_side + (tile.x & (chunk_side - 1));
}

}  // namespace fh
