#include <cstdlib>

#include "engine/world/generator/stages.hpp"

// Where the land is: points and sources, the fields that they make, and the landmasses.
namespace fh {
namespace {

constexpr int point_margin = chart_width / 5;
/// Of so many places, a point takes the one furthest from the others.
constexpr int point_choices = 3;
constexpr int offshoots = 2;
constexpr int field_columns = sketch_columns / 2;
constexpr int sea_margin = chart_width / 28;

/// A smaller stamp, about `out` of the way to the rim of `parent`.
Stamp source_by(const Stamp& parent, int heading, int out, bool is_bay, Random& random) {
    Stamp source{.at = parent.at.towards(heading, part_of(parent.radius, out))};
    source.radius =
        std::max(part_of(parent.radius, random.between(percent(32), percent(58))), sketch_step);
    source.strength = random.between(percent(45), percent(80)) * (is_bay ? -1 : 1);
    // Capes and bays point out to sea.
    source.heading = heading + random.between(-percent(9), percent(9));
    source.narrowness = random.between(percent(38), percent(85));
    return source;
}

/// Rises to noise_one over about this share of the chart, where the noise is highest.
Grid patches_of(const Fractal& noise, int share_percent, int edge) {
    const Grid raw = chart_grid(field_columns, [&](Spot spot) { return noise.at(spot.x, spot.z); });
    const int limit =
        share_percent == 0 ? 4 * noise_one : quantile(raw.values, percent(100 - share_percent));
    return Grid::of(raw.width, raw.height,
                    [&](int x, int z) { return ramp(raw.at(x, z), limit - edge, limit + edge); });
}

}  // namespace

void scatter_points(Draft& draft) {
    const OutlineRules& rules = draft.recipe.outline;
    Random random = draft.random("points");
    const auto room_at = [&](Spot spot) {
        int room = chart_width;
        for (const Stamp& other : draft.points) room = std::min(room, spot.distance_to(other.at));
        return room;
    };
    for (int count = 0; count < rules.points; ++count) {
        Stamp point{.at = Spot::by_chance(random, point_margin)};
        for (int choice = 1; choice < point_choices; ++choice) {
            const Spot other = Spot::by_chance(random, point_margin);
            if (room_at(other) > room_at(point.at)) point.at = other;
        }
        point.radius = random.between(rules.point_radius.low, rules.point_radius.high);
        point.heading = random.between(0, noise_one);
        point.narrowness = random.between(percent(55), noise_one);
        draft.points.push_back(point);

        for (int turn = 0; turn < rules.sources; ++turn) {
            const int heading = (turn * noise_one + random.between(0, noise_one)) / rules.sources;
            const bool is_bay = random.chance(rules.bay_percent);
            const int out = random.between(percent(45), percent(95));
            const Stamp source = source_by(point, heading, out, is_bay, random);
            draft.sources.push_back(source);
            for (int offshoot = 0; offshoot < offshoots; ++offshoot) {
                const int onwards = heading + random.between(-percent(22), percent(22));
                const int beyond = random.between(percent(60), percent(150));
                draft.sources.push_back(source_by(source, onwards, beyond, is_bay, random));
            }
        }
    }
}

void lay_fields(Draft& draft) {
    const Recipe& recipe = draft.recipe;
    Grid sum = chart_grid(field_columns, [](Spot) { return 0; });
    for (const std::vector<Stamp>* stamps : {&draft.points, &draft.sources}) {
        for (const Stamp& stamp : *stamps) {
            stamp.press(sum, [&](int& value, int nearness) {
                value += part_of(stamp.strength, ramp(nearness, 0, percent(85)));
            });
        }
    }
    const Fractal east = draft.noise("warp east", chart_width / 4, 3, 48);
    const Fractal south = draft.noise("warp south", chart_width / 4, 3, 48);
    const Fractal swell = draft.noise("swell", chart_width / 3, 2, 60);
    draft.landness = chart_grid(field_columns, [&](Spot spot) {
        const Spot warped{spot.x + part_of(recipe.outline.warp, east.at(spot.x, spot.z)),
                          spot.z + part_of(recipe.outline.warp, south.at(spot.x, spot.z))};
        // However many stamps overlap, a bay can still bite in.
        const int stamped = std::clamp(warped.value_in(sum), -40 * noise_one, 40 * noise_one);
        const int off_middle = length_of((warped.x - chart_width / 2) * noise_one / chart_width,
                                         (warped.z - chart_height / 2) * noise_one / chart_height);
        return 2 * stamped * noise_one / (std::abs(stamped) + 3 * noise_one / 2) +
               swell.at(spot.x, spot.z) * 2 / 3 - 2 * ramp(off_middle, percent(30), percent(66)) -
               ramp(spot.from_edge(), chart_width / 8, 0);
    });

    const int spacing = recipe.outline.hill_spacing;
    const Fractal hills = draft.noise("hills", spacing, 3, 55);
    const Fractal hill_country = draft.noise("hill country", 4 * spacing, 2, 50);
    draft.hills = chart_grid(field_columns, [&](Spot spot) {
        return ramp(hills.at(spot.x, spot.z) + hill_country.at(spot.x, spot.z) * 2 / 3,
                    -percent(10), percent(62));
    });
    draft.hardness = patches_of(draft.noise("hardness", spacing * 3 / 2, 3, 60),
                                recipe.coasts.cliff_percent, percent(12));
    draft.tables = patches_of(draft.noise("tables", 3 * spacing, 2, 40),
                              recipe.landforms.tableland_percent, percent(7));
}

void cut_landmasses(Draft& draft) {
    const OutlineRules& rules = draft.recipe.outline;
    const Fractal ragged = draft.noise("coast", chart_width / 9, 6, 60);
    draft.outline = chart_grid(sketch_columns, [&](Spot spot) {
        const int strength = percent(rules.raggedness) *
                             (2 * noise_one + spot.value_in(draft.hardness)) / (4 * noise_one);
        return spot.value_in(draft.landness) + part_of(ragged.at(spot.x, spot.z), strength) -
               4 * ramp(spot.from_edge(), 2 * sea_margin, 0);
    });
    const int sea_level = quantile(draft.outline.values, percent(100 - rules.land_percent));
    draft.outline = chart_grid(sketch_columns, [&](Spot spot) {
        return spot.from_edge() < sea_margin ? -noise_one
                                             : spot.value_in(draft.outline) - sea_level;
    });
}

}  // namespace fh
