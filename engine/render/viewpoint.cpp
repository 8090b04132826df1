#include "engine/render/viewpoint.hpp"

#include <algorithm>

namespace fh::render {

Viewpoint::Viewpoint(const Camera& seen_by, Size scene_size)
    : camera(seen_by),
      axes(axes_of(seen_by)),
      size(scene_size),
      overhead(seen_by.projection == Projection::Overhead),
      pixels_at_one_m(pixels_per_metre(seen_by, scene_size.height, 1)),
      half_extent(glm::vec2(scene_size.width, scene_size.height) / (2 * pixels_at_one_m)) {
    const auto side = [&](glm::vec3 inwards, float half) {
        return overhead ? glm::vec4(inwards, half)
                        : glm::vec4(glm::normalize(inwards + axes.forward * half), 0);
    };
    sides_ = {side(axes.right, half_extent.x), side(-axes.right, half_extent.x),
              side(axes.up, half_extent.y), side(-axes.up, half_extent.y)};
}

bool Viewpoint::sees(const Box& box) const {
    const auto reaches = [&](glm::vec4 plane) {
        const glm::vec3 normal(plane);
        const glm::vec3 farthest = glm::max(box.low * normal, box.high * normal);
        return farthest.x + farthest.y + farthest.z + plane.w >= 0;
    };
    const glm::vec3 nearest = box.nearest();
    return glm::dot(nearest, nearest) <= reach_m * reach_m &&
           std::ranges::all_of(sides_, reaches) && (overhead || reaches({axes.forward, 0}));
}

glm::vec4 Viewpoint::cover_of(const Box& box) const {
    glm::vec2 from(1);
    glm::vec2 to(-1);
    for (int index = 0; index < 8; ++index) {
        const glm::vec3 corner =
            glm::mix(box.low, box.high, glm::bvec3(index & 1, index & 2, index & 4));
        const float depth = overhead ? 1 : glm::dot(corner, axes.forward);
        if (depth < near_m) return {-1, -1, 1, 1};
        const glm::vec2 point =
            glm::vec2(glm::dot(corner, axes.right), -glm::dot(corner, axes.up)) /
            (half_extent * depth);
        from = glm::min(from, point);
        to = glm::max(to, point);
    }
    return glm::clamp(glm::vec4(from, to), -1.0F, 1.0F);
}

}  // namespace fh::render
