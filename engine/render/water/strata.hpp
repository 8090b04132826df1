#pragma once

#include <vector>

#include "engine/render/land_looks.hpp"

namespace fh::render {

constexpr int strata_side = 256;
constexpr int strata_mips = 6;

/// Beds of the rules' own rock, earth, gravel and sand, one over another. It tiles, and its first
/// rows are earth. Alpha is the grain of the rock. Each mip follows the last.
[[nodiscard]] std::vector<Colour> paint_strata(const TerrainRules& rules, const LandLooks& looks);

}  // namespace fh::render
