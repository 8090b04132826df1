#include "engine/nav/route.hpp"

#include <algorithm>

namespace fh {

Waypoint Route::at(std::int64_t tick) const {
    const auto next = std::ranges::upper_bound(leg, tick, {}, &Waypoint::tick);
    if (next == leg.end()) return {leg.back().point, tick, leg.back().walked};
    if (next == leg.begin()) return {next->point, tick, next->walked};
    const Waypoint& last = *(next - 1);
    const auto between = [&](std::int64_t from, std::int64_t to) {
        return from + (to - from) * (tick - last.tick) / (next->tick - last.tick);
    };
    return {{static_cast<Fixed>(between(last.point.x, next->point.x)),
             static_cast<Fixed>(between(last.point.z, next->point.z))},
            tick,
            between(last.walked, next->walked)};
}

void Route::restart(std::int64_t tick, Point new_goal) {
    leg.assign(1, at(tick));
    gates.clear();
    goal = new_goal;
}

bool Route::may_cross(TileRect area, std::int64_t tick) const {
    Tile from = Tile::under(at(tick).point);
    for (const Waypoint& next : leg) {
        if (next.tick <= tick) continue;
        const Tile to = Tile::under(next.point);
        if (TileRect::spanning(from, to).overlaps(area)) return true;
        from = to;
    }
    return area.contains(from);
}

bool Route::lies_within(TileRect bounds) const {
    const auto holds = [&](Tile tile) { return bounds.contains(tile); };
    return holds(Tile::under(goal)) && std::ranges::all_of(gates, holds) &&
           std::ranges::all_of(
               leg, holds, [](const Waypoint& waypoint) { return Tile::under(waypoint.point); });
}

bool Route::is_sound() const {
    constexpr std::int64_t greatest = std::int64_t{1} << 48;
    constexpr std::int64_t longest_step = std::int64_t{1} << 24;
    const auto in_range = [](const Waypoint& waypoint) {
        return std::min(waypoint.tick, waypoint.walked) >= 0 &&
               std::max(waypoint.tick, waypoint.walked) < greatest;
    };
    const auto jumps = [](const Waypoint& a, const Waypoint& b) {
        return b.tick <= a.tick || b.walked < a.walked ||
               std::max(b.tick - a.tick, b.walked - a.walked) > longest_step;
    };
    return !leg.empty() && std::ranges::all_of(leg, in_range) &&
           std::ranges::adjacent_find(leg, jumps) == leg.end();
}

}  // namespace fh
