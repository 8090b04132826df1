#include "engine/render/terrain/skirts.hpp"

#include <algorithm>

namespace fh::render {
namespace {

/// Edges that meet exactly still leave stray pixels, where only one of them has a vertex.
constexpr float least_skirt_pixels = 1;
constexpr float ample_skirt_per_distance = 0.018F;

Skirt skirt_of(const Piece& piece, int axis) {
    if (piece.box.low[2 * axis] >= 0) return Skirt::Low;
    return piece.box.high[2 * axis] <= 0 ? Skirt::High : Skirt::None;
}

/// From its page's heights, allowing for the grid that it is sliding towards.
float straying_of(const Piece& piece) {
    const int power = piece.grid.stride_power + (piece.grid.morph > 0 ? 1 : 0);
    return piece.facts.errors[std::min(power, most_strides - 1)].greatest_m;
}

/// The greatest height of one piece's edge over the opposite edge of its neighbour.
float greatest_step(const Piece& upper, const Piece& lower, int axis, const DrawnHeights& heights) {
    const bool upper_is_low_end = upper.skirts[axis] == Skirt::Low;
    const auto cell_of = [](const Piece& piece) {
        return static_cast<float>(piece.square.side_m) / piece.grid.cells();
    };
    const NodeKey shorter = std::min(upper.square, lower.square,
                                     [](NodeKey a, NodeKey b) { return a.side_m < b.side_m; });
    const auto edge_of = [&](const Piece& piece, bool low_end) {
        const int cells = piece.grid.cells();
        const float offset_m = start_of(shorter, 1 - axis) - start_of(piece.square, 1 - axis);
        return [&heights, &piece, axis, cells, offset_m, line = low_end ? 0 : cells,
                per_m = 1 / cell_of(piece)](float along_m) {
            const float place = (offset_m + along_m) * per_m;
            const int cell = std::min(static_cast<int>(place), cells - 1);
            return glm::mix(heights.at(piece, axis, line, cell),
                            heights.at(piece, axis, line, cell + 1), place - cell);
        };
    };
    const auto upper_at = edge_of(upper, upper_is_low_end);
    const auto lower_at = edge_of(lower, !upper_is_low_end);
    // Both are straight between the vertices of the finer one.
    const float cell_m = std::min(cell_of(upper), cell_of(lower));
    const int cells = static_cast<int>(shorter.side_m / cell_m);
    float step_m = 0;
    for (int vertex = 0; vertex <= cells; ++vertex)
        step_m = std::max(step_m, upper_at(vertex * cell_m) - lower_at(vertex * cell_m));
    return step_m;
}

}  // namespace

void hang_ample_skirts(std::span<Piece> pieces, const Viewpoint& view) {
    if (view.overhead) return;
    for (Piece& piece : pieces) {
        piece.skirts = {skirt_of(piece, 0), skirt_of(piece, 1)};
        const float distance_m = glm::length(piece.box.nearest()) + 2.0F * piece.square.side_m;
        piece.skirt_m = ample_skirt_per_distance * distance_m + straying_of(piece) + piece.leeway_m;
    }
}

float Skirts::crack_below(const Piece& piece, int axis, const DrawnHeights& heights) const {
    const int side_m = piece.square.side_m;
    const int place = start_of(piece.square, axis);
    const int line = piece.skirts[axis] == Skirt::Low ? 2 * place + 1 : 2 * (place + side_m);
    const int start = start_of(piece.square, 1 - axis);
    auto edge = std::ranges::partition_point(edges_, [&](const Edge& other) {
        return std::pair{other.line, other.start + other.piece->square.side_m} <=
               std::pair{line, start};
    });
    float crack_m = 0;
    int met_m = 0;
    for (; edge != edges_.end() && edge->line == line && edge->start < start + side_m; ++edge) {
        const Piece& neighbour = *edge->piece;
        crack_m =
            std::max(crack_m, greatest_step(piece, neighbour, axis, heights) + neighbour.leeway_m);
        met_m += neighbour.square.side_m;
    }
    // A neighbour that is out of the picture was judged so by the true ground.
    if (met_m < side_m)
        crack_m =
            std::max(crack_m, straying_of(piece) + piece.facts.high_m - piece.facts.drawn_high_m);
    return crack_m + piece.leeway_m;
}

void Skirts::hang(std::span<Piece> pieces, const DrawnHeights& heights, const Viewpoint& view) {
    if (view.overhead) return;
    for (const int axis : {0, 1}) {
        edges_.clear();
        for (const Piece& piece : pieces) {
            const int place = start_of(piece.square, axis);
            const int start = start_of(piece.square, 1 - axis);
            edges_.push_back({2 * place, start, &piece});
            edges_.push_back({2 * (place + piece.square.side_m) + 1, start, &piece});
        }
        std::ranges::sort(edges_, {},
                          [](const Edge& edge) { return std::pair{edge.line, edge.start}; });
        for (Piece& piece : pieces) {
            if (piece.is_hidden) continue;
            piece.skirts[axis] = skirt_of(piece, axis);
            if (piece.skirts[axis] == Skirt::None) continue;
            const float farthest_m = glm::length(glm::max(-piece.box.low, piece.box.high));
            piece.skirt_m =
                std::max(piece.skirt_m, crack_below(piece, axis, heights) +
                                            least_skirt_pixels / view.pixels_per_m(farthest_m));
        }
    }
}

}  // namespace fh::render
