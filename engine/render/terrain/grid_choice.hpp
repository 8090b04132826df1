#pragma once

#include <span>

#include "engine/render/terrain/piece.hpp"

namespace fh::render {

constexpr float least_thrift = 1e-3F;

/// How badly each grid would draw one piece in this view.
class GridChoice {
public:
    GridChoice(const Piece& piece, float slope, PageSize size, const Viewpoint& view,
               float pixel_error, float widest_cell_m);

    /// The coarsest grid that errs by no more than the pixel error, or whose next step would do
    /// less good for each triangle than `thrift`.
    [[nodiscard]] Grid grid(float thrift) const;
    /// That this grid adds to the frame.
    [[nodiscard]] int triangles(float thrift) const;

private:
    bool is_drawn_ = true;
    int single_cell_;                           // The stride power of one.
    int coarsest_;                              // The stride power of the coarsest grid allowed.
    std::array<float, most_strides> excess_{};  // The greatest error, in pixel errors.
    std::array<float, most_strides> gain_{};    // From halving this stride.
};

/// The least thrift that keeps all the pieces that are not hidden within so many triangles.
[[nodiscard]] float thrift_for(std::span<const GridChoice> choices, int triangles);

}  // namespace fh::render
