#pragma once

#include "game/sim/world.hpp"

// Where exactly someone stands to do a thing, so that people neither overlap nor face away.
namespace fh::game {

struct Spot {
    Point point;
    Point facing;
};

/// Within reach, not built on, and accepted. The camp's own tile if there is none at all.
[[nodiscard]] Tile nearest_open_tile(const World& world, RealmId realm, Tile near,
                                     FunctionRef<bool(Tile)> accept);
/// `wanted`, or the middle of the nearest open tile.
[[nodiscard]] Point open_ground(const World& world, RealmId realm, Point wanted);

/// The nearest finished hearth; nullptr if there is none.
[[nodiscard]] const Building* nearest_hearth(const World& world, RealmId realm, Point from);
/// Their own place in the circle round the nearest fire, or round the middle of the camp.
[[nodiscard]] Spot seat_of(const World& world, VillagerId id);

/// Where their task's present step takes them.
[[nodiscard]] Spot spot_for_step(World& world, VillagerId id);

}  // namespace fh::game
