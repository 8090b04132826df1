#include "engine/scene/motion.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "engine/core/result.hpp"

namespace fh {
namespace {

constexpr float most_steps = 65'535;
/// As place_figure.glsl reads a normal's bytes.
constexpr float normal_steps = 127;
constexpr float tiny = 1e-20F;

/// Turns the lower half of the octahedron out over the corners of the square, or back.
glm::vec2 folded(glm::vec2 point) {
    return {std::copysign(1 - std::abs(point.y), point.x),
            std::copysign(1 - std::abs(point.x), point.y)};
}

std::array<std::uint8_t, 2> packed(glm::vec3 normal) {
    const glm::vec2 point = glm::vec2(normal.x, normal.z) /
                            (std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z) + tiny);
    const glm::vec2 bytes = (normal.y < 0 ? folded(point) : point) * normal_steps + 127.5F;
    return {static_cast<std::uint8_t>(bytes.x), static_cast<std::uint8_t>(bytes.y)};
}

}  // namespace

Motion Motion::within(glm::vec3 low, glm::vec3 high, int columns, int rows) {
    return {columns, low, glm::max((high - low) / most_steps, tiny),
            std::vector<Texel>(std::size_t(columns) * rows)};
}

void Motion::fill_row(int row, std::span<const glm::vec3> places,
                      std::span<const glm::vec3> normals) {
    FH_ASSERT(std::ssize(places) == columns && row < rows());
    const glm::vec3 steps_per_m = 1.0F / step;
    Texel* filled = texels.data() + std::size_t(row) * columns;
    for (int column = 0; column < columns; ++column) {
        const glm::vec3 steps =
            glm::clamp((places[column] - low) * steps_per_m + 0.5F, 0.0F, most_steps);
        filled[column] = {{static_cast<std::uint16_t>(steps.x), static_cast<std::uint16_t>(steps.y),
                           static_cast<std::uint16_t>(steps.z)},
                          normals.empty() ? texels[column].normal : packed(normals[column])};
    }
}

glm::vec3 Motion::high() const {
    return low + step * most_steps;
}

glm::vec3 Motion::place(int row, int column) const {
    const auto& [x, y, z] = texels[std::size_t(row) * columns + column].place;
    return low + glm::vec3(x, y, z) * step;
}

glm::vec3 Motion::normal(int row, int column) const {
    const auto& [x, z] = texels[std::size_t(row) * columns + column].normal;
    glm::vec2 point = glm::vec2(x, z) / normal_steps - 1.0F;
    const float up = 1 - std::abs(point.x) - std::abs(point.y);
    if (up < 0) point = folded(point);
    return glm::normalize(glm::vec3(point.x, up, point.y));
}

}  // namespace fh
