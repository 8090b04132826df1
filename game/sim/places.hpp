#pragma once

#include "game/sim/world.hpp"

// Where exactly someone stands to do a thing, so that people neither overlap nor face away.
namespace fh::game {

struct Spot {
    Point point;
    Point facing;
};

/// `wanted`, or the middle of the nearest tile that is within reach and not built on.
[[nodiscard]] Point open_ground(const World& world, RealmId realm, Point wanted);

/// The nearest finished hearth; nullptr if there is none.
[[nodiscard]] const Building* nearest_hearth(const World& world, RealmId realm, Point from);
/// Their own place in the circle round the nearest fire, or round the middle of the camp.
[[nodiscard]] Spot seat_of(const World& world, VillagerId id);

/// Where their task's present step takes them.
[[nodiscard]] Spot spot_for_step(World& world, VillagerId id);

}  // namespace fh::game
