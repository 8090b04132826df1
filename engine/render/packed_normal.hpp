#pragma once

#include <array>
#include <cstdint>

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace fh::render {

/// x, y and z as 128 + 127 times each, and a spare byte.
using PackedNormal = std::array<std::uint8_t, 4>;

/// Of ground that rises by `gradient` for each metre east and south.
[[nodiscard]] inline PackedNormal packed_normal(glm::vec2 gradient) {
    const glm::vec3 bytes =
        128.5F + 127.0F * glm::normalize(glm::vec3(-gradient.x, 1, -gradient.y));
    return {static_cast<std::uint8_t>(bytes.x), static_cast<std::uint8_t>(bytes.y),
            static_cast<std::uint8_t>(bytes.z), 0};
}

}  // namespace fh::render
