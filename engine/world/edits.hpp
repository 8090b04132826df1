#pragma once

#include <array>
#include <memory>
#include <vector>

#include "engine/content/terrain_rules.hpp"
#include "engine/core/function_ref.hpp"
#include "engine/world/tile.hpp"

namespace fh {

enum class PlantState : std::uint8_t {
    Wild,
    Picked,   ///< Still standing, without its fruit.
    Felled,   ///< A stump or rubble.
    Cleared,  ///< Gone.
};

/// How one tile departs from what the field makes of it.
struct TileEdit {
    static constexpr GroundId unpainted = 255;

    Fixed raise = 0;  ///< Added to the height of the tile's north-west corner.
    GroundId paint = unpainted;
    PlantState plant = PlantState::Wild;

    friend constexpr bool operator==(const TileEdit&, const TileEdit&) = default;
    static constexpr auto fields() {
        return std::tuple{field("raise", &TileEdit::raise), field("paint", &TileEdit::paint),
                          field("plant", &TileEdit::plant)};
    }
    [[nodiscard]] bool is_sound() const { return plant <= PlantState::Cleared; }
};

using ChunkEdits = std::array<TileEdit, chunk_tiles>;

/// Sparse changes to the tiles. Copies share their chunks until one is written to, so a copy may
/// be read on another thread while the original goes on changing.
class Edits {
public:
    struct Entry {
        ChunkKey key;
        std::shared_ptr<ChunkEdits> tiles;

        static constexpr auto fields() {
            return std::tuple{field("key", &Entry::key), field("tiles", &Entry::tiles)};
        }
    };

    /// nullptr if nothing in the chunk was ever changed.
    [[nodiscard]] const ChunkEdits* find(ChunkKey key) const;
    [[nodiscard]] TileEdit at(Tile tile) const;
    /// The reference lasts until these edits are next copied.
    [[nodiscard]] TileEdit& change(Tile tile);

    /// In key order.
    [[nodiscard]] const std::vector<Entry>& chunks() const { return chunks_; }

    /// Calls `visit` with a rectangle round the differing tiles of each chunk that has any.
    void for_each_difference(const Edits& other, FunctionRef<void(TileRect)> visit) const;

    static constexpr auto fields() { return std::tuple{field("chunks", &Edits::chunks_)}; }
    [[nodiscard]] bool is_sound() const;

private:
    std::vector<Entry> chunks_;
};

}  // namespace fh
