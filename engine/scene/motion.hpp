#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <glm/vec3.hpp>

namespace fh {

/// A vertex animation texture: a row for each frame and a column for each vertex. Row 0 is the
/// model at rest.
struct Motion {
    struct Texel {
        std::array<std::uint16_t, 3> place{};  ///< In `step`s from `low`.
        std::array<std::uint8_t, 2> normal{};  ///< Folded onto an octahedron.
    };

    int columns = 0;
    glm::vec3 low{};
    glm::vec3 step{};
    std::vector<Texel> texels;

    /// Blank, and able to hold any place from `low` to `high`.
    [[nodiscard]] static Motion within(glm::vec3 low, glm::vec3 high, int columns, int rows);
    /// Several threads may fill different rows. Without `normals`, a row keeps those of row 0,
    /// which must then be filled already.
    void fill_row(int row, std::span<const glm::vec3> places, std::span<const glm::vec3> normals);

    [[nodiscard]] int rows() const {
        return columns == 0 ? 0 : static_cast<int>(texels.size() / columns);
    }
    /// No place is beyond this.
    [[nodiscard]] glm::vec3 high() const;
    [[nodiscard]] glm::vec3 place(int row, int column) const;
    [[nodiscard]] glm::vec3 normal(int row, int column) const;
};

}  // namespace fh
