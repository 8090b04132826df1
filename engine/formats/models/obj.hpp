#pragma once

#include "engine/scene/figure_model.hpp"

namespace fh {

/// The surface of one level at one moment as Wavefront OBJ: places, normals and triangles.
[[nodiscard]] std::string obj_of(const FigureModel& model, int level, Moment moment);

}  // namespace fh
