#pragma once

#include "engine/world/field.hpp"

namespace fh {

/// About how many of the field's samples are above the sea, from a few of them.
[[nodiscard]] inline std::int64_t estimate_dry_samples(const Field& field) {
    constexpr int stride = 61;
    std::int64_t dry = 0;
    for (std::size_t sample = 0; sample < field.heights.size(); sample += stride)
        dry += field.heights[sample] > 0 ? stride : 0;
    return dry;
}

}  // namespace fh
