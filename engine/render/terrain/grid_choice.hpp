#pragma once

#include <span>

#include "engine/render/terrain/quadtree.hpp"

namespace fh::render {

struct Grid {
    int cells_power = 0;   ///< 2^this cells a side.
    int stride_power = 0;  ///< Each 2^this samples of the page wide.
    float morph = 0;       ///< How far it has slid towards the next coarser grid.
};

/// How badly each grid would draw one patch in this view.
class GridChoice {
public:
    GridChoice(const Quadtree::Patch& patch, const PageFacts& facts, PageSize size,
               const Viewpoint& view, float pixel_error, float widest_cell_m);

    /// The coarsest grid that errs by no more than the pixel error, or whose next step would do
    /// less good for each triangle than `thrift`.
    [[nodiscard]] Grid grid(float thrift) const;

private:
    int single_cell_;                           // The stride power of one.
    int coarsest_;                              // The stride power of the coarsest grid allowed.
    std::array<float, most_strides> excess_{};  // The greatest error, in pixel errors.
    std::array<float, most_strides> gain_{};    // From halving this stride.
};

/// The least thrift that keeps all the patches within so many triangles.
[[nodiscard]] float thrift_for(std::span<const GridChoice> choices, int triangles);

}  // namespace fh::render
