#include "game/sim/outlook.hpp"

#include <optional>

#include "game/sim/compass.hpp"

namespace fh::game {
namespace {

// Angles are slopes in thousandths: 17 is about a degree.
constexpr Fixed eye_height = 16 * metre;
constexpr Fixed canopy_height = 9 * metre;
constexpr Fixed nearest_sight = 30 * metre;
constexpr Fixed furthest_sight = 16'000 * metre;
/// Whatever rises above the eye within this distance is a wall, not a view.
constexpr Fixed foreground = 500 * metre;
/// A skyline above this fills the sky of the opening shot.
constexpr int ideal_skyline = 110;
constexpr int ideal_water = 60;
/// The opening shot takes in this many bearings to either side.
constexpr int half_view = 2;
constexpr int morning_sun_bearing = 8;
constexpr int sunlit_bonus = 6;
constexpr int blocked_camera_penalty = 120;

struct Sight {
    int water = 0;    ///< How much of the picture's height it takes.
    int skyline = 0;  ///< Of land beyond the foreground.
    int wall = 0;
};

Fixed top_of(const Field& field, std::size_t sample) {
    const Fixed ground = field.heights[sample];
    return ground <= 0 ? 0 : ground + (field.woods[sample] >= wooded ? canopy_height : 0);
}

Sight look(const Field& field, Point from, Fixed eye, int bearing) {
    const TileRect bounds = field.bounds();
    Sight sight;
    auto highest = static_cast<int>(-std::int64_t{1000} * eye_height / nearest_sight);
    for (Fixed away = nearest_sight; away < furthest_sight; away += away / 5) {
        const Point point = along(from, bearing, away);
        if (!bounds.contains(Tile::under(point))) break;
        const Fixed top = top_of(field, sample_near(field, point));
        const auto angle = static_cast<int>(std::int64_t{1000} * (top - eye) / away);
        if (angle <= highest) continue;
        if (top == 0) sight.water += angle - highest;
        if (angle > 0) (away < foreground ? sight.wall : sight.skyline) = angle;
        highest = angle;
    }
    return sight;
}

/// Rises to `ideal`, and falls again beyond it.
int worth(int amount, int ideal) {
    return amount <= ideal ? amount : std::max(ideal - (amount - ideal) / 2, 0);
}

}  // namespace

std::size_t sample_near(const Field& field, Point point) {
    return field.index((point.x + field.cell / 2) / field.cell,
                       (point.z + field.cell / 2) / field.cell);
}

Outlook outlook_from(const Field& field, Tile tile) {
    const Point camp = tile.centre();
    const Fixed ground = field.heights[sample_near(field, camp)];
    std::array<Sight, bearings> sights;
    for (int bearing = 0; bearing < bearings; ++bearing)
        sights[bearing] = look(field, camp, ground + eye_height, bearing);

    std::optional<Outlook> best;
    for (int bearing = 0; bearing < bearings; ++bearing) {
        int water = 0;
        int skyline = 0;
        int wall = 0;
        for (int aside = -half_view; aside <= half_view; ++aside) {
            const Sight& sight = sights[(bearing + aside + bearings) % bearings];
            water += std::min(sight.water, ideal_water);
            skyline += worth(sight.skyline, ideal_skyline);
            wall += sight.wall;
        }
        // Water under mountains is worth more than either alone.
        int score =
            water + skyline + 3 * static_cast<int>(integer_sqrt(water * skyline)) - 2 * wall;
        const int from_sun =
            std::abs((bearing - morning_sun_bearing + bearings * 3 / 2) % bearings - bearings / 2);
        score += sunlit_bonus * std::min(from_sun, bearings / 3) * (2 * half_view + 1);
        for (const Fixed behind : {20 * metre, 36 * metre, 52 * metre}) {
            const Fixed top = top_of(field, sample_near(field, along(camp, bearing, -behind)));
            if (top == 0 || top > ground + canopy_height / 2) score -= blocked_camera_penalty;
        }
        if (!best || score > best->score) best = {score, bearing * degrees_per_bearing};
    }
    return *best;
}

}  // namespace fh::game
