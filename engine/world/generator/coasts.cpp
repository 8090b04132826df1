#include "engine/world/generator/stages.hpp"

namespace fh {
namespace {

/// Smaller seas are filled in, and smaller islands washed away.
constexpr std::size_t least_sea_samples = 700;
constexpr std::size_t least_island_samples = 5;

/// Whether each sample is sea, once the specks are gone.
std::vector<std::uint8_t> ocean_of(const Grid& outline) {
    std::vector<std::uint8_t> ocean(outline.values.size());
    std::vector<std::uint8_t> seen(outline.values.size());
    std::vector<int> piece;
    for (int first = 0; first < std::ssize(seen); ++first) {
        if (std::exchange(seen[first], 1) != 0) continue;
        const bool is_sea = outline.values[first] <= 0;
        piece = {first};
        for (std::size_t done = 0; done < piece.size(); ++done) {
            // The whole border is sea, so a step from the end of one row to the next does no harm.
            for (const int step : {-1, 1, -outline.width, outline.width}) {
                const int next = piece[done] + step;
                if (next >= 0 && next < std::ssize(seen) && (outline.values[next] <= 0) == is_sea &&
                    std::exchange(seen[next], 1) == 0)
                    piece.push_back(next);
            }
        }
        const bool stays = piece.size() >= (is_sea ? least_sea_samples : least_island_samples);
        for (const int sample : piece) ocean[sample] = is_sea == stays ? 1 : 0;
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
