#pragma once

#include "engine/core/function_ref.hpp"
#include "engine/world/land.hpp"

namespace fh::test {

/// A square of `samples` a side at 16 m with the base pack's rules, all of its first biome.
/// `height_m` is given each sample's place in metres.
[[nodiscard]] Land shaped_land(int samples, FunctionRef<double(int x, int z)> height_m,
                               std::uint8_t woods = 0);

/// 2 km across: sea to the west of x = 400, a plain, and cliffs to the east of x = 1600.
[[nodiscard]] Land coast_and_cliffs(std::uint8_t woods = 120);

}  // namespace fh::test
