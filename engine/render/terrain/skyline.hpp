#pragma once

#include "engine/render/terrain/piece.hpp"

namespace fh::render {

/// An order in which no ray from the camera meets a later square before an earlier one. The
/// squares are of the quadtree, and do not overlap.
[[nodiscard]] bool comes_before(NodeKey a, NodeKey b, Tile camera);

/// Marks the pieces that nearer land hides, and those that stand against the sky. They are in the
/// order above, and have their grids.
void trace_skyline(std::span<Piece> pieces, const DrawnHeights& heights, const Viewpoint& view);

}  // namespace fh::render
