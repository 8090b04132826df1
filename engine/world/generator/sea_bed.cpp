#include "engine/world/generator/sea_bed.hpp"

#include "engine/world/generator/grid.hpp"
#include "engine/world/land.hpp"

namespace fh {
namespace {

constexpr Fixed shelf_width = 1800 * metre;
constexpr Fixed least_depth = metre / 2;

}  // namespace

void shelve_sea(Field& field) {
    const Grid distances = distances_from(
        field.width, field.height, [&](std::size_t sample) { return field.heights[sample] > 0; });
    parallel_for(field.height, [&](int row) {
        for (int column = 0; column < field.width; ++column) {
            const int distance = distances.at(column, row);
            if (distance == 0) continue;
            const std::int64_t out =
                std::int64_t{distance - distance_step / 2} * field.cell / distance_step;
            const int left = noise_one - static_cast<int>(std::min<std::int64_t>(
                                             out * noise_one / shelf_width, noise_one));
            const Fixed bed = part_of(outer_sea_bed, noise_one - part_of(left, left));
            Fixed& height = field.heights[field.index(column, row)];
            height = std::min({height, bed, -least_depth});
        }
    });
}

}  // namespace fh
