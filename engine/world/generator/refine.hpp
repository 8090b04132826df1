#pragma once

#include "engine/world/field.hpp"
#include "engine/world/generator/grid.hpp"

namespace fh {

/// Fills `field`'s heights from `coarse`, which has `factor` times fewer samples a side, and adds
/// what that is too coarse to hold: bends, gullies, knolls, and bluffs along the shore.
void refine(const Grid& coarse, int factor, Field& field);

}  // namespace fh
