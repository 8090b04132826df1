#pragma once

#include <vector>

#include "engine/world/tile.hpp"

namespace fh {

[[nodiscard]] constexpr std::int64_t distance(Point a, Point b) {
    const std::int64_t east = std::int64_t{a.x} - b.x;
    const std::int64_t south = std::int64_t{a.z} - b.z;
    return integer_sqrt(east * east + south * south);
}

struct Waypoint {
    Point point;
    std::int64_t tick = 0;    ///< When it is passed.
    std::int64_t walked = 0;  ///< The walker's whole distance by then, in 1/256 m.

    static constexpr auto fields() {
        return std::tuple{field("point", &Waypoint::point), field("tick", &Waypoint::tick),
                          field("walked", &Waypoint::walked)};
    }
};

/// Where a walker is and will be. Their place is a function of this and the tick, so walking
/// costs nothing until the leg ends.
struct Route {
    Point goal;
    /// The part worked out tile by tile. Never empty: one who stands still has one waypoint.
    std::vector<Waypoint> leg{1};
    /// The tiles to pass through after the leg, the next one last.
    std::vector<Tile> gates;

    [[nodiscard]] static Route standing(Point point) { return {point, {{point}}}; }

    [[nodiscard]] Waypoint at(std::int64_t tick) const;
    [[nodiscard]] std::int64_t leg_ends() const { return leg.back().tick; }
    [[nodiscard]] bool leg_reaches_goal() const { return leg.back().point == goal; }

    /// Stops where the walker is at `tick`, and drops the way ahead. Router::extend() goes on.
    void restart(std::int64_t tick, Point new_goal);
    /// Whether what is left of the leg at `tick` may touch the area.
    [[nodiscard]] bool may_cross(TileRect area, std::int64_t tick) const;
    [[nodiscard]] bool lies_within(TileRect bounds) const;

    static constexpr auto fields() {
        return std::tuple{field("goal", &Route::goal), field("leg", &Route::leg),
                          field("gates", &Route::gates)};
    }
    [[nodiscard]] bool is_sound() const;
};

}  // namespace fh
