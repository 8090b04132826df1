#pragma once

#include <array>
#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include "engine/scene/camera.hpp"

namespace fh::render {

constexpr float near_m = 0.2F;

/// Upright, in metres from the camera.
struct Box {
    glm::vec3 low{};
    glm::vec3 high{};

    [[nodiscard]] static Box around(glm::vec3 middle, float reach) {
        return {middle - reach, middle + reach};
    }
    /// The point of it that is nearest the camera.
    [[nodiscard]] glm::vec3 nearest() const { return glm::clamp(glm::vec3(0), low, high); }
};

/// A camera and the size of its picture: what is in sight, and how large it looks.
class Viewpoint {
public:
    Viewpoint(const Camera& seen_by, Size scene_size);

    [[nodiscard]] glm::vec3 relative(glm::dvec3 place) const { return place - camera.position; }
    [[nodiscard]] float pixels_per_m(float distance_m) const {
        return overhead ? pixels_at_one_m : pixels_at_one_m / glm::max(distance_m, near_m);
    }

    /// These may also pass something just outside a corner of the picture.
    [[nodiscard]] bool sees(const Box& box) const;
    [[nodiscard]] bool sees(glm::vec3 middle, float radius_m) const {
        bool inside = glm::dot(middle, middle) <= (reach_m + radius_m) * (reach_m + radius_m);
        for (const glm::vec4& side : sides_)
            inside &= glm::dot(glm::vec3(side), middle) + side.w >= -radius_m;
        return inside;
    }

    /// The part of the picture that the box may cover, from -1 to 1: left, top, right, bottom.
    [[nodiscard]] glm::vec4 cover_of(const Box& box) const;

    Camera camera;
    CameraAxes axes;
    Size size;
    bool overhead;
    float pixels_at_one_m;
    glm::vec2 half_extent;  ///< Of the picture in metres, at one metre's distance.
    float reach_m = std::numeric_limits<float>::infinity();  ///< It sees nothing beyond.

private:
    std::array<glm::vec4, 4> sides_{};  // Facing inwards.
};

}  // namespace fh::render
