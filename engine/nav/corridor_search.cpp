#include "engine/nav/corridor_search.hpp"

#include <algorithm>

namespace fh {
namespace {

/// Overrating what is left by an eighth costs little length and saves most of the nodes.
constexpr int greed_divisor = 8;

/// In 1/16 m.
std::int64_t distance(Tile a, Tile b) {
    return integer_sqrt(distance_squared(a, b) << 8);
}

/// The bit of `edge` that is nearest to where the straight way from `from` to `to` meets it.
int best_crossing(std::uint32_t edge, ChunkKey key, Tile side, Tile from, Tile to) {
    const Tile corner = tile_on_edge(key, side, 0);
    const auto in_edge_axes = [&](Tile tile) {
        const Tile offset = tile - corner;
        return side.z != 0 ? offset : Tile{offset.z, offset.x};
    };
    const Tile start = in_edge_axes(from);
    const Tile end = in_edge_axes(to);
    const std::int64_t before = std::abs(start.z);
    const std::int64_t after = std::abs(end.z) + 1;
    const auto wanted = static_cast<int>(std::clamp<std::int64_t>(
        start.x + (end.x - start.x) * before / (before + after), 0, chunk_side - 1));
    const int above = std::countr_zero(edge >> wanted);
    const int below = std::countl_zero(edge << (chunk_side - 1 - wanted));
    return above <= below ? wanted + above : wanted - below;
}

Region& region_of(WalkMap& map, Tile tile) {
    std::vector<Region>& regions = map.regions(ChunkKey::of(tile), Scale::Tiles);
    const auto found = std::ranges::find_if(
        regions, [&](const Region& region) { return has_tile(region.tiles, tile); });
    FH_ASSERT(found != regions.end());
    return *found;
}

bool is_near(ChunkKey key, Tile tile) {
    const ChunkKey other = ChunkKey::of(tile);
    return std::max(std::abs(key.x - other.x), std::abs(key.z - other.z)) <=
           exact_chunks_round_ends;
}

}  // namespace

int CorridorSearch::run(WalkMap& map, Tile from, Tile to, int budget, std::vector<Tile>& gates) {
    const auto is_worse = [](const Open& a, const Open& b) {
        return std::pair{a.estimate, b.order} > std::pair{b.estimate, a.order};
    };
    gates.clear();
    open_.clear();
    ++searches_;
    int offers = 0;
    const auto offer = [&](Region& region, Tile entry, std::int64_t cost, const Region* before) {
        const std::int64_t left = distance(entry, to);
        Region::Visit& visit = region.visit;
        if (visit.search == searches_ && visit.cost + distance(visit.entry, to) <= cost + left)
            return;
        visit = {searches_, false, cost, entry, before};
        open_.push_back({cost + left + left / greed_divisor, ++offers, &region});
        std::ranges::push_heap(open_, is_worse);
    };
    const Region* goal = &region_of(map, to);
    offer(region_of(map, from), from, 0, nullptr);

    int nodes = 0;
    while (!open_.empty() && nodes < budget) {
        std::ranges::pop_heap(open_, is_worse);
        Region& region = *open_.back().region;
        open_.pop_back();
        if (std::exchange(region.visit.closed, true)) continue;
        ++nodes;
        if (&region == goal) {
            gates.push_back(to);
            for (const Region* on = goal; on->visit.from; on = on->visit.from)
                gates.push_back(on->visit.entry);
            break;
        }
        const Tile entry = region.visit.entry;
        const ChunkKey key = ChunkKey::of(entry);
        for (std::size_t index = 0; index < sides.size(); ++index) {
            if (region.edges[index] == 0) continue;
            const Tile side = sides[index];
            const ChunkKey next{key.x + side.x, key.z + side.z};
            const bool exact = is_near(next, from) || is_near(next, to);
            for (Region& beyond : map.regions(next, exact ? Scale::Tiles : Scale::Field)) {
                const std::uint32_t shared = region.edges[index] & beyond.edges[index ^ 2];
                if (shared == 0 || (beyond.visit.search == searches_ && beyond.visit.closed))
                    continue;
                const Tile gate =
                    tile_on_edge(key, side, best_crossing(shared, key, side, entry, to)) + side;
                offer(beyond, gate, region.visit.cost + distance(entry, gate), &region);
            }
        }
    }
    return nodes;
}

}  // namespace fh
