#include "engine/world/generator/stages.hpp"

namespace fh {
namespace {

/// Whether each sample is water that is joined to the open sea.
std::vector<std::uint8_t> ocean_of(const Grid& outline) {
    std::vector<std::uint8_t> ocean(outline.values.size());
    std::vector<int> front{0};
    while (!front.empty()) {
        const int sample = front.back();
        front.pop_back();
        // The whole border is sea, so a step from the end of one row to the next does no harm.
        for (const int next :
             {sample - 1, sample + 1, sample - outline.width, sample + outline.width}) {
            if (next >= 0 && next < std::ssize(ocean) && outline.values[next] <= 0 &&
                std::exchange(ocean[next], 1) == 0)
                front.push_back(next);
        }
    }
    return ocean;
}

}  // namespace

void smooth_coasts(Draft& draft) {
    const std::vector<std::uint8_t> ocean = ocean_of(draft.outline);
    const auto distances = [&](bool from_sea) {
        return distances_from(sketch_columns, sketch_rows,
                              [&](std::size_t sample) { return (ocean[sample] != 0) == from_sea; });
    };
    const Grid from_sea = distances(true);
    const Grid from_land = distances(false);
    const Grid rough = blurred(Grid::of(sketch_columns, sketch_rows,
                                        [&](int x, int z) {
                                            const int steps =
                                                from_sea.at(x, z) - from_land.at(x, z);
                                            return steps * sketch_step / distance_step +
                                                   (steps > 0 ? -sketch_step : sketch_step) / 2;
                                        }),
                               1);
    // Waves draw soft coasts out into curves, and leave hard ones ragged.
    const Grid smooth = blurred(rough, draft.recipe.coasts.smoothing);
    draft.inland = chart_grid(sketch_columns, [&](Spot spot) {
        const int soft = spot.value_in(smooth);
        return soft + part_of(spot.value_in(rough) - soft, spot.value_in(draft.hardness));
    });
}

}  // namespace fh
