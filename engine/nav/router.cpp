#include "engine/nav/router.hpp"

namespace fh {
namespace {

constexpr Fixed clearance = metre / 4;
constexpr int longest_straight_m = 160;
/// With a chunk's margin all round, this many gates always fit the tile search's window.
constexpr std::size_t gates_per_leg = 5;
constexpr int widest_obstacle_m = 32;
/// A metre of climb takes as long as this many on the level.
constexpr int climb_cost = 2;
constexpr std::size_t most_kept_chunks = 65'536;

TileRect covering(TileRect a, TileRect b) {
    return {{std::min(a.begin.x, b.begin.x), std::min(a.begin.z, b.begin.z)},
            {std::max(a.end.x, b.end.x), std::max(a.end.z, b.end.z)}};
}

}  // namespace

std::optional<Tile> Router::nearest_open(Tile tile) {
    for (int radius = 1; radius <= widest_obstacle_m; ++radius) {
        for (const Tile side : sides) {
            const Tile other = tile + Tile{side.x * radius, side.z * radius};
            if (map_.is_open(other)) return other;
        }
    }
    return std::nullopt;
}

bool Router::refine(Point from, Route& route) {
    if (route.gates.empty()) return false;
    const std::size_t left = route.gates.size() - std::min(route.gates.size(), gates_per_leg);
    TileRect window = ChunkKey::of(Tile::under(from)).tiles();
    for (std::size_t gate = left; gate < route.gates.size(); ++gate)
        window = covering(window, ChunkKey::of(route.gates[gate]).tiles());
    window = window.grown(chunk_side);
    const Point end = left == 0 ? route.goal : route.gates[left].centre();
    if (std::max(window.width(), window.depth()) > TileSearch::window_side ||
        !window.contains(Tile::under(end)) || !map_.is_open(Tile::under(end)))
        return false;

    if (!map_.is_clear(from, end, clearance)) {
        nodes_ += tiles_.run(map_, window, Tile::under(from), Tile::under(end), turns_);
        if (turns_.empty()) return false;
        // Pull the way taut: keep a turn only if the one after it cannot be seen.
        Point anchor = from;
        Point turn = Tile::under(from).centre();
        const auto look_to = [&](Point next) {
            if (!map_.is_clear(anchor, next, clearance)) points_.push_back(anchor = turn);
            turn = next;
        };
        for (const Tile next : turns_) look_to(next.centre());
        look_to(end);
    }
    points_.push_back(end);
    route.gates.resize(left);
    return true;
}

bool Router::find_points(Point from, Route& route) {
    points_.clear();
    ++nodes_;
    const Tile goal = Tile::under(route.goal);
    if (!map_.is_open(goal)) return false;
    if (!map_.is_open(Tile::under(from))) {
        const std::optional<Tile> way_out = nearest_open(Tile::under(from));
        if (!way_out) return false;
        points_.push_back(from = way_out->centre());
    }
    const Tile start = Tile::under(from);
    if (distance_squared(start, goal) <= longest_straight_m * longest_straight_m &&
        map_.is_clear(from, route.goal, clearance)) {
        route.gates.clear();
        points_.push_back(route.goal);
        return true;
    }
    // The corridor may be new, or may have been blocked since it was found.
    if (refine(from, route)) return true;
    nodes_ += corridors_.run(map_, start, goal, nodes_per_corridor, route.gates);
    return refine(from, route);
}

bool Router::extend(Route& route, std::int64_t tick, int pace, int ticks_per_second) {
    map_.trim(most_kept_chunks);
    Waypoint last = route.at(tick);
    route.leg.assign(1, last);
    if (!find_points(last.point, route)) {
        route.gates.clear();
        return false;
    }
    LandReader reader(map_.land());
    Fixed height = reader.corner_height(Tile::under(last.point));
    for (const Point point : points_) {
        if (point == last.point) continue;
        const std::int64_t length = distance(last.point, point);
        const Fixed before = std::exchange(height, reader.corner_height(Tile::under(point)));
        const std::int64_t effort = length + climb_cost * std::max(height - before, 0);
        const std::int64_t ticks = (effort * ticks_per_second + pace / 2) / pace;
        last = {point, last.tick + std::max<std::int64_t>(ticks, 1), last.walked + length};
        route.leg.push_back(last);
    }
    return true;
}

}  // namespace fh
