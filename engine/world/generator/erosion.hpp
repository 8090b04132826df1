#pragma once

#include "engine/core/fixed.hpp"
#include "engine/world/generator/grid.hpp"

namespace fh {

/// The land that rivers leave once they cut as fast as it rises: each sample stands above its way
/// to the sea by a slope that grows with `uplift` and shrinks with the area that drains through
/// it. So valleys branch, ridges lie between them, and nothing is left without a way down.
///
/// `uplift` is negative at sea, which includes the whole border, and noise_one in the highest
/// ranges. The rivers start from the valleys of `rough`, heights of the same size. The sea is at 0.
/// Large valleys lie about a hundred times `grain` apart.
[[nodiscard]] Grid erode(const Grid& uplift, const Grid& rough, Fixed cell, Fixed grain,
                         int rounds);

}  // namespace fh
