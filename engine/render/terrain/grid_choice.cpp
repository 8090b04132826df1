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
constexpr float least_thrift = 1e-3F;
constexpr float most_thrift = 1e3F;

/// With two skirts.
constexpr int triangles_of(int cells_power) {
    const int cells = 1 << cells_power;
    return 2 * cells * (cells + 2);
}

}  // namespace

GridChoice::GridChoice(const Quadtree::Patch& patch, const PageFacts& facts, PageSize size,
                       const Viewpoint& view, float pixel_error, float widest_cell_m)
    : single_cell_(std::countr_zero(static_cast<unsigned>(size.cells())) -
                   (patch.quadrant == Quadtree::whole ? 0 : 1)),
      coarsest_(single_cell_) {
    const glm::vec3 extent = patch.box.high - patch.box.low;
    while (coarsest_ > 0 &&
           std::max(extent.x, extent.z) > widest_cell_m * (1 << (single_cell_ - coarsest_)))
        --coarsest_;
    if (view.overhead) return;  // Heights cannot be seen.
    const float nearest_m = glm::length(patch.box.nearest());
    const float usual_m = (nearest_m + glm::length(patch.box.low + patch.box.high) / 2) / 2;
    // Errors show along outlines and shores, whose length goes with the patch's width in sight.
    const glm::vec4 cover = view.cover_of(patch.box);
    const float width =
        (cover.z - cover.x) * (patch.has_water && facts.slope < steepest_shore ? shore_weight : 1);
    for (int power = 1; power <= coarsest_; ++power) {
        const auto [greatest_m, typical_m] = facts.errors[power];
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

float thrift_for(std::span<const GridChoice> choices, int triangles) {
    const auto fits = [&](float thrift) {
        int total = 0;
        for (const GridChoice& choice : choices)
            total += triangles_of(choice.grid(thrift).cells_power);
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
