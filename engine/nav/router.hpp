#pragma once

#include <vector>

#include "engine/nav/corridor_search.hpp"
#include "engine/nav/route.hpp"
#include "engine/nav/tile_search.hpp"

namespace fh {

/// Finds routes at two scales: a corridor of chunks for the whole way, and tiles for the next leg
/// only. It keeps nothing that affects an answer, so routes and the queue are all that is saved.
class Router {
public:
    /// After this many nodes in one tick, the rest of the queue waits for the next.
    static constexpr int nodes_per_tick = 100'000;
    /// A corridor that is not found within this many nodes counts as none.
    static constexpr int nodes_per_corridor = 200'000;

    /// Borrows the land.
    explicit Router(const Land& land) : map_(land) {}

    [[nodiscard]] WalkMap& map() { return map_; }

    /// Replaces the finished leg with the next one towards the goal, starting at `tick`. `pace` is
    /// in 1/256 m a second on the level. One who stands inside an obstacle first walks out of it.
    /// Returns false, and leaves the walker standing, if there is no way.
    [[nodiscard]] bool extend(Route& route, std::int64_t tick, int pace, int ticks_per_second);

    /// One tick's work: calls `serve(walker)`, which calls extend(), from the front of the queue
    /// until the budget is spent. Which tick answers whom is thus the same on every machine.
    template <class Walker, class Serve>
    void serve_queue(std::vector<Walker>& queue, Serve serve) {
        nodes_ = 0;
        std::size_t served = 0;
        while (served < queue.size() && nodes_ < nodes_per_tick) serve(Walker(queue[served++]));
        queue.erase(queue.begin(), queue.begin() + static_cast<std::ptrdiff_t>(served));
    }

private:
    [[nodiscard]] bool find_points(Point from, Route& route);
    [[nodiscard]] bool refine(Point from, Route& route);
    [[nodiscard]] std::optional<Tile> nearest_open(Tile tile);

    WalkMap map_;
    CorridorSearch corridors_;
    TileSearch tiles_;
    std::int64_t nodes_ = 0;
    std::vector<Tile> turns_;
    std::vector<Point> points_;
};

}  // namespace fh
