#pragma once

#include <cstdint>

#include "engine/world/tile.hpp"

namespace fh::render {

/// A square of the terrain's quadtree, locked to the world. Its page has 16 texels a metre at
/// level 0, and half as many at each level above.
struct NodeKey {
    std::uint8_t face = 0;  ///< Of a cube; flat land is all on face 0.
    std::uint8_t level = 0;
    std::int32_t side_m = 0;
    Tile corner;  ///< The north-west one.

    /// Bit 0 of `quadrant` is east, and bit 1 is south.
    [[nodiscard]] constexpr NodeKey child(int quadrant) const {
        const int half = side_m / 2;
        return {face, static_cast<std::uint8_t>(level - 1), half,
                corner + Tile{(quadrant & 1) * half, (quadrant >> 1) * half}};
    }
    [[nodiscard]] constexpr TileRect tiles() const {
        return {corner, corner + Tile{side_m, side_m}};
    }
    [[nodiscard]] constexpr float texel_m() const { return static_cast<float>(1 << level) / 16; }

    friend constexpr bool operator==(const NodeKey&, const NodeKey&) = default;
};

}  // namespace fh::render
