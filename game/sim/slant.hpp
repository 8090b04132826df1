#pragma once

#include <optional>

#include "engine/nav/tile_set.hpp"

namespace fh::game {

/// A rectangle at any angle, as it is dragged under a turned camera.
struct Slant {
    static constexpr int longest_along = 4096;

    Tile from;  ///< Two opposite corners.
    Tile to;
    Tile along;  ///< The direction of one side. About 256 long is exact enough.

    /// Give or take half a tile, so it always holds `from` and `to`.
    [[nodiscard]] bool contains(Tile tile) const;
    /// Holds every tile that contains() does.
    [[nodiscard]] TileRect bounds() const;

    friend constexpr bool operator==(const Slant&, const Slant&) = default;
    static constexpr auto fields() {
        return std::tuple{field("from", &Slant::from), field("to", &Slant::to),
                          field("along", &Slant::along)};
    }
    /// The other functions expect this to hold.
    [[nodiscard]] bool is_sound() const;
};

/// The tiles of the chunk that lie in the area and, if there is one, in the slant.
[[nodiscard]] ChunkBits tiles_within(ChunkKey key, TileRect area,
                                     const std::optional<Slant>& slant);

}  // namespace fh::game
