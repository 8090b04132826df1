#include "engine/nav/walk_map.hpp"

namespace fh {
namespace {

constexpr std::uint64_t number_of(ChunkKey key) {
    return std::uint64_t{static_cast<std::uint32_t>(key.x)} << 32 |
           static_cast<std::uint32_t>(key.z);
}

std::vector<Region> split_into_regions(ChunkBits open) {
    std::vector<Region> regions;
    for (int z = 0; z < chunk_side; ++z) {
        while (open[z] != 0) {
            ChunkBits seed{};
            seed[z] = 1U << std::countr_zero(open[z]);
            Region& region = regions.emplace_back();
            region.tiles = flood(open, seed);
            for (std::size_t side = 0; side < sides.size(); ++side)
                region.edges[side] = edge_of(region.tiles, sides[side]);
            for (int row = z; row < chunk_side; ++row) open[row] &= ~region.tiles[row];
        }
    }
    return regions;
}

}  // namespace

void WalkMap::set_blocked(TileRect area, bool blocked) {
    area.for_each([&](Tile tile) { blocked ? obstacles_.insert(tile) : obstacles_.erase(tile); });
    forget(area);
}

void WalkMap::forget(TileRect area) {
    // A tile's footing depends on the corners that it shares with its neighbours.
    const ChunkKey first = ChunkKey::of(area.begin - Tile{1, 1});
    const ChunkKey last = ChunkKey::of(area.end - Tile{1, 1});
    for (int z = first.z; z <= last.z; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            for (Chunks& chunks : chunks_) chunks.erase(number_of({x, z}));
        }
    }
    last_open_ = nullptr;
}

void WalkMap::trim(std::size_t most_chunks) {
    if (chunks_[0].size() + chunks_[1].size() <= most_chunks) return;
    chunks_ = {};
    last_open_ = nullptr;
}

WalkMap::Chunk& WalkMap::chunk(ChunkKey key, Scale scale) {
    const auto [found, is_new] = chunks_[static_cast<int>(scale)].try_emplace(number_of(key));
    Chunk& kept = found->second;
    if (!is_new) return kept;
    kept.open = scale == Scale::Field ? open_field_tiles(land_, key) : firm_tiles(land_, key);
    if (const ChunkBits* blocked = obstacles_.find(key)) {
        for (int z = 0; z < chunk_side; ++z) kept.open[z] &= ~(*blocked)[z];
    }
    return kept;
}

const ChunkBits& WalkMap::open_tiles(ChunkKey key) {
    if (!last_open_ || key != last_key_) {
        last_key_ = key;
        last_open_ = &chunk(key, Scale::Tiles).open;
    }
    return *last_open_;
}

std::vector<Region>& WalkMap::regions(ChunkKey key, Scale scale) {
    if (scale == Scale::Field && (obstacles_.find(key) || is_edited(land_, key)))
        scale = Scale::Tiles;
    Chunk& kept = chunk(key, scale);
    if (kept.regions.empty()) kept.regions = split_into_regions(kept.open);
    return kept.regions;
}

bool WalkMap::is_clear(Point from, Point to, Fixed clearance) {
    if (from.z > to.z) std::swap(from, to);
    const auto x_at = [&](Fixed z, Fixed if_level) {
        if (from.z == to.z) return if_level;
        const std::int64_t south = std::clamp(z, from.z, to.z) - from.z;
        return static_cast<Fixed>(from.x + south * (to.x - from.x) / (to.z - from.z));
    };
    const int last_row = (to.z + clearance) >> fixed_bits;
    for (int z = (from.z - clearance) >> fixed_bits; z <= last_row; ++z) {
        const Fixed enters = x_at(z * metre - clearance, from.x);
        const Fixed leaves = x_at((z + 1) * metre + clearance, to.x);
        const int end = (std::max(enters, leaves) + clearance) >> fixed_bits;
        for (int x = (std::min(enters, leaves) - clearance) >> fixed_bits; x <= end; ++x) {
            if (!is_open({x, z})) return false;
        }
    }
    return true;
}

}  // namespace fh
