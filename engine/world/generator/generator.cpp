#include "engine/world/generator/generator.hpp"

#include <cstdlib>

#include "engine/world/generator/cover.hpp"
#include "engine/world/generator/erosion.hpp"
#include "engine/world/generator/refine.hpp"
#include "engine/world/generator/rivers.hpp"
#include "engine/world/land.hpp"

namespace fh {
namespace {

/// Erosion runs on grids that double from the first size to the last, each starting from the
/// valleys of the one before.
constexpr int first_columns = 125;
constexpr int preview_columns = 500;
constexpr int last_columns = 1000;

/// The outline and the ranges are drawn on a chart of this size, whatever the size of the world.
constexpr int chart_width = 64'000;
constexpr int chart_height = chart_width * 4 / 5;

struct Plan {
    int columns = 0;
    Fixed cell = 0;
    int range_spacing = 0;  ///< On the chart.
    int hill_spacing = 0;
    int range_width = percent(42);  ///< In the noise whose zeros it follows.
    int range_gaps = 0;             ///< Below 0, fewer stretches of a range are left out.
    int range_uplift = 0;
    int lowland_uplift = 0;  ///< Small cells catch small streams, whose slopes are steeper.
    Fixed grain = 0;
    Fixed lofty = 0;    ///< Heights gain their square over this, so ranges steepen to their peaks.
    Fixed drowned = 0;  ///< The sea rises by this after erosion, and turns valleys into inlets.
};

constexpr std::array<Plan, 3> plans{{
    {.columns = 1000,
     .cell = 16 * metre,
     .range_spacing = 44'000,
     .hill_spacing = 13'000,
     .range_width = percent(27),
     .range_gaps = -percent(12),
     .range_uplift = percent(80),
     .lowland_uplift = percent(24),
     .grain = 16 * metre,
     .lofty = 900 * metre,
     .drowned = 3 * metre},
    {.columns = 4000,
     .cell = 16 * metre,
     .range_spacing = 18'000,
     .hill_spacing = 5000,
     .range_uplift = percent(220),
     .lowland_uplift = percent(95),
     .grain = 16 * metre,
     .lofty = 1800 * metre,
     .drowned = 9 * metre},
    {.columns = 4000,
     .cell = 64 * metre,
     .range_spacing = 12'000,
     .hill_spacing = 3000,
     .range_uplift = percent(200),
     .lowland_uplift = percent(130),
     .grain = 42 * metre,
     .lofty = 7500 * metre,
     .drowned = 22 * metre},
}};

constexpr int plain_uplift = noise_one / 450;
constexpr int lowland_scale = percent(88);
constexpr int hill_uplift = percent(4);
constexpr int foothill_uplift = percent(7);

enum Salt : std::uint32_t {
    WarpEast = 10,
    WarpSouth,
    Lobes,
    Coast,
    Ranges,
    Massifs,
    Hills,
    Peaks,
    Glens,
    Horns,
    Rough
};

/// The uplift at a place on the chart, or -1 at sea.
int uplift_at(int chart_x, int chart_z, const Plan& plan, std::uint32_t seed) {
    const int from_edge =
        std::min({chart_x, chart_z, chart_width - chart_x, chart_height - chart_z});
    if (from_edge < chart_width / 50) return -1;

    const int x =
        chart_x + part_of(9000, Fractal{19'000, 3, 45, seed + WarpEast}.at(chart_x, chart_z));
    const int z =
        chart_z + part_of(9000, Fractal{19'000, 3, 45, seed + WarpSouth}.at(chart_x, chart_z));
    const int east = (x - chart_width / 2) * noise_one / (chart_width / 2);
    const int south = (z - chart_height / 2) * noise_one / (chart_height / 2);
    int land = percent(44) - part_of(part_of(east, east) + part_of(south, south), percent(78)) +
               Fractal{21'000, 2, 70, seed + Lobes}.at(x, z) * 9 / 10 -
               ramp(from_edge, chart_width / 9, 0);
    if (land < -percent(75)) return -1;

    // Ranges follow the lines where a noise crosses zero, and run out to sea as capes and islands.
    const int off_crest = std::abs(Fractal{plan.range_spacing, 4, 40, seed + Ranges}.at(x, z));
    const int massif =
        ramp(Fractal{plan.range_spacing, 3, 62, seed + Massifs}.at(x, z) - plan.range_gaps,
             -percent(30), percent(22));
    const int crest = ramp(off_crest, plan.range_width, 0);
    const int range = part_of(part_of(crest, crest), massif);
    land += range / 7 + Fractal{7500, 6, 58, seed + Coast}.at(chart_x, chart_z) * 5 / 10;
    if (land < 0) return -1;

    const int hills = Fractal{plan.hill_spacing, 3, 55, seed + Hills}.at(x, z);
    const int foothills = part_of(ramp(off_crest, percent(36), percent(10)), massif);
    const int lowland = plain_uplift + part_of(hill_uplift, ramp(hills, percent(8), percent(60))) +
                        part_of(foothill_uplift, part_of(foothills, foothills));
    // Knots of harder rock stand out of a range as peaks, with passes between them.
    const int knot = ramp(Fractal{plan.hill_spacing * 4 / 5, 2, 45, seed + Peaks}.at(x, z),
                          -percent(30), percent(45));
    const int peaks =
        part_of(part_of(range, percent(30) + range), percent(14) + 2 * part_of(knot, knot));
    // Glens cut across it along seams of softer rock, and leave spurs between them.
    const int off_seam = std::abs(Fractal{plan.hill_spacing * 4 / 5, 2, 35, seed + Glens}.at(x, z));
    const int spurs =
        part_of(peaks, noise_one - part_of(percent(85), ramp(off_seam, percent(22), percent(2))));
    const int inland = ramp(land, 0, percent(24));
    return part_of(part_of(lowland, plan.lowland_uplift), percent(50) + inland / 2) +
           part_of(part_of(plan.range_uplift, spurs), percent(10) + part_of(inland, percent(90)));
}

/// Rounds off gentle land, where soil creeps, and leaves the ridges of the ranges sharp.
Grid softened(const Grid& heights, const Grid& uplift) {
    return Grid::of(heights.width, heights.height, [&](int x, int z) {
        const auto line = [&](int row) {
            return heights.at(x - 1, row) + 2 * heights.at(x, row) + heights.at(x + 1, row);
        };
        const Fixed here = heights.at(x, z);
        const Fixed blurred = (line(z - 1) + 2 * line(z) + line(z + 1)) / 16;
        // Valley floors fill with gravel even in the ranges.
        const int share = blurred > here ? percent(45) : 0;
        return here + part_of(blurred - here,
                              std::max(share, ramp(uplift.at(x, z), percent(10), percent(1))));
    });
}

/// Draws the crests up into horns with saddles between them, and lets the sea rise.
Grid steepened(const Grid& heights, const Plan& plan, std::uint32_t seed) {
    const int step = chart_width / heights.width;
    const Fractal horns{plan.hill_spacing * 2 / 5, 2, 40, seed + Horns};
    return Grid::of(heights.width, heights.height, [&](int x, int z) {
        const Fixed eroded = heights.at(x, z);
        std::int64_t gain = std::int64_t{eroded} * eroded / plan.lofty;
        if (gain > metre)
            gain = part_of(
                gain, percent(116) -
                          std::min(std::abs(horns.at(x * step, z * step)) * 3 / 2, percent(85)));
        const auto height =
            static_cast<Fixed>(part_of(eroded, lowland_scale) + gain - plan.drowned);
        // The old coast must not show as a step in the bed.
        return height < 0 ? height / 3 : height;
    });
}

/// The eroded land with its sea bed, `columns` wide; nothing if cancelled.
std::optional<Field> shape_land(std::uint32_t seed, const Plan& plan, int columns,
                                Progress& progress) {
    Grid heights{1, 1, {0}};
    Grid uplift;
    Fixed cell = 0;
    for (int width = first_columns; width <= columns; width *= 2) {
        if (progress.cancelled) return std::nullopt;
        progress.fraction = 0.25F * static_cast<float>(width) / last_columns;
        const int height = width * 4 / 5;
        const int step = chart_width / width;
        cell = plan.cell * plan.columns / width;
        uplift = Grid::of(width, height,
                          [&](int x, int z) { return uplift_at(x * step, z * step, plan, seed); });
        const Grid rough = Grid::of(width, height, [&](int x, int z) {
            const int lift = std::clamp(uplift.at(x, z), 0, percent(10));
            const auto jitter = static_cast<int>(hash_place(x, z, seed + Rough) % noise_one);
            return heights.between(x * 128, z * 128) + part_of(part_of(cell, lift), jitter);
        });
        heights = erode(uplift, rough, cell, plan.grain, width < preview_columns ? 6 : 2);
    }
    heights = steepened(softened(softened(heights, uplift), uplift), plan, seed);

    Field field{.width = heights.width, .height = heights.height, .cell = cell, .seed = seed};
    field.heights = std::move(heights.values);
    shelve_sea(field);
    parallel_for(field.height, [&](int z) {
        for (int x = 0; x < field.width; ++x) {
            const int from_edge = std::min({x, z, field.width - 1 - x, field.height - 1 - z});
            Fixed& height = field.heights[field.index(x, z)];
            height += part_of(outer_sea_bed - height,
                              ramp(from_edge, field.width / 40, field.width / 200));
        }
    });
    return field;
}

std::uint32_t folded(std::uint64_t seed) {
    return static_cast<std::uint32_t>(scramble(seed + 1) >> 32);
}

}  // namespace

Result<Field> generate_land(std::uint64_t seed, WorldSize size, const TerrainRules& rules,
                            Progress& progress) {
    const auto cancelled = [] { return fail(ErrorCode::Cancelled, "making the land was stopped"); };
    const Plan& plan = plans[static_cast<std::size_t>(size)];
    progress.stage = "Raising mountains";
    std::optional<Field> shape = shape_land(folded(seed), plan, last_columns, progress);
    if (!shape || progress.cancelled) return cancelled();

    progress.stage = "Weathering the slopes";
    progress.fraction = 0.45F;
    Field field = Field::level(plan.columns, plan.columns * 4 / 5, plan.cell, shape->seed);
    refine({shape->width, shape->height, std::move(shape->heights)}, plan.columns / last_columns,
           field);
    if (progress.cancelled) return cancelled();

    water_land(field, rules.generator->waters);
    progress.stage = "Planting forests";
    progress.fraction = 0.75F;
    cover_land(field, rules);
    progress.fraction = 1;
    return field;
}

Field preview_land(std::uint64_t seed, WorldSize size, const TerrainRules& rules) {
    Progress unseen;
    Field field =
        *shape_land(folded(seed), plans[static_cast<std::size_t>(size)], preview_columns, unseen);
    field.biomes.resize(field.heights.size());
    field.woods.resize(field.heights.size());
    cover_land(field, rules);
    return field;
}

}  // namespace fh
