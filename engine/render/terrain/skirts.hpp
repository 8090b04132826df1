#pragma once

#include <vector>

#include "engine/render/terrain/piece.hpp"

namespace fh::render {

/// Hangs skirts deeper than any crack, without measuring.
void hang_ample_skirts(std::span<Piece> pieces, const Viewpoint& view);

/// Closes the cracks between pieces whose grids differ, with skirts no deeper than the cracks.
class Skirts {
public:
    explicit Skirts(std::size_t most_pieces) { edges_.reserve(2 * most_pieces); }

    /// The pieces have their grids.
    void hang(std::span<Piece> pieces, const DrawnHeights& heights, const Viewpoint& view);

private:
    struct Edge {
        int line;  // Twice its place along the axis, plus 1 at a piece's high end.
        int start;
        const Piece* piece;
    };

    [[nodiscard]] float crack_below(const Piece& piece, int axis,
                                    const DrawnHeights& heights) const;

    std::vector<Edge> edges_;
};

}  // namespace fh::render
