#include "engine/world/edits.hpp"

#include <algorithm>
#include <atomic>

namespace fh {
namespace {

constexpr ChunkEdits untouched{};

void visit_difference(ChunkKey key, const ChunkEdits& a, const ChunkEdits& b,
                      FunctionRef<void(TileRect)> visit) {
    if (&a == &b) return;
    TileRect changed{key.tiles().end, key.tiles().begin};
    key.tiles().for_each([&](Tile tile) {
        if (a[index_in_chunk(tile)] == b[index_in_chunk(tile)]) return;
        changed.begin = {std::min(changed.begin.x, tile.x), std::min(changed.begin.z, tile.z)};
        changed.end = {std::max(changed.end.x, tile.x + 1), std::max(changed.end.z, tile.z + 1)};
    });
    if (!changed.empty()) visit(changed);
}

}  // namespace

const ChunkEdits* Edits::find(ChunkKey key) const {
    const auto found = std::ranges::lower_bound(chunks_, key, {}, &Entry::key);
    return found != chunks_.end() && found->key == key ? found->tiles.get() : nullptr;
}

TileEdit Edits::at(Tile tile) const {
    const ChunkEdits* chunk = find(ChunkKey::of(tile));
    return chunk ? (*chunk)[index_in_chunk(tile)] : TileEdit{};
}

TileEdit& Edits::change(Tile tile) {
    const ChunkKey key = ChunkKey::of(tile);
    auto found = std::ranges::lower_bound(chunks_, key, {}, &Entry::key);
    if (found == chunks_.end() || found->key != key) {
        found = chunks_.insert(found, {key, std::make_shared<ChunkEdits>()});
    } else if (found->tiles.use_count() > 1) {
        found->tiles = std::make_shared<ChunkEdits>(*found->tiles);
    }
    // Another thread may only just have let go of the chunk; its reads come before our write.
    std::atomic_thread_fence(std::memory_order_acquire);
    return (*found->tiles)[index_in_chunk(tile)];
}

void Edits::for_each_difference(const Edits& other, FunctionRef<void(TileRect)> visit) const {
    for (const auto& [key, tiles] : chunks_) {
        const ChunkEdits* theirs = other.find(key);
        visit_difference(key, *tiles, theirs ? *theirs : untouched, visit);
    }
    for (const auto& [key, tiles] : other.chunks_) {
        if (!find(key)) visit_difference(key, *tiles, untouched, visit);
    }
}

bool Edits::is_sound() const {
    return std::ranges::adjacent_find(chunks_, std::greater_equal{}, &Entry::key) == chunks_.end();
}

}  // namespace fh
