#pragma once

#include "engine/scene/figure_model.hpp"

namespace fh {

/// The surface of one level at one moment as Wavefront OBJ: places, normals and triangles.
[[nodiscard]] std::string obj_of(const FigureModel& model, int level, Moment moment);

/// How many vertices these triangles use.
[[nodiscard]] int count_vertices(const FigureModel& model,
                                 std::span<const std::uint32_t> triangles);

}  // namespace fh
