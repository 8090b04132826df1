#pragma once

#include <array>

namespace fh {

constexpr int horizon_rings = 6;

/// Of the last frame.
struct TerrainCounts {
    int nodes = 0;        ///< In sight, or behind hills.
    int missing = 0;      ///< In sight, but drawn by nothing: holes in the land.
    int standing_in = 0;  ///< Drawn by a parent, until their own page is ready.
    int pages_made = 0;
    int behind_hills = 0;  ///< Nodes, or quadrants of nodes, that were skipped for that.
    /// The nodes of the active region, and then of each horizon ring.
    std::array<int, 1 + horizon_rings> by_ring{};
};

}  // namespace fh
