#pragma once

#include <vector>

#include "engine/nav/walk_map.hpp"

namespace fh {

/// Within this many chunks of either end a search reads tiles; between, the field decides.
constexpr int exact_chunks_round_ends = 20;

/// The long-range search: A* over the regions of chunks.
class CorridorSearch {
public:
    /// Fills `gates` with `to`, then the tile at which the way enters each region, back towards
    /// `from`. Both ends are open. Returns the nodes visited; `gates` is left empty if there is no
    /// way within `budget` of them.
    int run(WalkMap& map, Tile from, Tile to, int budget, std::vector<Tile>& gates);

private:
    struct Open {
        std::int64_t estimate = 0;
        int order = 0;  ///< Settles ties, the latest first.
        Region* region = nullptr;
    };

    std::uint64_t searches_ = 0;
    std::vector<Open> open_;
};

}  // namespace fh
