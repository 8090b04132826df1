#pragma once

#include <optional>

#include "engine/scene/camera.hpp"
#include "engine/world/land.hpp"

namespace fh {

/// The height of the ground, or of the water over it, in metres.
[[nodiscard]] double surface_height(LandReader& land, double x, double z);

/// How far along the ray it first meets the ground or the water.
[[nodiscard]] std::optional<double> hit_surface(const Land& land, const Ray& ray);

/// How far along the ray it enters the upright box; 0 if it starts inside.
[[nodiscard]] std::optional<double> hit_box(const Ray& ray, glm::dvec3 low, glm::dvec3 high);

}  // namespace fh
