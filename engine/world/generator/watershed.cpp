#include "engine/world/generator/watershed.hpp"

#include "engine/world/generator/drainage.hpp"

namespace fh {
namespace {

constexpr int most_blocks_a_side = 1000;
constexpr std::uint32_t wandering_salt = 70;

constexpr int divided_up(int value, int divisor) {
    return (value + divisor - 1) / divisor;
}

}  // namespace

Watershed::Watershed(const Field& field)
    : field_(field), factor_(divided_up(std::max(field.width, field.height), most_blocks_a_side)) {
    floor.width = divided_up(field.width, factor_) + 2;
    floor.height = divided_up(field.height, factor_) + 2;
    floor = Grid::of(floor.width, floor.height, [&](int x, int z) {
        const int block = z * floor.width + x;
        if (is_edge(block)) return 0;
        const Tile lowest = lowest_sample(block);
        return field.height_at(lowest.x, lowest.z);
    });
    open_ = Grid::of(floor.width, floor.height,
                     [&](int x, int z) { return floor.at(x, z) > 0 ? 0 : -1; });
}

void Watershed::add_outlets(const std::vector<int>& blocks) {
    for (const int block : blocks) open_.values[block] = -1;
}

void Watershed::drain() {
    Drainage drainage(open_);
    drainage.climb([&](Fixed below, int block, int length) {
        // By chance, so that a river does not cross a flat in a straight line.
        const auto fall = static_cast<int>(hash_place(block, 0, wandering_salt) >> 30);
        return std::max(floor.values[block], below + 1 + part_of(fall, length));
    });
    order.assign(drainage.order().begin(), drainage.order().end());
    downstream.assign(drainage.downstream().begin(), drainage.downstream().end());
    catchments = drainage.catchments();
    spill = floor.values;
    for (const int block : order) spill[block] = std::max(spill[block], spill[downstream[block]]);
}

bool Watershed::is_edge(int block) const {
    const int x = block % floor.width;
    const int z = block / floor.width;
    return x == 0 || z == 0 || x == floor.width - 1 || z == floor.height - 1;
}

TileRect Watershed::samples_of(int block) const {
    const Tile first{(block % floor.width - 1) * factor_, (block / floor.width - 1) * factor_};
    return TileRect{first, first + Tile{factor_, factor_}}.clipped_to(
        {{0, 0}, {field_.width, field_.height}});
}

int Watershed::block_at(Point point) const {
    const auto along = [&](Fixed place) { return (place + field_.cell / 2) / block_side() + 1; };
    return along(point.z) * floor.width + along(point.x);
}

Tile Watershed::lowest_sample(int block) const {
    const TileRect samples = samples_of(block);
    Tile lowest = samples.begin;
    Fixed least = greatest_height;
    for (int row = samples.begin.z; row < samples.end.z; ++row) {
        const Fixed* line = &field_.heights[field_.index(0, row)];
        for (int column = samples.begin.x; column < samples.end.x; ++column) {
            if (line[column] >= least) continue;
            least = line[column];
            lowest = {column, row};
        }
    }
    return lowest;
}

Point Watershed::lowest_point(int block) const {
    const Tile sample = lowest_sample(block);
    return {std::clamp(sample.x, 0, field_.width - 1) * field_.cell,
            std::clamp(sample.z, 0, field_.height - 1) * field_.cell};
}

}  // namespace fh
