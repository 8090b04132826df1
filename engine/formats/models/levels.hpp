#pragma once

#include "engine/formats/models/level_error.hpp"

namespace fh::models {

struct Level {
    Indices triangles;  ///< Of corners.
    float error = 0;    ///< As a Gauge measures it.
};

/// The finest first, which is the whole surface unless that has more than `most_triangles`. Adds
/// corners to the surface where a triangle would otherwise span two parts of the picture. `poses`
/// are as for a Gauge. Each simplified level has a greater error than the one before.
[[nodiscard]] Result<std::vector<Level>> make_levels(Surface& surface,
                                                     std::span<const Places> poses,
                                                     std::optional<int> most_triangles);

}  // namespace fh::models
