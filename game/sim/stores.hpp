#pragma once

#include "game/sim/world.hpp"

// Containers and piles: what is where, and what is free to take.
namespace fh::game {

/// What a building keeps for itself: a site's materials, or a fire's fuel.
[[nodiscard]] int kept_by(const BuildingKind& kind, const Building& building, ItemId item);
/// What it holds beyond that.
[[nodiscard]] int spare_in(const World& world, const Building& building, ItemId item);
/// What it still needs brought, not counting what is on its way.
[[nodiscard]] int unmet_need(const World& world, BuildingId id, ItemId item);

[[nodiscard]] inline const Holding& holding_of(const World& world, RealmId realm, ItemId item) {
    return world.index.realms[realm].holdings[item];
}

/// How long the stock would feed everyone.
[[nodiscard]] Tick food_ticks(const World& world, RealmId realm);

/// The nearest place with any of the item that nobody has spoken for, as a task's first step with
/// at most `most` for its load.
[[nodiscard]] std::optional<Task> find_source(const World& world, RealmId realm, ItemId item,
                                              int most, Tile near);
/// The nearest store with room for the whole load, or failing that for any of it.
[[nodiscard]] BuildingId find_store(const World& world, RealmId realm, Load load, Tile near);
/// What is left of its capacity, once what is on its way has come.
[[nodiscard]] int room_in(const World& world, BuildingId id, ItemId item);

/// Leaves the load on the nearest open tile that has no other item on it.
void drop_pile(World& world, RealmId realm, Load load, Tile near);
/// Takes up to `most`, and removes the pile once it is empty.
[[nodiscard]] Load take_from_pile(World& world, PileId id, int most);

void grant_goods(World& world, Building& building, const Goods& goods);

/// Everything that exists, counted where it lies. It always equals State::ledger.
[[nodiscard]] Goods count_goods(const Rules& rules, const State& state);

}  // namespace fh::game
