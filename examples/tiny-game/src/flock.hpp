#pragma once

#include "pasture.hpp"

// How the animals move.
namespace tiny {

[[nodiscard]] constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.z + b.z};
}

/// A step of this length from one point towards the other; none if they are the same.
[[nodiscard]] Point step(Point from, Point towards, Fixed length);
[[nodiscard]] Point somewhere_in(TileRect area, Random& luck);

/// Drops the animal's route. walk() finds it the way to `goal`.
void send(Animal& animal, Tick now, Point goal, Mood mood);

/// Where the dog should be to drive in the first sheep that is still out, if any is.
[[nodiscard]] std::optional<Point> behind_a_stray(const State& state, Tick now);

// Two systems.
void steer_sheep(Pasture& pasture);
void walk(Pasture& pasture);

}  // namespace tiny
