#pragma once

#include "game/art/creatures/anatomy.hpp"

namespace fh::game {

constexpr Size coat_size{128, 62};

/// The faces of a box. Its two flanks share one patch of the coat.
enum class Side : std::uint8_t { Flank, Upper, Lower, Last, First };
constexpr int side_count = 5;

/// One face of a box. Its patch's columns run from the first two corners' left to their right, and
/// its rows from those to the other two.
struct Facet {
    Side side = Side::Flank;
    std::array<glm::vec3, 4> corners{};
    glm::vec3 normal{};
};

/// The flank comes twice, the left one first; a rooted box has no first end.
[[nodiscard]] std::vector<Facet> facets_of(const Block& block);

/// Where each box's faces lie in the coat, by box and by Side.
using CoatLayout = std::vector<std::array<PixelRect, side_count>>;

/// As fine as will fit, and finer on the head.
[[nodiscard]] CoatLayout lay_out_coat(const Anatomy& anatomy);

[[nodiscard]] Picture paint_coat(const Traits& traits, const Anatomy& anatomy,
                                 const CoatLayout& layout, std::uint32_t seed);

}  // namespace fh::game
