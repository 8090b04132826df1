#pragma once

#include <span>

#include "engine/content/generator_rules.hpp"
#include "engine/world/generator/watershed.hpp"

namespace fh {

/// `wet` is every sample under the water, as a column and a row.
[[nodiscard]] Lake lake_over(const Field& field, Fixed level, std::span<const Tile> wet);

/// Drains the watershed, and adds a lake to each hollow that is deep enough. One that would be too
/// large is filled only in part, and nothing flows out of it. Returns the level of the lake in each
/// block, or 0.
[[nodiscard]] std::vector<Fixed> fill_lakes(Field& field, Watershed& watershed,
                                            const WaterRules& rules);

}  // namespace fh
