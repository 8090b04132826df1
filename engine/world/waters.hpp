#pragma once

#include <vector>

#include "engine/world/tile.hpp"

// Fresh water. It is kept as lines and outlines beside the field's heights, which it never
// changes: the tile function cuts the channels.
namespace fh {

/// People wade a river that is no deeper.
constexpr Fixed wading_depth = 3 * metre / 4;
constexpr Fixed widest_river = 240 * metre;
constexpr Fixed widest_valley = 160 * metre;

struct RiverPoint {
    Point at;
    Fixed level = 0;  ///< Of the water.
    Fixed half_width = 0;
    Fixed depth = 0;
    Fixed valley = 0;  ///< This far from the water's edge, the banks meet the field's own ground.

    static constexpr auto fields() {
        return std::tuple{field("at", &RiverPoint::at), field("level", &RiverPoint::level),
                          field("half_width", &RiverPoint::half_width),
                          field("depth", &RiverPoint::depth), field("valley", &RiverPoint::valley)};
    }
};

/// From a spring or a lake to the sea, a lake, another river or the world's edge.
struct River {
    std::vector<RiverPoint> course;  ///< Its levels never rise.

    static constexpr auto fields() { return std::tuple{field("course", &River::course)}; }
};

constexpr int lake_patch_bits = 3;

/// 8 by 8 cells of the field, with a bit for each, row by row.
struct LakePatch {
    int x = 0;  ///< In patches.
    int z = 0;
    std::uint64_t cells = 0;

    [[nodiscard]] static constexpr std::uint64_t bit_of(int column, int row) {
        constexpr int last = (1 << lake_patch_bits) - 1;
        return std::uint64_t{1} << ((row & last) << lake_patch_bits | (column & last));
    }
    static constexpr auto fields() {
        return std::tuple{field("x", &LakePatch::x), field("z", &LakePatch::z),
                          field("cells", &LakePatch::cells)};
    }
};

/// A lake or a pond. In its cells, whatever is not above its level is water.
struct Lake {
    Fixed level = 0;
    std::vector<LakePatch> patches;

    static constexpr auto fields() {
        return std::tuple{field("level", &Lake::level), field("patches", &Lake::patches)};
    }
};

}  // namespace fh
