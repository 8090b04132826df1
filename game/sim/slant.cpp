#include "game/sim/slant.hpp"

#include "engine/world/field.hpp"

namespace fh::game {
namespace {

constexpr std::int64_t dot(Tile a, Tile b) {
    return std::int64_t{a.x} * b.x + std::int64_t{a.z} * b.z;
}

}  // namespace

bool Slant::contains(Tile tile) const {
    const auto lies_between = [&](Tile axis) {
        const std::int64_t place = dot(tile - from, axis);
        const std::int64_t end = dot(to - from, axis);
        const std::int64_t beyond = std::max(std::min<std::int64_t>(end, 0) - place,
                                             place - std::max<std::int64_t>(end, 0));
        return beyond <= 0 || (beyond <= longest_along && 4 * beyond * beyond <= dot(axis, axis));
    };
    return lies_between(along) && lies_between({-along.z, along.x});
}

TileRect Slant::bounds() const {
    const std::int64_t share = dot(to - from, along);
    const Tile side{static_cast<int>(share * along.x / dot(along, along)),
                    static_cast<int>(share * along.z / dot(along, along))};
    const TileRect first = TileRect::spanning(from, to);
    const TileRect second = TileRect::spanning(from + side, to - side);
    return TileRect{
        {std::min(first.begin.x, second.begin.x), std::min(first.begin.z, second.begin.z)},
        {std::max(first.end.x, second.end.x), std::max(first.end.z, second.end.z)}}
        .grown(1);
}

bool Slant::is_sound() const {
    const TileRect places = TileRect{}.grown(4 * widest_world_m);
    return places.contains(from) && places.contains(to) && along != Tile{} &&
           TileRect{}.grown(longest_along).contains(along);
}

ChunkBits tiles_within(ChunkKey key, TileRect area, const std::optional<Slant>& slant) {
    const ChunkBits square = tiles_in(key, area);
    if (!slant) return square;
    ChunkBits narrowed{};
    TileSet::for_each_in(key, square, [&](Tile tile) {
        if (slant->contains(tile)) add_tile(narrowed, tile);
    });
    return narrowed;
}

}  // namespace fh::game
