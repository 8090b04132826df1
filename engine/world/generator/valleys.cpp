#include <cstdlib>

#include "engine/world/generator/erosion.hpp"
#include "engine/world/generator/stages.hpp"

// The erosion stage: uplift becomes heights.
namespace fh {
namespace {

/// Erosion runs on grids that double from the first size to the last, each starting from the
/// valleys of the one before.
constexpr int first_columns = 125;
constexpr int last_columns = 1000;
constexpr int steepest_at = percent(36);
constexpr int lowland_scale = percent(88);

/// Negative at sea. Land reaches past a coast of cliffs, which the waves then cut back.
Grid uplift_of(const Draft& draft, int columns) {
    return chart_grid(columns, [&](Spot spot) {
        const int beyond =
            part_of(draft.recipe.coasts.cliff_retreat, spot.value_in(draft.hardness));
        const bool is_land = spot.value_in(draft.inland) + beyond > 0 &&
                             spot.from_edge() > chart_width / first_columns;
        return is_land ? spot.value_in(draft.uplift) : -1;
    });
}

/// Rounds off gentle land, where soil creeps, and leaves the ridges of the ranges sharp.
Grid softened(const Grid& heights, const Grid& uplift) {
    const Grid round = blurred(heights, 1);
    return Grid::of(heights.width, heights.height, [&](int x, int z) {
        const Fixed here = heights.at(x, z);
        // Valley floors fill with gravel even in the ranges.
        const int share = round.at(x, z) > here ? percent(45) : 0;
        return here + part_of(round.at(x, z) - here,
                              std::max(share, ramp(uplift.at(x, z), percent(10), percent(1))));
    });
}

/// Draws the crests up into horns with saddles between them, and lets the sea rise.
Grid steepened(const Grid& heights, const Draft& draft) {
    const ErosionRules& rules = draft.recipe.erosion;
    const Fractal horns = draft.noise("horns", draft.recipe.mountains.brush_radius / 2, 2, 40);
    const int step = chart_width / heights.width;
    return Grid::of(heights.width, heights.height, [&](int x, int z) {
        const Fixed eroded = heights.at(x, z);
        // Past a height it steepens no further, or the greatest peaks would be needles.
        const std::int64_t curved = std::min(eroded, part_of(rules.lofty, steepest_at));
        std::int64_t gain = std::min<std::int64_t>(curved * (2 * eroded - curved) / rules.lofty,
                                                   greatest_height / 3);
        if (gain > metre) {
            const int off_crest = std::abs(horns.at(x * step, z * step));
            gain = part_of(gain, percent(116) - std::min(off_crest * 3 / 2, percent(85)));
        }
        const auto height = static_cast<Fixed>(
            std::min(part_of(eroded, lowland_scale), greatest_height / 3) + gain - rules.drowned);
        // The old coast must not show as a step in the bed.
        return height < 0 ? height / 3 : height;
    });
}

}  // namespace

void erode_land(Draft& draft) {
    const auto rough_salt = static_cast<std::uint32_t>(draft.random("rough").next());
    Grid heights{1, 1, {0}};
    Grid uplift;
    for (int width = first_columns; width <= std::min(draft.field.width, last_columns);
         width *= 2) {
        const Fixed cell = draft.in_world(chart_width / width);
        uplift = uplift_of(draft, width);
        const Grid rough = Grid::of(uplift.width, uplift.height, [&](int x, int z) {
            const int lift = std::clamp(uplift.at(x, z), 0, percent(10));
            const auto jitter = static_cast<int>(hash_place(x, z, rough_salt) % noise_one);
            return heights.between(x * 128, z * 128) + part_of(part_of(cell, lift), jitter);
        });
        heights =
            erode(uplift, rough, cell, draft.recipe.erosion.grain, width < sketch_columns ? 6 : 2);
        if (width == sketch_columns) draft.sketch = steepened(heights, draft);
    }
    draft.heights = steepened(softened(softened(heights, uplift), uplift), draft);
}

}  // namespace fh
