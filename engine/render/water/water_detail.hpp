#pragma once

#include "engine/render/settings.hpp"
#include "engine/render/terrain/page.hpp"
#include "engine/render/viewpoint.hpp"

namespace fh::render {

/// No crest stands higher than this above the sea's level, and no trough lies lower.
constexpr float swell_height_m = 2.2F;

/// How near water must be for its surface to move.
class WaterDetail {
public:
    explicit WaterDetail(const RenderSettings& settings);

    /// Whether any of a patch's water has ripples or foam.
    [[nodiscard]] bool is_lively(const Box& box, const PageFacts& facts,
                                 const Viewpoint& view) const;
    /// Whether the swell moves any of its vertices.
    [[nodiscard]] bool swells(const Box& box, const PageFacts& facts, const Viewpoint& view) const;
    /// The widest cell that carries the swell over a patch. Infinite where there is none.
    [[nodiscard]] float widest_cell_m(const Box& box, const PageFacts& facts,
                                      const Viewpoint& view) const;

    /// That of swell.glsl.
    [[nodiscard]] std::uint32_t swell_switch() const { return std::uint32_t(swell_range_m_); }
    /// Those of water.glsl, which follow it.
    [[nodiscard]] std::array<std::uint32_t, 6> switches(bool lively, bool sheltered) const;

private:
    float lively_sea_m_;
    float swell_range_m_;
    float swell_cell_m_;
};

}  // namespace fh::render
