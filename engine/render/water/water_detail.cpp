#include "engine/render/water/water_detail.hpp"

#include "engine/render/water/ripples.hpp"

namespace fh::render {
namespace {

/// The range grows with the camera's height above the water.
constexpr int lively_per_height = 5;
/// Rivers and lakes are small, and would put whole patches of land on the costly shader.
constexpr int sea_per_fresh_range = 6;

}  // namespace

WaterDetail::WaterDetail(const RenderSettings& settings)
    : lively_sea_m_(settings.lively_sea_m),
      swell_range_m_(settings.swell_range_m),
      swell_cell_m_(settings.swell_cell_m) {}

bool WaterDetail::is_lively(const Box& box, const PageFacts& facts, const Viewpoint& view) const {
    const float range_m = (lively_sea_m_ - lively_per_height * box.low.y) /
                          (facts.has_sea ? 1.0F : sea_per_fresh_range);
    return view.overhead || glm::length(box.nearest()) < range_m;
}

bool WaterDetail::swells(const Box& box, const PageFacts& facts, const Viewpoint& view) const {
    return facts.has_swell && !view.overhead && glm::length(box.nearest()) < swell_range_m_;
}

float WaterDetail::widest_cell_m(const Box& box, const PageFacts& facts,
                                 const Viewpoint& view) const {
    if (!swells(box, facts, view)) return std::numeric_limits<float>::infinity();
    return glm::length(box.nearest()) < swell_range_m_ / 2 ? swell_cell_m_ : 2 * swell_cell_m_;
}

std::array<std::uint32_t, 6> WaterDetail::switches(bool lively, bool sheltered) const {
    return {lively,
            static_cast<std::uint32_t>(lively_sea_m_),
            lively_per_height,
            sea_per_fresh_range,
            wavelets_side,
            sheltered};
}

}  // namespace fh::render
