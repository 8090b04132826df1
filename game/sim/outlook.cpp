#include "game/sim/outlook.hpp"

#include <optional>

#include "game/sim/compass.hpp"

namespace fh::game {
namespace {

// Angles are slopes in thousandths: 17 is about a degree.
constexpr Fixed eye_height = 16 * metre;
constexpr Fixed canopy_height = 9 * metre;
constexpr Fixed nearest_sight = 30 * metre;
constexpr Fixed furthest_sight = 20'000 * metre;
/// Whatever rises above the eye within this distance is a wall, not a view.
constexpr Fixed foreground = 500 * metre;
/// Hills nearer than this may stand before a range, but should not hide it.
constexpr Fixed middle_distance = 2400 * metre;
constexpr int ideal_hills = 35;
/// A skyline above this leaves too little sky in the opening shot.
constexpr int ideal_skyline = 140;
constexpr int ideal_water = 60;
/// A range reads as one from about this height, where it has rock and snow.
constexpr Fixed lofty = 900 * metre;
/// The opening shot takes in this many bearings to either side.
constexpr int half_view = 2;
constexpr int morning_sun_bearing = 9;
/// With the sun this far round from the view, fronts are lit and shadows fall across the picture.
constexpr int ideal_from_sun = 8;
constexpr int off_sun_penalty = 60;
/// For woods that close the picture to one side.
constexpr int framing_bonus = 90;
constexpr int blocked_camera_penalty = 120;

struct Sight {
    int water = 0;      ///< How much of the picture's height it takes.
    int skyline = 0;    ///< Of land beyond the middle distance.
    int loftiness = 0;  ///< Of that land, in percent.
    int hills = 0;
    int wall = 0;
};

Fixed top_of(const Field& field, Point point) {
    const std::size_t sample = sample_near(field, point);
    return field.heights[sample] + (field.woods[sample] >= wooded ? canopy_height : 0);
}

Sight look(const Geography& geography, Point from, Fixed eye, int bearing) {
    const Field& field = geography.field();
    const TileRect bounds = field.bounds();
    Sight sight;
    auto highest = static_cast<int>(-std::int64_t{1000} * eye_height / nearest_sight);
    for (Fixed away = nearest_sight; away < furthest_sight; away += away / 8) {
        const Point point = along(from, bearing, away);
        if (!bounds.contains(Tile::under(point))) break;
        const std::optional<Fixed> water = standing_water(geography, point);
        const Fixed top = water ? *water : top_of(field, point);
        const auto angle = static_cast<int>(std::int64_t{1000} * (top - eye) / away);
        if (angle <= highest) continue;
        if (water) sight.water += angle - highest;
        highest = angle;
        if (angle <= 0) continue;
        if (away < middle_distance) {
            (away < foreground ? sight.wall : sight.hills) = angle;
        } else {
            sight.skyline = angle;
            sight.loftiness = std::min(top, lofty) / (lofty / 100);
        }
    }
    return sight;
}

/// Rises to `ideal`, and falls again beyond it.
int worth(int amount, int ideal) {
    return amount <= ideal ? amount : std::max(3 * ideal - 2 * amount, -ideal);
}

}  // namespace

std::size_t sample_near(const Field& field, Point point) {
    return field.index((point.x + field.cell / 2) / field.cell,
                       (point.z + field.cell / 2) / field.cell);
}

std::optional<Fixed> standing_water(const Geography& geography, Point point) {
    const Field& field = geography.field();
    const Fixed level =
        geography.waters().lake_level(point.x / field.cell, point.z / field.cell).value_or(0);
    return field.heights[sample_near(field, point)] <= level ? std::optional(level) : std::nullopt;
}

Outlook outlook_from(const Geography& geography, Tile tile) {
    const Field& field = geography.field();
    const Point camp = tile.centre();
    const Fixed ground = field.heights[sample_near(field, camp)];
    std::array<Sight, bearings> sights;
    for (int bearing = 0; bearing < bearings; ++bearing)
        sights[bearing] = look(geography, camp, ground + eye_height, bearing);

    std::optional<Outlook> best;
    for (int bearing = 0; bearing < bearings; ++bearing) {
        int water = 0;
        int skyline = 0;
        int hills = 0;
        int wall = 0;
        for (int aside = -half_view; aside <= half_view; ++aside) {
            const Sight& sight = sights[(bearing + aside + bearings) % bearings];
            water += std::min(sight.water, ideal_water);
            skyline += worth(sight.skyline, ideal_skyline) * (50 + sight.loftiness) / 100;
            hills += std::min(sight.hills, ideal_hills);
            wall += sight.wall + std::max(sight.hills - 2 * ideal_hills, 0);
        }
        // Water under mountains is worth more than either alone.
        int score = water + hills + skyline +
                    3 * static_cast<int>(integer_sqrt(water * std::max(skyline, 0))) - 2 * wall;
        const int from_sun =
            std::abs((bearing - morning_sun_bearing + bearings * 3 / 2) % bearings - bearings / 2);
        score -= off_sun_penalty * std::abs(from_sun - ideal_from_sun);
        for (const int aside : {-4, -3, 3, 4}) {
            const std::size_t flank = sample_near(field, along(camp, bearing + aside, 48 * metre));
            if (field.heights[flank] > 0 && field.woods[flank] >= wooded) score += framing_bonus;
        }
        for (const Fixed behind : {20 * metre, 36 * metre, 52 * metre}) {
            const Point point = along(camp, bearing, -behind);
            if (standing_water(geography, point) ||
                top_of(field, point) > ground + canopy_height / 2)
                score -= blocked_camera_penalty;
        }
        if (!best || score > best->score) best = {score, bearing * degrees_per_bearing};
    }
    return *best;
}

bool is_in_plain_view(const Land& land, Tile tile, int yaw_deg) {
    constexpr int half_width_m = 10;
    LandReader reader(land);
    bool hidden = false;
    for (const Fixed behind : {0, 12 * metre, 24 * metre}) {
        const Tile middle = Tile::under(along_degrees(tile.centre(), yaw_deg, -behind));
        reader.for_each_plant(TileRect::spanning(middle, middle).grown(half_width_m),
                              [&](const Plant& plant) {
                                  hidden |= land.rules().plants[plant.kind].form == PlantForm::Tree;
                              });
    }
    return !hidden;
}

}  // namespace fh::game
