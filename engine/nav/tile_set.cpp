#include "engine/nav/tile_set.hpp"

#include <algorithm>
#include <limits>

#include "engine/world/field.hpp"

namespace fh {
namespace {

constexpr ChunkBits no_tiles{};

std::int64_t distance_squared(Tile tile, ChunkKey key) {
    const auto [begin, end] = key.tiles();
    return distance_squared(
        tile, Tile{std::clamp(tile.x, begin.x, end.x - 1), std::clamp(tile.z, begin.z, end.z - 1)});
}

/// Whether `test`, given a row of the set and the same row of the area, is ever other than 0.
template <class Test>
bool any_row(const TileSet& set, TileRect area, Test test) {
    if (area.empty()) return false;
    const ChunkKey first = ChunkKey::of(area.begin);
    const ChunkKey last = ChunkKey::of(area.end - Tile{1, 1});
    for (ChunkKey key = first; key.z <= last.z; ++key.z) {
        for (key.x = first.x; key.x <= last.x; ++key.x) {
            const ChunkBits* held = set.find(key);
            const ChunkBits asked = tiles_in(key, area);
            for (int z = 0; z < chunk_side; ++z) {
                if (test(held ? (*held)[z] : 0, asked[z]) != 0) return true;
            }
        }
    }
    return false;
}

}  // namespace

ChunkBits tiles_in(ChunkKey key, TileRect area) {
    ChunkBits bits{};
    const TileRect part = area.clipped_to(key.tiles());
    if (part.empty()) return bits;
    const Tile begin = part.begin - key.tiles().begin;
    std::fill_n(bits.begin() + begin.z, part.depth(),
                static_cast<std::uint32_t>(((1ULL << part.width()) - 1) << begin.x));
    return bits;
}

const ChunkBits* TileSet::find(ChunkKey key) const {
    const auto found = std::ranges::lower_bound(chunks_, key, {}, &Chunk::key);
    return found != chunks_.end() && found->key == key ? &found->rows : nullptr;
}

bool TileSet::contains(Tile tile) const {
    const ChunkBits* rows = find(ChunkKey::of(tile));
    return rows && has_tile(*rows, tile);
}

bool TileSet::overlaps(TileRect area) const {
    return any_row(*this, area,
                   [](std::uint32_t held, std::uint32_t asked) { return held & asked; });
}

bool TileSet::covers(TileRect area) const {
    return !any_row(*this, area,
                    [](std::uint32_t held, std::uint32_t asked) { return ~held & asked; });
}

int TileSet::size() const {
    int count = 0;
    for (const Chunk& chunk : chunks_) {
        for (const std::uint32_t row : chunk.rows) count += std::popcount(row);
    }
    return count;
}

ChunkBits& TileSet::rows_of(ChunkKey key) {
    auto found = std::ranges::lower_bound(chunks_, key, {}, &Chunk::key);
    if (found == chunks_.end() || found->key != key) found = chunks_.insert(found, {key});
    return found->rows;
}

void TileSet::insert(Tile tile) {
    add_tile(rows_of(ChunkKey::of(tile)), tile);
}

void TileSet::insert(ChunkKey key, const ChunkBits& bits) {
    if (bits == no_tiles) return;
    ChunkBits& rows = rows_of(key);
    for (int z = 0; z < chunk_side; ++z) rows[z] |= bits[z];
}

void TileSet::erase(Tile tile) {
    const ChunkKey key = ChunkKey::of(tile);
    const auto found = std::ranges::lower_bound(chunks_, key, {}, &Chunk::key);
    if (found == chunks_.end() || found->key != key) return;
    found->rows[tile.z & (chunk_side - 1)] &= ~(1U << (tile.x & (chunk_side - 1)));
    if (found->rows == no_tiles) chunks_.erase(found);
}

bool TileSet::erase(TileRect area) {
    return erase([&](ChunkKey key) { return tiles_in(key, area); });
}

bool TileSet::erase(FunctionRef<ChunkBits(ChunkKey)> unwanted) {
    bool erased = false;
    for (auto& [key, rows] : chunks_) {
        const ChunkBits gone = unwanted(key);
        for (int z = 0; z < chunk_side; ++z) {
            erased |= (rows[z] & gone[z]) != 0;
            rows[z] &= ~gone[z];
        }
    }
    std::erase_if(chunks_, [](const Chunk& chunk) { return chunk.rows == no_tiles; });
    return erased;
}

std::optional<Tile> TileSet::nearest(Tile tile, const TileSet& except) const {
    if (chunks_.empty()) return std::nullopt;
    constexpr std::int64_t none = std::numeric_limits<std::int64_t>::max();
    std::pair<std::int64_t, Tile> best{none, {}};
    const auto search = [&](const Chunk& chunk) {
        ChunkBits rows = chunk.rows;
        if (const ChunkBits* left_out = except.find(chunk.key)) {
            for (int z = 0; z < chunk_side; ++z) rows[z] &= ~(*left_out)[z];
        }
        for_each_in(chunk.key, rows, [&](Tile other) {
            best = std::min(best, {distance_squared(tile, other), other});
        });
    };
    // The closest chunk goes first, so that most others need not be opened.
    const auto gap = [&](const Chunk& chunk) { return distance_squared(tile, chunk.key); };
    const Chunk& closest = *std::ranges::min_element(chunks_, {}, gap);
    search(closest);
    for (const Chunk& chunk : chunks_) {
        if (&chunk != &closest && gap(chunk) <= best.first) search(chunk);
    }
    if (best.first == none) return std::nullopt;
    return best.second;
}

bool TileSet::is_sound() const {
    const auto is_sound_chunk = [](const Chunk& chunk) {
        return chunk.rows != no_tiles && std::min(chunk.key.x, chunk.key.z) >= 0 &&
               std::max(chunk.key.x, chunk.key.z) <= widest_world_m / chunk_side;
    };
    return std::ranges::all_of(chunks_, is_sound_chunk) &&
           std::ranges::adjacent_find(chunks_, std::greater_equal{}, &Chunk::key) == chunks_.end();
}

}  // namespace fh
