#pragma once

#include <cstdint>
#include <vector>

#include <glm/vec2.hpp>

#include "engine/scene/picture.hpp"

namespace fh::render {

/// Where clouds are: one to a cell of a lattice that repeats. As the cover grows they appear one
/// after another, and swell. Lengths are in cells. The last to appear are those round the origin.
class CloudField {
public:
    static constexpr int side = 16;

    struct Cloud {
        glm::vec2 in_cell{};
        float appears_at = 0;  ///< A cover.
        float full_radius = 0;
        std::uint32_t chance = 0;  ///< Random bits.

        /// 0 until it appears.
        [[nodiscard]] float radius_at(float cover) const;
    };

    CloudField();

    [[nodiscard]] const Cloud& at(int column, int row) const {
        return clouds_[(row & (side - 1)) * side + (column & (side - 1))];
    }
    /// For each place of one repeat, the cover at which a cloud first lies over it.
    [[nodiscard]] std::vector<std::uint8_t> map_covers(int texels) const;

private:
    std::vector<Cloud> clouds_;
};

}  // namespace fh::render
