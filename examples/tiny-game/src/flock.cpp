#include "flock.hpp"

namespace tiny {
namespace {

// Paces are in 1/256 m a second, and the sheep's are by Mood.
constexpr int dog_pace = 9 * metre;
constexpr std::array<int, 4> sheep_paces{metre * 3 / 4, 4 * metre, 3 * metre, metre * 3 / 4};

constexpr Tick think_every_ticks = 5;
constexpr int restless_percent = 6;
constexpr int grazing_step_m = 2;
constexpr Fixed fear_reach = 7 * metre;
constexpr Fixed driving_distance = 3 * metre;
constexpr Fixed gate_reach = 4 * metre;
constexpr Fixed elbow_room = metre * 3 / 2;
/// A startled sheep's dash is the sum of these: from the dog, to the gate, and from each neighbour.
constexpr Fixed flight_step = 4 * metre;
constexpr Fixed homesick_step = 2 * metre;
constexpr Fixed jostle_step = metre;
/// Each tick, the facing makes up one part in this many of a turn.
constexpr int turn_ticks = 3;

/// Where a sheep at `here` would have to move to have room.
Point jostle(const Pasture& pasture, Point here) {
    Point push;
    for (const Animal& other : pasture.state.sheep) {
        const Point there = other.route.at(pasture.tick()).point;
        if (distance(here, there) < elbow_room) push = push + step(there, here, jostle_step);
    }
    return push;
}

void think(Pasture& pasture, Animal& sheep) {
    State& state = pasture.state;
    const Tick now = pasture.tick();
    const Point here = sheep.route.at(now).point;
    const Point dog = state.dog.route.at(now).point;
    const Point doorstep = state.fold.doorstep();
    const TileRect inside = state.fold.pen().grown(-1);
    const TileRect straw = inside.grown(-1);  // Clear of the fence.
    const bool is_inside = inside.contains(Tile::under(here));
    const bool is_barking = state.barked && now < *state.barked + bark_ticks;
    const auto may_go = [&](Point goal) {
        const Tile tile = Tile::under(goal);
        return (sheep.mood == Mood::Home ? straw : state.fold.meadow()).contains(tile) &&
               pasture.router.map().is_open(tile);
    };

    if (sheep.mood == Mood::Homing) {
        if (is_inside && now >= sheep.route.leg_ends()) sheep.mood = Mood::Home;
    } else if (sheep.mood != Mood::Home && (is_inside || distance(here, doorstep) < gate_reach)) {
        send(sheep, now, somewhere_in(straw, state.luck), Mood::Homing);
    } else if (sheep.mood != Mood::Home &&
               distance(here, dog) < (is_barking ? bark_reach : fear_reach)) {
        const Point away = here + step(dog, here, flight_step) +
                           step(here, doorstep, homesick_step) + jostle(pasture, here);
        send(sheep, now, may_go(away) ? away : doorstep, Mood::Running);
    } else if (now >= sheep.route.leg_ends()) {
        if (sheep.mood == Mood::Running) sheep.mood = Mood::Grazing;
        const Point push = jostle(pasture, here);
        if (push == Point() && !state.luck.chance(restless_percent)) return;
        const TileRect near = TileRect::spanning(Tile::under(here), Tile::under(here));
        const Point goal = somewhere_in(near.grown(grazing_step_m), state.luck) + push;
        if (may_go(goal)) send(sheep, now, goal, sheep.mood);
    }
}

void walk(Pasture& pasture, Animal& animal, int pace) {
    const Tick now = pasture.tick();
    Route& route = animal.route;
    if (now >= route.leg_ends() && !route.leg_reaches_goal() &&
        !pasture.router.extend(route, now, pace, ticks_per_second))
        send(animal, now, route.at(now).point, Mood::Grazing);

    const Point heading = step(route.at(now).point, route.at(now + 1).point, metre);
    if (heading == Point()) return;
    animal.facing.x += (heading.x - animal.facing.x) / turn_ticks;
    animal.facing.z += (heading.z - animal.facing.z) / turn_ticks;
}

}  // namespace

Point step(Point from, Point towards, Fixed length) {
    const std::int64_t whole = std::max<std::int64_t>(distance(from, towards), 1);
    const auto share = [&](std::int64_t way) { return static_cast<Fixed>(way * length / whole); };
    return {share(towards.x - from.x), share(towards.z - from.z)};
}

Point somewhere_in(TileRect area, Random& luck) {
    return {luck.between(area.begin.x * metre, area.end.x * metre - 1),
            luck.between(area.begin.z * metre, area.end.z * metre - 1)};
}

void send(Animal& animal, Tick now, Point goal, Mood mood) {
    animal.route.restart(now, goal);
    animal.mood = mood;
}

std::optional<Point> behind_a_stray(const State& state, Tick now) {
    for (const Animal& sheep : state.sheep) {
        const Point here = sheep.route.at(now).point;
        if (sheep.mood < Mood::Homing)
            return here + step(state.fold.doorstep(), here, driving_distance);
    }
    return {};
}

void steer_sheep(Pasture& pasture) {
    for (Tick turn = pasture.tick(); Animal & sheep : pasture.state.sheep) {
        if (turn++ % think_every_ticks == 0) think(pasture, sheep);
    }
}

void walk(Pasture& pasture) {
    walk(pasture, pasture.state.dog, dog_pace);
    for (Animal& sheep : pasture.state.sheep)
        walk(pasture, sheep, sheep_paces[static_cast<int>(sheep.mood)]);
}

}  // namespace tiny
