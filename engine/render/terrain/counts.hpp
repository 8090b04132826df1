#pragma once

namespace fh {

/// Of the last frame.
struct TerrainCounts {
    int nodes = 0;        ///< That were drawn.
    int missing = 0;      ///< In sight, but drawn by nothing: holes in the land.
    int standing_in = 0;  ///< Drawn by a parent, until their own page is ready.
    int pages_made = 0;
};

}  // namespace fh
