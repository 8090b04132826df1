#pragma once

#include <algorithm>
#include <bit>

#include "engine/render/terrain/counts.hpp"
#include "engine/world/tile.hpp"

namespace fh::render {

constexpr int active_region_m = 12'000;
/// The rings are measured from the square of this side, on the world's grid, that holds the camera.
constexpr int anchor_side_m = 1024;

/// 0 for the active region, which takes every node that comes within its reach, and then 1 to
/// `horizon_rings`, each of which reaches twice as far as the last. The outermost has no end. Rings
/// are made of whole nodes, so they are locked to the world, and no strip has two owners or none.
[[nodiscard]] constexpr int ring_of(TileRect node, Tile camera) {
    const auto gap = [](int begin, int end, int along) {
        const int anchor = along & -anchor_side_m;
        return std::max({begin - (anchor + anchor_side_m), anchor - end, 0});
    };
    const unsigned away_m =
        std::max(gap(node.begin.x, node.end.x, camera.x), gap(node.begin.z, node.end.z, camera.z));
    return std::min<int>(std::bit_width(away_m / active_region_m), horizon_rings);
}

}  // namespace fh::render
