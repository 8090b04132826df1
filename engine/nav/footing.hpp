#pragma once

#include <vector>

#include "engine/nav/tile_set.hpp"
#include "engine/world/land.hpp"

namespace fh {

/// Whether an edit could have moved any corner of the chunk's tiles.
[[nodiscard]] bool is_edited(const Land& land, ChunkKey key);

/// The tiles that lie wholly in open field cells. It reads no tile detail and no edits; on
/// unedited land all of them are walkable.
[[nodiscard]] ChunkBits open_field_tiles(const Land& land, ChunkKey key);

/// Exactly the tiles that are walkable, fords among them.
[[nodiscard]] ChunkBits firm_tiles(const Land& land, ChunkKey key);

/// The tiles of `open` that are joined by their sides to any of `seeds`.
[[nodiscard]] ChunkBits flood(const ChunkBits& open, const ChunkBits& seeds);

/// The firm tiles within `radius` of `origin` that can be walked to from it without leaving that
/// circle, by fords if need be. It answers "can they get there?" in one lookup, before any route is
/// searched for.
[[nodiscard]] TileSet reach_from(const Land& land, Tile origin, int radius);
/// Only those of them to which the way is no more than about `longest_walk` metres.
[[nodiscard]] TileSet reach_from(const Land& land, Tile origin, int radius, int longest_walk);

constexpr std::array<Tile, 4> sides{Tile{1, 0}, Tile{0, 1}, Tile{-1, 0}, Tile{0, -1}};

/// The tiles along one of the `sides` of a chunk, the northmost or westmost lowest.
[[nodiscard]] std::uint32_t edge_of(const ChunkBits& bits, Tile side);
/// The tile of that edge at this bit.
[[nodiscard]] Tile tile_on_edge(ChunkKey key, Tile side, int bit);

}  // namespace fh
