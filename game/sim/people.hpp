#pragma once

#include "game/sim/world.hpp"

// Who there is, where they live and what they need.
namespace fh::game {

/// From dawn to nightfall, which a full night's rest lasts.
constexpr int waking_ticks = (nightfall_hour - dawn_hour) * ticks_per_hour;

/// Adds people at their doors, or in the middle of the camp if there is no bed for them.
void settle_people(World& world, RealmId realm, int count);
/// Adds people some way off, who walk in.
void welcome_newcomers(World& world, RealmId realm, int count);
void starve(World& world, VillagerId id);

/// Gives each free bed to someone with none, or with a worse one.
void give_out_beds(World& world, RealmId realm);
void move_home(World& world, Villager& villager, BuildingId home);

/// Ticks of starvation that they have not recovered from.
[[nodiscard]] Tick harm_to(const Villager& villager, Tick now);
/// Eats the load in hand.
void eat(World& world, Villager& villager);
/// Sets how long the rest will last that they get from sleeping here until they wake.
void lie_down(World& world, Villager& villager);

}  // namespace fh::game
