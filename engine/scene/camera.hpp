#pragma once

#include <optional>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "engine/scene/picture.hpp"

namespace fh {

enum class Projection {
    Perspective,
    Overhead,  ///< Straight down and without perspective; `pitch_deg` is ignored.
};

/// Metres: x east, y above the sea, z south. Places are doubles, so the far corner of the world
/// is as steady as its origin; everything is drawn relative to `position`.
struct Camera {
    glm::dvec3 position{};
    float yaw_deg = 0;    ///< Clockwise from north.
    float pitch_deg = 0;  ///< Negative looks down.
    Projection projection = Projection::Perspective;
    float fov_deg = 45;  ///< Vertical; for Perspective.
    float span_m = 60;   ///< From the top of the picture to the bottom; for Overhead.
};

constexpr float usual_fov_deg = 45;

/// As `--camera` gives it. A view from overhead looks straight down on (x, z), and spans what a
/// perspective camera would from that height.
struct ExactCamera {
    double x = 0;
    double above_m = 0;  ///< Over the ground or water beneath.
    double z = 0;
    float yaw_deg = 0;
    float pitch_deg = 0;
};

struct CameraAxes {
    glm::vec3 right;
    glm::vec3 up;
    glm::vec3 forward;
};

struct Ray {
    glm::dvec3 origin{};
    glm::dvec3 direction{};  ///< Of length 1.

    [[nodiscard]] glm::dvec3 at(double distance) const { return origin + direction * distance; }
};

[[nodiscard]] CameraAxes axes_of(const Camera& camera);

/// How many pixels a metre covers at this distance, in a picture of this height.
[[nodiscard]] float pixels_per_metre(const Camera& camera, int picture_height, float distance_m);

/// `pixel` is from the top left of a picture of this size.
[[nodiscard]] Ray ray_through(const Camera& camera, Size size, glm::vec2 pixel);
/// Nothing for a place behind the camera.
[[nodiscard]] std::optional<glm::vec2> pixel_of(const Camera& camera, Size size, glm::dvec3 place);

}  // namespace fh
