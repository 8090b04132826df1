#pragma once

#include "engine/content/generator_rules.hpp"
#include "engine/world/field.hpp"

namespace fh {

/// Adds the lakes and the rivers that rain would leave on these heights, which it does not change.
void water_land(Field& field, const WaterRules& rules);

}  // namespace fh
