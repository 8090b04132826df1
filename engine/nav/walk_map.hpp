#pragma once

#include <unordered_map>
#include <vector>

#include "engine/nav/footing.hpp"

namespace fh {

/// The two scales at which the land is read.
enum class Scale : std::uint8_t {
    Field,  ///< Open field cells only: quick, and never more than Tiles allows.
    Tiles,  ///< Exact, with edits and obstacles.
};

/// Tiles of one chunk that are joined within it: a node of the long-range graph.
struct Region {
    ChunkBits tiles{};
    std::array<std::uint32_t, sides.size()> edges{};

    /// Belongs to the search whose number it bears.
    struct Visit {
        std::uint64_t search = 0;
        bool closed = false;
        std::int64_t cost = 0;
        Tile entry;
        const Region* from = nullptr;
    } visit;
};

/// Where one can walk: the land's firm tiles, less obstacles. Chunks are read on demand and kept,
/// and no answer depends on which are kept. It borrows the land; call forget() after sculpting.
class WalkMap {
public:
    explicit WalkMap(const Land& land) : land_(land) {}

    [[nodiscard]] const Land& land() const { return land_; }
    [[nodiscard]] const TileSet& obstacles() const { return obstacles_; }

    void set_blocked(TileRect area, bool blocked);
    /// Drops what is known of these tiles.
    void forget(TileRect area);
    /// Drops everything if more than `most_chunks` are kept. References then dangle.
    void trim(std::size_t most_chunks);

    [[nodiscard]] const ChunkBits& open_tiles(ChunkKey key);
    [[nodiscard]] bool is_open(Tile tile) { return has_tile(open_tiles(ChunkKey::of(tile)), tile); }
    /// Whether someone `clearance` wide to either side can walk straight there.
    [[nodiscard]] bool is_clear(Point from, Point to, Fixed clearance);

    /// A chunk with edits or obstacles is always read at Scale::Tiles.
    [[nodiscard]] std::vector<Region>& regions(ChunkKey key, Scale scale);

private:
    struct Chunk {
        ChunkBits open{};
        std::vector<Region> regions;  ///< Split on first use.
    };
    using Chunks = std::unordered_map<std::uint64_t, Chunk>;

    [[nodiscard]] Chunk& chunk(ChunkKey key, Scale scale);

    const Land& land_;
    TileSet obstacles_;
    std::array<Chunks, 2> chunks_;
    ChunkKey last_key_;
    const ChunkBits* last_open_ = nullptr;
};

}  // namespace fh
