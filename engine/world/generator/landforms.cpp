#include <cstdlib>

#include "engine/world/generator/stages.hpp"

// What erosion alone would not leave: stepped tablelands, volcanoes, and the basins of lakes.
namespace fh {
namespace {

constexpr int site_choices = 12;
/// A volcano is this many times as wide as it is high, from its middle to its foot.
constexpr int volcano_spread = 4;
constexpr int crater_rim = percent(91);
constexpr Fixed lowest_lake_bed = metre;

/// noise_one but in and round the passes, which nothing may block.
Grid clear_of_passes(const Draft& draft) {
    Grid clear = chart_grid(sketch_columns, [](Spot) { return noise_one; });
    for (const Chain& chain : draft.chains) {
        for (Stamp pass : chain.passes) {
            pass.narrowness *= 3;
            pass.press(clear, [](int& share, int nearness) {
                share = std::min(share, ramp(nearness, percent(40), 0));
            });
        }
    }
    return clear;
}

/// Hard beds stand out as scarps with benches between. No slope turns round, so all still drains.
void terrace(Draft& draft) {
    const Fixed rise = draft.recipe.landforms.terrace;
    const int step = chart_width / draft.heights.width;
    draft.heights = Grid::of(draft.heights.width, draft.heights.height, [&](int x, int z) {
        const Fixed height = draft.heights.at(x, z);
        if (height <= 0) return height;
        const int share = part_of(Spot{x * step, z * step}.value_in(draft.tables),
                                  ramp(height, 6 * rise, 4 * rise));
        const Fixed stepped = height - height % rise +
                              part_of(rise, ramp(height % rise, rise * 11 / 20, rise * 15 / 20));
        return height + part_of(stepped - height, part_of(share, percent(84)));
    });
}

/// Of several places on land, the one that `score` likes best.
template <class Score>
std::optional<Spot> best_spot(const Draft& draft, Random& random, int least_inland, Score score) {
    std::optional<Spot> best;
    for (int found = 0, tries = 0; found < site_choices && tries < 40 * site_choices; ++tries) {
        const Spot spot = Spot::by_chance(random, 0);
        if (spot.value_in(draft.inland) < least_inland) continue;
        ++found;
        if (!best || score(spot) > score(*best)) best = spot;
    }
    return best;
}

void raise_volcanoes(Draft& draft) {
    const LandformRules& rules = draft.recipe.landforms;
    const auto radius = static_cast<int>(std::int64_t{volcano_spread} * rules.volcano_height *
                                         sketch_step / draft.in_world(sketch_step));
    std::vector<Spot> summits;
    for (const Chain& chain : draft.chains) {
        for (const Stamp& peak : chain.peaks) summits.push_back(peak.at);
    }
    // Clear of other peaks, and near the coast, where it dams few valleys.
    const auto loneliness = [&](Spot spot) {
        int nearest = 2 * radius;
        for (const Spot summit : summits) nearest = std::min(nearest, spot.distance_to(summit));
        return 2 * nearest - spot.value_in(draft.inland);
    };
    Random random = draft.random("volcanoes");
    const Fractal ribs = draft.noise("ribs", noise_one / 3, 3, 55);
    const int least_inland = std::min(radius, std::ranges::max(draft.inland.values)) * 3 / 5;
    Grid& heights = draft.heights;
    const int step = chart_width / heights.width;
    for (int count = 0; count < rules.volcanoes; ++count) {
        const std::optional<Spot> middle = best_spot(draft, random, least_inland, loneliness);
        if (!middle) return;
        summits.push_back(*middle);
        const Fixed foot = std::max(middle->value_in(draft.sketch), 0);
        Stamp{*middle, radius}.press(heights, [&](int& height, int nearness) {
            const auto index = static_cast<int>(&height - heights.values.data());
            const Spot spot{index % heights.width * step, index / heights.width * step};
            if (spot.from_edge() < chart_width / 50) return;
            // Sharp ribs run down from the rim, and wander a little on their way.
            const int out = std::max(part_of(radius, noise_one - nearness), 1);
            const auto bearing = [&](int offset) {
                return offset * noise_one / out + offset * noise_one / radius / 2;
            };
            const int gully =
                std::abs(ribs.at(bearing(spot.x - middle->x), bearing(spot.z - middle->z)));
            const int up = std::min(nearness, crater_rim) * noise_one / crater_rim;
            const int cone = part_of(part_of(up, up), percent(35) + part_of(up, percent(65)));
            const int flank =
                part_of(cone, noise_one - part_of(gully, percent(70) - part_of(up, percent(62))));
            const int crater = part_of(percent(13), ramp(nearness, crater_rim, percent(97)));
            height += part_of(foot - height, ramp(nearness, percent(20), percent(75))) +
                      part_of(rules.volcano_height, flank - crater);
        });
    }
}

void scoop_basins(Draft& draft) {
    const LandformRules& rules = draft.recipe.landforms;
    const Grid round = blurred(draft.sketch, 6);
    Random random = draft.random("basins");
    Grid scoops = chart_grid(sketch_columns, [](Spot) { return 0; });
    for (int count = 0; count < rules.basins; ++count) {
        const int size = random.between(0, noise_one);
        const int radius =
            rules.basin_radius.low +
            part_of(rules.basin_radius.high - rules.basin_radius.low, part_of(size, size));
        // A valley that is deep for its height: so both lowlands and ranges have their lakes.
        const std::optional<Spot> site = best_spot(draft, random, 2 * radius, [&](Spot spot) {
            const Fixed height = spot.value_in(draft.sketch);
            return height < rules.basin_depth / 2
                       ? -noise_one
                       : static_cast<int>(std::int64_t{spot.value_in(round) - height} * noise_one /
                                          (height + 2 * rules.basin_depth));
        });
        if (!site) continue;
        Stamp basin{*site, radius, part_of(rules.basin_depth, percent(55) + size / 2), 0,
                    percent(55)};
        const auto rise_along = [&](int heading) {
            return site->towards(heading, radius / 2).value_in(draft.sketch) +
                   site->towards(heading, -radius / 2).value_in(draft.sketch);
        };
        for (int heading = 0; heading < noise_one / 2; heading += noise_one / 16) {
            if (rise_along(heading) < rise_along(basin.heading)) basin.heading = heading;
        }
        basin.press(scoops, [&](int& depth, int nearness) {
            depth = std::max(depth, part_of(basin.strength, ramp(nearness, 0, percent(80))));
        });
    }
    const Fractal lobes = draft.noise("lobes", rules.basin_radius.high / 2, 3, 55);
    draft.heights = chart_grid(draft.heights.width, [&](Spot spot) {
        const Fixed height = spot.value_in(draft.heights);
        const Fixed depth = spot.value_in(scoops);
        if (depth == 0) return height;
        return std::max(
            height - part_of(depth, std::max(noise_one + 2 * lobes.at(spot.x, spot.z), 0)),
            std::min(height, lowest_lake_bed));
    });
}

}  // namespace

void add_landforms(Draft& draft) {
    const Grid eroded = draft.heights;
    terrace(draft);
    scoop_basins(draft);
    const Grid clear = clear_of_passes(draft);
    draft.heights = chart_grid(eroded.width, [&](Spot spot) {
        const Fixed before = spot.value_in(eroded);
        return before + part_of(spot.value_in(draft.heights) - before, spot.value_in(clear));
    });
    raise_volcanoes(draft);
}

}  // namespace fh
