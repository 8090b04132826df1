#pragma once

#include "game/sim/world.hpp"

namespace fh::game {

/// Where a building belongs: the fire in the middle of a green, homes and stores round it with
/// their doors towards it, and fields beyond them.
[[nodiscard]] std::optional<PlaceBuilding> choose_place(const World& world, RealmId realm,
                                                        BuildingKindId kind);

/// The allowed place nearest to `middle`, up to `radius_m` from it, or else why `middle` itself
/// is refused. With no rotation given, the door looks towards the camp.
[[nodiscard]] tl::expected<PlaceBuilding, Refusal> place_near(const World& world, RealmId realm,
                                                              BuildingKindId kind, Tile middle,
                                                              std::optional<Rotation> rotation,
                                                              int radius_m);

}  // namespace fh::game
