#pragma once

#include <span>

#include "engine/world/field.hpp"

namespace fh {

/// The line of a river through these points, of which it keeps only the place and the width:
/// smooth, along the floor of its valley, and winding where that is flat. Its ends stay where they
/// are, and its points are at most `step` apart before it winds.
[[nodiscard]] std::vector<RiverPoint> wind_course(const Field& field,
                                                  std::vector<RiverPoint> through, Fixed step);

}  // namespace fh
