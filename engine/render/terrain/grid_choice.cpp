#include "engine/render/terrain/grid_choice.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace fh::render {
namespace {

/// A grid starts to slide towards the next coarser one when that is this far from being chosen.
constexpr float morph_from = 1.4F;
/// Water that runs uphill is noticed far sooner than a hill of the wrong shape.
constexpr float shore_weight = 6;
constexpr float steepest_shore = 0.15F;
/// Nothing shows a blunt peak so well as the sky behind it.
constexpr float skyline_weight = 6;
constexpr float most_thrift = 1e3F;

/// With two skirts.
constexpr int triangles_of(int cells_power) {
    const int cells = 1 << cells_power;
    return 2 * cells * (cells + 2);
}

}  // namespace

GridChoice::GridChoice(const Piece& piece, float slope, PageSize size, const Viewpoint& view,
                       float pixel_error, float widest_cell_m)
    : single_cell_(std::countr_zero(static_cast<unsigned>(size.cells())) -
                   (piece.quadrant == Quadtree::whole ? 0 : 1)),
      coarsest_(single_cell_) {
    const glm::vec3 extent = piece.box.high - piece.box.low;
    while (coarsest_ > 0 &&
           std::max(extent.x, extent.z) > widest_cell_m * (1 << (single_cell_ - coarsest_)))
        --coarsest_;
    if (view.overhead) return;  // Heights cannot be seen.
    const float nearest_m = glm::length(piece.box.nearest());
    const float usual_m = (nearest_m + glm::length(piece.box.low + piece.box.high) / 2) / 2;
    // Errors show along outlines and shores, whose length goes with the piece's width in sight.
    const glm::vec4 cover = view.cover_of(piece.box);
    is_drawn_ = !piece.is_hidden && cover.z > cover.x && cover.w > cover.y;
    const bool has_shore = piece.facts.has_water && slope < steepest_shore;
    const float width =
        std::max(cover.z - cover.x, 0.0F) *
        std::max(has_shore ? shore_weight : 1, piece.on_skyline ? skyline_weight : 1);
    for (int power = 1; power <= coarsest_; ++power) {
        const auto [greatest_m, typical_m] = piece.facts.errors[power];
        excess_[power] = greatest_m * view.pixels_per_m(nearest_m) / pixel_error;
        gain_[power] = typical_m * view.pixels_per_m(usual_m) *
                       std::sqrt(width / triangles_of(single_cell_ - power + 1));
    }
}

Grid GridChoice::grid(float thrift) const {
    const auto need = [&](int power) { return std::min(excess_[power], gain_[power] / thrift); };
    int power = coarsest_;
    while (power > 0 && need(power) > 1) --power;
    const float coarser = power < coarsest_ ? need(power + 1) : morph_from;
    return {single_cell_ - power, power, std::max((morph_from - coarser) / (morph_from - 1), 0.0F)};
}

int GridChoice::triangles(float thrift) const {
    return is_drawn_ ? triangles_of(grid(thrift).cells_power) : 0;
}

float thrift_for(std::span<const GridChoice> choices, int triangles) {
    const auto fits = [&](float thrift) {
        int total = 0;
        for (const GridChoice& choice : choices) total += choice.triangles(thrift);
        return total <= triangles;
    };
    float low = least_thrift;
    if (fits(low)) return low;
    float high = most_thrift;
    for (int halving = 0; halving < 12; ++halving) {
        const float middle = std::sqrt(low * high);
        (fits(middle) ? high : low) = middle;
    }
    return high;
}

}  // namespace fh::render
