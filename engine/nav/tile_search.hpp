#pragma once

#include <vector>

#include "engine/nav/walk_map.hpp"

namespace fh {

/// The close search: A* over the tiles of a small window, in eight directions, cutting no corner.
class TileSearch {
public:
    static constexpr int window_side = 256;

    /// Fills `turns` with the tiles at which the shortest way within `window` turns, ending with
    /// `to`; it is left empty if there is none. Both ends are in the window, which is at most
    /// `window_side` across. Returns the nodes visited.
    int run(WalkMap& map, TileRect window, Tile from, Tile to, std::vector<Tile>& turns);

private:
    struct Node {
        std::uint32_t search = 0;
        std::uint32_t cost : 28 = 0;
        std::uint32_t step : 3 = 0;  ///< That led here.
        std::uint32_t closed : 1 = 0;
    };

    std::uint32_t searches_ = 0;
    std::vector<Node> nodes_;
    std::vector<std::uint64_t> open_;
};

}  // namespace fh
