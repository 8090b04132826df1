#pragma once

#include <span>

#include "engine/evidence/evidence.hpp"

namespace fh::evidence {

constexpr int thumbnail_side = 480;

/// Every capture on one page, each over its name. There is a thumbnail for each, and at least one.
[[nodiscard]] Result<Picture> contact_sheet(const Evidence& evidence,
                                            std::span<const Picture> thumbnails);

}  // namespace fh::evidence
