#pragma once

#include "engine/art/shapes.hpp"
#include "engine/scene/scene.hpp"

namespace fh::game {

/// Round the model's vertices in this pose, or round an even spread of about `most` of them.
[[nodiscard]] Bounds bounds_in_pose(const FigureModel& model, const FigurePose& pose,
                                    std::size_t most);
/// With the pieces that it wears, in metres from its feet, before it is turned.
[[nodiscard]] Bounds bounds_of_figure(const Artwork& artwork, const Figure& figure);
[[nodiscard]] Bounds joined(const Bounds& a, const Bounds& b);

/// Where the camera shows the place that is this many metres from a figure's feet, along the
/// figure's own axes. From overhead, a figure's cards lean up the picture.
[[nodiscard]] glm::dvec3 place_on(const Figure& figure, const FigureModel& model,
                                  const Camera& camera, glm::vec3 metres);

}  // namespace fh::game
