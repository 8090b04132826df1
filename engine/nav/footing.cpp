#include "engine/nav/footing.hpp"

#include <map>

namespace fh {
namespace {

constexpr int last = chunk_side - 1;

/// Spreads each seed along its run of open bits, both ways.
constexpr std::uint32_t fill_runs(std::uint32_t open, std::uint32_t seeds) {
    std::uint32_t east = open;
    std::uint32_t west = open;
    for (int shift = 1; shift < chunk_side; shift *= 2) {
        seeds |= (east & (seeds << shift)) | (west & (seeds >> shift));
        east &= east << shift;
        west &= west >> shift;
    }
    return seeds;
}

ChunkBits tiles_in_circle(ChunkKey key, Tile centre, int radius) {
    ChunkBits bits{};
    const Tile corner = key.tiles().begin;
    for (int z = 0; z < chunk_side; ++z) {
        const std::int64_t south = corner.z + z - centre.z;
        if (std::abs(south) > radius) continue;
        const auto half = static_cast<int>(integer_sqrt(radius * radius - south * south));
        const int begin = std::clamp(centre.x - half - corner.x, 0, chunk_side);
        const int end = std::clamp(centre.x + half + 1 - corner.x, 0, chunk_side);
        bits[z] = static_cast<std::uint32_t>((1ULL << end) - (1ULL << begin));
    }
    return bits;
}

/// Those of `walkable` that are not waded.
ChunkBits without_fords(const Land& land, ChunkKey key, ChunkBits walkable) {
    bool has_river = false;
    land.geography->waters().for_each_reach(key.tiles().grown(1),
                                            [&](const RiverReach&) { has_river = true; });
    if (!has_river) return walkable;
    ChunkBits dry{};
    LandReader reader(land);
    TileSet::for_each_in(key, walkable, [&](Tile tile) {
        if (reader.footing(tile) == Footing::Firm) add_tile(dry, tile);
    });
    return dry;
}

TileSet without_fords(const Land& land, const TileSet& walkable) {
    TileSet dry;
    for (const auto& [key, rows] : walkable.chunks())
        dry.insert(key, without_fords(land, key, rows));
    return dry;
}

/// The walkable tiles of a circle that are joined to its middle.
TileSet joined_to(const Land& land, Tile origin, int radius) {
    std::map<ChunkKey, ChunkBits> unreached;
    std::vector<TileSet::Chunk> fronts{{ChunkKey::of(origin)}};
    add_tile(fronts.front().rows, origin);
    TileSet joined;
    while (!fronts.empty()) {
        const auto [key, seeds] = fronts.back();
        fronts.pop_back();
        const auto [found, is_new] = unreached.try_emplace(key);
        ChunkBits& open = found->second;
        if (is_new) {
            const ChunkBits firm = firm_tiles(land, key);
            open = tiles_in_circle(key, origin, radius);
            for (int z = 0; z < chunk_side; ++z) open[z] &= firm[z];
        }
        const ChunkBits filled = flood(open, seeds);
        joined.insert(key, filled);
        for (int z = 0; z < chunk_side; ++z) open[z] &= ~filled[z];
        for (const Tile side : sides) {
            std::uint32_t edge = edge_of(filled, side);
            if (edge != 0) fronts.push_back({{key.x + side.x, key.z + side.z}});
            for (; edge != 0; edge &= edge - 1)
                add_tile(fronts.back().rows,
                         tile_on_edge(key, side, std::countr_zero(edge)) + side);
        }
    }
    return joined;
}

/// Those of `open`, which lie within `radius` of `origin`, that are at most `steps` from it.
TileSet within_walk(const TileSet& open, Tile origin, int radius, int steps) {
    enum class Mark : std::uint8_t { Shut, Open, Reached };
    const TileRect square = TileRect::spanning(origin, origin).grown(radius + 1);
    const int width = square.width();
    const auto index_of = [&](Tile tile) {
        return (tile.z - square.begin.z) * width + tile.x - square.begin.x;
    };
    std::vector<Mark> marks(static_cast<std::size_t>(width) * width);
    for (const auto& [key, rows] : open.chunks())
        TileSet::for_each_in(key, rows, [&](Tile tile) { marks[index_of(tile)] = Mark::Open; });

    std::vector<int> front;
    std::vector<int> next;
    const auto enter = [&](int index) {
        if (marks[index] != Mark::Open) return;
        marks[index] = Mark::Reached;
        next.push_back(index);
    };
    enter(index_of(origin));
    for (int step = 0; step < steps && !next.empty(); ++step) {
        front.swap(next);
        next.clear();
        for (const int here : front) {
            for (const int side : {1, width, -1, -width}) enter(here + side);
            // Taking corners on every other step spreads an octagon, which is nearly a circle.
            if (step % 2 == 0) continue;
            for (const int east : {1, -1}) {
                for (const int south : {width, -width}) {
                    if (marks[here + east] != Mark::Shut && marks[here + south] != Mark::Shut)
                        enter(here + east + south);
                }
            }
        }
    }

    TileSet near;
    for (const auto& [key, rows] : open.chunks()) {
        ChunkBits reached{};
        TileSet::for_each_in(key, rows, [&](Tile tile) {
            if (marks[index_of(tile)] == Mark::Reached) add_tile(reached, tile);
        });
        near.insert(key, reached);
    }
    return near;
}

}  // namespace

bool is_edited(const Land& land, ChunkKey key) {
    return land.edits.find(key) || land.edits.find({key.x + 1, key.z}) ||
           land.edits.find({key.x, key.z + 1}) || land.edits.find({key.x + 1, key.z + 1});
}

ChunkBits open_field_tiles(const Land& land, ChunkKey key) {
    LandReader reader(land);
    const auto cell_of = [&](int along) {
        return static_cast<int>(
            floor_divide<std::int64_t>(std::int64_t{along} * metre, land.field().cell));
    };
    const Tile corner = key.tiles().begin;
    std::array<int, chunk_side + 1> columns{};
    for (int x = 0; x <= chunk_side; ++x) columns[x] = cell_of(corner.x + x);
    const auto open_corners = [&](int row) {
        std::uint64_t corners = 0;
        bool open = false;
        for (int x = 0; x <= chunk_side; ++x) {
            if (x == 0 || columns[x] != columns[x - 1]) open = reader.is_open_cell(columns[x], row);
            corners |= std::uint64_t{open} << x;
        }
        return corners;
    };

    ChunkBits bits{};
    int row = cell_of(corner.z);
    std::uint64_t north = open_corners(row);
    for (int z = 0; z < chunk_side; ++z) {
        const int next_row = cell_of(corner.z + z + 1);
        const std::uint64_t south = next_row == row ? north : open_corners(next_row);
        bits[z] = static_cast<std::uint32_t>(north & north >> 1 & south & south >> 1);
        north = south;
        row = next_row;
    }
    return bits;
}

ChunkBits firm_tiles(const Land& land, ChunkKey key) {
    ChunkBits bits = is_edited(land, key) ? ChunkBits{} : open_field_tiles(land, key);
    ChunkBits doubtful{};
    for (int z = 0; z < chunk_side; ++z) doubtful[z] = ~bits[z];
    LandReader reader(land);
    TileSet::for_each_in(key, doubtful, [&](Tile tile) {
        if (is_walkable(reader.footing(tile))) add_tile(bits, tile);
    });
    return bits;
}

ChunkBits flood(const ChunkBits& open, const ChunkBits& seeds) {
    ChunkBits filled{};
    for (bool grew = true; grew;) {
        grew = false;
        const auto spread = [&](int z, std::uint32_t from) {
            if ((from & open[z] & ~filled[z]) == 0) return;
            filled[z] |= fill_runs(open[z], from & open[z]);
            grew = true;
        };
        for (int z = 0; z <= last; ++z) spread(z, seeds[z] | (z > 0 ? filled[z - 1] : 0));
        for (int z = last - 1; z >= 0; --z) spread(z, filled[z + 1]);
    }
    return filled;
}

std::uint32_t edge_of(const ChunkBits& bits, Tile side) {
    if (side.z != 0) return bits[side.z > 0 ? last : 0];
    std::uint32_t edge = 0;
    for (int z = 0; z < chunk_side; ++z) edge |= (bits[z] >> (side.x > 0 ? last : 0) & 1) << z;
    return edge;
}

Tile tile_on_edge(ChunkKey key, Tile side, int bit) {
    const int across = side.x + side.z > 0 ? last : 0;
    return key.tiles().begin + (side.z != 0 ? Tile{bit, across} : Tile{across, bit});
}

TileSet reach_from(const Land& land, Tile origin, int radius) {
    return without_fords(land, joined_to(land, origin, radius));
}

TileSet reach_from(const Land& land, Tile origin, int radius, int longest_walk) {
    const TileSet joined = joined_to(land, origin, radius);
    return without_fords(land, within_walk(joined, origin, radius, longest_walk));
}

}  // namespace fh
