#include "engine/nav/tile_search.hpp"

#include <algorithm>

namespace fh {
namespace {

/// The four sides first, then the diagonal that follows each.
constexpr std::array<Tile, 8> steps{sides[0],   sides[1],    sides[2],     sides[3],
                                    Tile{1, 1}, Tile{-1, 1}, Tile{-1, -1}, Tile{1, -1}};
constexpr int straight_cost = 70;
constexpr int diagonal_cost = 99;

constexpr int least_cost(Tile a, Tile b) {
    const int east = std::abs(a.x - b.x);
    const int south = std::abs(a.z - b.z);
    return std::max(east, south) * straight_cost +
           std::min(east, south) * (diagonal_cost - straight_cost);
}

}  // namespace

int TileSearch::run(WalkMap& map, TileRect window, Tile from, Tile to, std::vector<Tile>& turns) {
    FH_ASSERT(std::max(window.width(), window.depth()) <= window_side);
    FH_ASSERT(window.contains(from) && window.contains(to));
    if (nodes_.empty() || searches_ + 1 == 0) {
        nodes_.assign(window_side * window_side, {});
        searches_ = 0;
    }
    ++searches_;
    open_.clear();
    turns.clear();

    const auto index_of = [&](Tile tile) {
        return (tile.z - window.begin.z) * window_side + tile.x - window.begin.x;
    };
    const auto offer = [&](Tile tile, std::uint32_t cost, std::uint32_t step) {
        Node& node = nodes_[index_of(tile)];
        if (node.search == searches_ && node.cost <= cost) return;
        node = {searches_, cost, step, 0};
        // One number orders by estimate, then by nearness to the goal, then by place.
        const std::uint64_t left = least_cost(tile, to);
        open_.push_back((cost + left) << 32 | left << 16 | index_of(tile));
        std::ranges::push_heap(open_, std::greater{});
    };
    const auto is_open = [&](Tile tile) { return window.contains(tile) && map.is_open(tile); };
    offer(from, 0, 0);

    int visited = 0;
    while (!open_.empty()) {
        std::ranges::pop_heap(open_, std::greater{});
        const int index = static_cast<int>(open_.back() & 0xffff);
        open_.pop_back();
        Node& node = nodes_[index];
        if (node.closed) continue;
        node.closed = 1;
        ++visited;
        const Tile tile = window.begin + Tile{index % window_side, index / window_side};
        if (tile == to) break;

        std::array<bool, 4> open_sides{};
        for (int side = 0; side < 4; ++side) {
            open_sides[side] = is_open(tile + steps[side]);
            if (open_sides[side]) offer(tile + steps[side], node.cost + straight_cost, side);
        }
        for (int side = 0; side < 4; ++side) {
            const Tile corner = tile + steps[side + 4];
            if (open_sides[side] && open_sides[(side + 1) % 4] && is_open(corner))
                offer(corner, node.cost + diagonal_cost, side + 4);
        }
    }
    if (nodes_[index_of(to)].search != searches_) return visited;

    turns.push_back(to);
    for (Tile tile = to; tile != from;) {
        const unsigned step = nodes_[index_of(tile)].step;
        tile = tile - steps[step];
        if (tile != from && nodes_[index_of(tile)].step != step) turns.push_back(tile);
    }
    std::ranges::reverse(turns);
    return visited;
}

}  // namespace fh
