#include "engine/scene/camera.hpp"

#include <cmath>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace fh {
namespace {

glm::vec2 middle_of(Size size) {
    return glm::vec2(size.width, size.height) / 2.0F;
}

}  // namespace

CameraAxes axes_of(const Camera& camera) {
    const float yaw = glm::radians(camera.yaw_deg);
    const glm::vec3 ahead{std::sin(yaw), 0, -std::cos(yaw)};
    const glm::vec3 right{std::cos(yaw), 0, std::sin(yaw)};
    if (camera.projection == Projection::Overhead) return {right, ahead, {0, -1, 0}};
    const float pitch = glm::radians(camera.pitch_deg);
    const glm::vec3 forward = ahead * std::cos(pitch) + glm::vec3(0, std::sin(pitch), 0);
    return {right, glm::cross(right, forward), forward};
}

float pixels_per_metre(const Camera& camera, int picture_height, float distance_m) {
    const float span_m = camera.projection == Projection::Overhead
                             ? camera.span_m
                             : 2 * distance_m * std::tan(glm::radians(camera.fov_deg) / 2);
    return static_cast<float>(picture_height) / span_m;
}

Ray ray_through(const Camera& camera, Size size, glm::vec2 pixel) {
    const CameraAxes axes = axes_of(camera);
    const glm::vec2 offset = (pixel - middle_of(size)) / pixels_per_metre(camera, size.height, 1);
    const glm::dvec3 aside = axes.right * offset.x - axes.up * offset.y;
    if (camera.projection == Projection::Overhead) return {camera.position + aside, axes.forward};
    return {camera.position, glm::normalize(glm::dvec3(axes.forward) + aside)};
}

std::optional<glm::vec2> pixel_of(const Camera& camera, Size size, glm::dvec3 place) {
    const CameraAxes axes = axes_of(camera);
    const glm::vec3 offset = place - camera.position;
    const float depth = glm::dot(offset, axes.forward);
    if (camera.projection == Projection::Perspective && depth <= 0) return std::nullopt;
    const glm::vec2 aside{glm::dot(offset, axes.right), -glm::dot(offset, axes.up)};
    return middle_of(size) + aside * pixels_per_metre(camera, size.height, depth);
}

}  // namespace fh
