#pragma once

#include <array>
#include <bit>
#include <optional>
#include <vector>

#include "engine/core/function_ref.hpp"
#include "engine/world/tile.hpp"

namespace fh {

/// One bit for each tile of a chunk: a word a row, with the westmost tile lowest.
using ChunkBits = std::array<std::uint32_t, chunk_side>;

[[nodiscard]] constexpr bool has_tile(const ChunkBits& bits, Tile tile) {
    return (bits[tile.z & (chunk_side - 1)] >> (tile.x & (chunk_side - 1)) & 1) != 0;
}

constexpr void add_tile(ChunkBits& bits, Tile tile) {
    bits[tile.z & (chunk_side - 1)] |= 1U << (tile.x & (chunk_side - 1));
}

/// The tiles of the chunk that lie in the area.
[[nodiscard]] ChunkBits tiles_in(ChunkKey key, TileRect area);

[[nodiscard]] constexpr std::int64_t distance_squared(Tile a, Tile b) {
    const std::int64_t east = std::int64_t{a.x} - b.x;
    const std::int64_t south = std::int64_t{a.z} - b.z;
    return east * east + south * south;
}

/// Any tiles, stored by chunk. Equal sets hold the same bytes, however they came about.
class TileSet {
public:
    struct Chunk {
        ChunkKey key;
        ChunkBits rows{};

        friend bool operator==(const Chunk&, const Chunk&) = default;
        static constexpr auto fields() {
            return std::tuple{field("key", &Chunk::key), field("rows", &Chunk::rows)};
        }
    };

    [[nodiscard]] bool contains(Tile tile) const;
    [[nodiscard]] bool overlaps(TileRect area) const;
    [[nodiscard]] bool covers(TileRect area) const;
    [[nodiscard]] bool empty() const { return chunks_.empty(); }
    [[nodiscard]] int size() const;
    /// nullptr if none of the chunk's tiles is in the set.
    [[nodiscard]] const ChunkBits* find(ChunkKey key) const;
    /// In key order; none is empty.
    [[nodiscard]] const std::vector<Chunk>& chunks() const { return chunks_; }

    void insert(Tile tile);
    void insert(ChunkKey key, const ChunkBits& bits);
    void erase(Tile tile);
    /// Returns whether any tile was erased.
    bool erase(TileRect area);
    /// The same for whatever tiles `unwanted` gives of each chunk.
    bool erase(FunctionRef<ChunkBits(ChunkKey)> unwanted);

    /// The nearest to `tile` that is not in `except`. Ties go to the lesser tile.
    [[nodiscard]] std::optional<Tile> nearest(Tile tile, const TileSet& except = {}) const;

    /// Chunk by chunk, and row by row within each.
    template <class Visit>
    void for_each(Visit visit) const {
        for (const Chunk& chunk : chunks_) for_each_in(chunk.key, chunk.rows, visit);
    }

    template <class Visit>
    static void for_each_in(ChunkKey key, const ChunkBits& bits, Visit&& visit) {
        const Tile corner = key.tiles().begin;
        for (int z = 0; z < chunk_side; ++z) {
            for (std::uint32_t row = bits[z]; row != 0; row &= row - 1)
                visit(corner + Tile{std::countr_zero(row), z});
        }
    }

    friend bool operator==(const TileSet&, const TileSet&) = default;
    static constexpr auto fields() { return std::tuple{field("chunks", &TileSet::chunks_)}; }
    [[nodiscard]] bool is_sound() const;

private:
    [[nodiscard]] ChunkBits& rows_of(ChunkKey key);

    std::vector<Chunk> chunks_;
};

}  // namespace fh
