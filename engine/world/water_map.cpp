#include "engine/world/water_map.hpp"

#include <bit>
#include <cstdlib>
#include <numeric>

#include "engine/core/noise.hpp"

namespace fh {
namespace {

constexpr int smallest_square_bits = 5;
constexpr int most_squares_bits = 10;
/// So that no reach lies in more than a few hundred squares.
constexpr int longest_reach_squares = 8;

int square_bits_of(const Field& field) {
    const TileRect bounds = field.bounds();
    const auto longest = static_cast<unsigned>(std::max(bounds.width(), bounds.depth()));
    return std::max<int>(std::bit_width(longest >> most_squares_bits), smallest_square_bits);
}

RiverReach reach_between(const RiverPoint& from, const RiverPoint& to) {
    const std::int64_t east = to.at.x - from.at.x;
    const std::int64_t south = to.at.z - from.at.z;
    const Fixed length = std::max(length_of(east, south), 1);
    return {from, to, length, static_cast<int>(east * noise_one / length),
            static_cast<int>(south * noise_one / length)};
}

Fixed influence_of(const RiverReach& reach) {
    return std::max(reach.from.half_width, reach.to.half_width) +
           std::max(reach.from.valley, reach.to.valley);
}

bool is_sound(const River& river, const Field& field) {
    const TileRect corners = field.bounds().grown(1);
    const std::int64_t longest = std::int64_t{longest_reach_squares * metre}
                                 << square_bits_of(field);
    const auto is_sound_point = [&](const RiverPoint& point) {
        return corners.contains(Tile::under(point.at)) && point.level >= 0 &&
               point.level <= greatest_height && point.half_width > 0 &&
               point.half_width <= widest_river / 2 && point.depth > 0 &&
               point.depth <= widest_river && point.valley > ragged_bank &&
               point.valley <= widest_valley;
    };
    const auto is_break = [&](const RiverPoint& from, const RiverPoint& to) {
        return to.level > from.level ||
               std::max(std::abs(to.at.x - from.at.x), std::abs(to.at.z - from.at.z)) > longest;
    };
    return std::ranges::all_of(river.course, is_sound_point) &&
           std::ranges::adjacent_find(river.course, is_break) == river.course.end();
}

bool is_sound(const Lake& lake, const Field& field) {
    return lake.level > 0 && lake.level <= greatest_height &&
           std::ranges::all_of(lake.patches, [&](const LakePatch& patch) {
               return std::min(patch.x, patch.z) >= 0 &&
                      patch.x <= field.width >> lake_patch_bits &&
                      patch.z <= field.height >> lake_patch_bits;
           });
}

}  // namespace

template <class Item>
template <class Each>
void WaterMap::Squares<Item>::fill(int columns, int rows, Each each) {
    across = columns;
    down = rows;
    firsts.assign(static_cast<std::size_t>(across) * down + 1, 0);
    each([&](int x, int z, const Item&) { ++firsts[z * across + x]; });
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    items.resize(firsts.back());
    each([&](int x, int z, const Item& item) { items[--firsts[z * across + x]] = item; });
}

template <class Item>
std::span<const Item> WaterMap::Squares<Item>::at(int x, int z) const {
    if (x < 0 || z < 0 || x >= across || z >= down) return {};
    const std::uint32_t* first = &firsts[z * across + x];
    return {items.data() + first[0], items.data() + first[1]};
}

WaterMap::WaterMap(const Field& field) : square_bits_(square_bits_of(field)) {
    for (const River& river : field.rivers) {
        for (std::size_t point = 1; point < river.course.size(); ++point)
            reaches_.push_back(reach_between(river.course[point - 1], river.course[point]));
    }
    if (!reaches_.empty()) {
        const Tile last = field.bounds().end;
        near_.fill((last.x >> square_bits_) + 1, (last.z >> square_bits_) + 1, [&](auto add) {
            for (std::uint32_t index = 0; index < reaches_.size(); ++index) {
                const RiverReach& reach = reaches_[index];
                const TileRect line =
                    TileRect::spanning(Tile::under(reach.from.at), Tile::under(reach.to.at));
                squares_over(line.grown(influence_of(reach) / metre + 1))
                    .for_each([&](Tile square) { add(square.x, square.z, index); });
            }
        });
    }
    if (field.lakes.empty()) return;
    flooded_.fill((field.width >> lake_patch_bits) + 1, (field.height >> lake_patch_bits) + 1,
                  [&](auto add) {
                      for (const Lake& lake : field.lakes) {
                          for (const LakePatch& patch : lake.patches)
                              add(patch.x, patch.z, Flooded{patch.cells, lake.level});
                      }
                  });
}

bool WaterMap::can_map(const Field& field) {
    const auto fits = [&](const auto& water) { return is_sound(water, field); };
    return std::ranges::all_of(field.rivers, fits) && std::ranges::all_of(field.lakes, fits);
}

TileRect WaterMap::squares_over(TileRect area) const {
    const auto square_of = [&](Tile tile) {
        return Tile{tile.x >> square_bits_, tile.z >> square_bits_};
    };
    return TileRect::spanning(square_of(area.begin), square_of(area.end - Tile{1, 1}))
        .clipped_to({{0, 0}, {near_.across, near_.down}});
}

std::optional<Riverside> WaterMap::river_near(Point point) const {
    const Tile tile = Tile::under(point);
    Riverside nearest{.inland = widest_valley};
    std::int64_t nearest_along = 0;
    for (const std::uint32_t index : near_.at(tile.x >> square_bits_, tile.z >> square_bits_)) {
        const RiverReach& reach = reaches_[index];
        const std::int64_t east = point.x - reach.from.at.x;
        const std::int64_t south = point.z - reach.from.at.z;
        const std::int64_t ahead = (east * reach.east + south * reach.south) >> noise_bits;
        const std::int64_t aside = (east * reach.south - south * reach.east) >> noise_bits;
        const std::int64_t along = std::clamp<std::int64_t>(ahead, 0, reach.length);
        if (std::max(std::abs(aside), std::abs(ahead - along)) >=
            std::min(influence_of(reach), nearest.inland + widest_river / 2))
            continue;
        const std::int64_t widening = reach.to.half_width - reach.from.half_width;
        const auto inland =
            static_cast<Fixed>(length_of(aside, ahead - along) - reach.from.half_width -
                               widening * along / reach.length);
        if (inland >= nearest.inland) continue;
        nearest = {.reach = &reach, .inland = inland};
        nearest_along = along;
    }
    if (!nearest.reach) return std::nullopt;

    const RiverReach& reach = *nearest.reach;
    const std::int64_t share = nearest_along * noise_one / reach.length;
    const auto between = [&](Fixed from, Fixed to) {
        return static_cast<Fixed>(from + ((to - from) * share >> noise_bits));
    };
    const auto& [from, to] = std::pair{reach.from, reach.to};
    nearest.middle = {{between(from.at.x, to.at.x), between(from.at.z, to.at.z)},
                      between(from.level, to.level),
                      between(from.half_width, to.half_width),
                      between(from.depth, to.depth),
                      between(from.valley, to.valley)};
    if (nearest.inland >= nearest.middle.valley) return std::nullopt;
    return nearest;
}

void WaterMap::for_each_reach(TileRect area, FunctionRef<void(const RiverReach&)> visit) const {
    const TileRect squares = squares_over(area);
    if (squares.empty()) return;
    if (std::int64_t{squares.width()} * squares.depth() > std::ssize(reaches_)) {
        for (const RiverReach& reach : reaches_) visit(reach);
        return;
    }
    squares.for_each([&](Tile square) {
        for (const std::uint32_t index : near_.at(square.x, square.z)) visit(reaches_[index]);
    });
}

std::optional<Fixed> WaterMap::lake_level(int column, int row) const {
    std::optional<Fixed> level;
    // Where two lakes have a cell, it is dry shore to the lower one.
    for (const Flooded& patch : flooded_.at(column >> lake_patch_bits, row >> lake_patch_bits)) {
        if ((patch.cells & LakePatch::bit_of(column, row)) != 0)
            level = std::max(level.value_or(0), patch.level);
    }
    return level;
}

}  // namespace fh
