#pragma once

#include "engine/formats/models/full_size.hpp"
#include "engine/formats/models/model_picture.hpp"

namespace fh::models {

using Indices = std::vector<std::uint32_t>;

/// A place on the surface with one paint and one normal.
struct Corner {
    Origin origin;
    std::uint32_t point = 0;
    std::uint32_t wedge = 0;  ///< Shared by the corners of a point that differ only in normal.
    /// As at full size, but for `position`.
    Vertex vertex;
    float angle = 0;           ///< That its triangles fill round it.
    bool is_mirrored = false;  ///< If so, its triangles and its normal are turned over.
    bool has_back = false;
    bool is_outlined = false;
};

/// A model's pieces as one welded mesh.
struct Surface {
    /// One for all the vertices that are together in every pose.
    std::vector<Origin> points;
    std::vector<Corner> corners;
    Indices triangles;  ///< Of corners, anticlockwise from outside.
};

[[nodiscard]] Surface weld(const SourceModel& source, const ModelPicture& picture,
                           const FullPose& full);

/// For each of `count` items, the least item that it is joined to through the triangles, whose
/// corners are items.
[[nodiscard]] Indices islands_of(const Indices& triangles, std::size_t count);

/// The `point` or the `wedge` of each corner of these triangles.
[[nodiscard]] Indices ids_of(const Surface& surface, const Indices& triangles,
                             std::uint32_t Corner::* id);

}  // namespace fh::models
