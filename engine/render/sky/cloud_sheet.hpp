#pragma once

#include "engine/scene/picture.hpp"

namespace fh::render {

constexpr int cloud_shapes = 8;

/// Cumulus clouds, one above another, each twice as wide as it is high. Red and green are one from
/// the side: how brightly it is lit, and a level that passes a half at its edge. Blue and alpha
/// are the same in plan, squashed to fit.
[[nodiscard]] Picture paint_cloud_sheet();

}  // namespace fh::render
