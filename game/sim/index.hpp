#pragma once

#include <array>
#include <vector>

#include "game/sim/state.hpp"

namespace fh::game {

class World;

struct BuildingTally {
    Goods incoming;
    Goods outgoing;
    int workers = 0;
    int residents = 0;
    int sleepers = 0;

    friend bool operator==(const BuildingTally&, const BuildingTally&) = default;
};

/// One item of a realm's stock.
struct Holding {
    int count = 0;    ///< Spare in containers, in piles and in hand.
    int room = 0;     ///< In its stores, when they are empty.
    int lacking = 0;  ///< At its sites and fires.

    friend bool operator==(const Holding&, const Holding&) = default;
};

struct RealmTally {
    // Each the oldest first. Sites are among the hearths and fields too.
    std::vector<BuildingId> buildings;
    std::vector<BuildingId> sites;
    std::vector<BuildingId> hearths;
    std::vector<BuildingId> fields;
    // Each in id order.
    std::vector<VillagerId> villagers;
    std::vector<PileId> piles;

    ByZone<TileSet> workable;  ///< The plants in its zones that have something to give.
    std::array<int, job_count> jobs{};
    int people = 0;
    int asleep = 0;
    int beds = 0;
    std::array<Holding, most_items> holdings{};

    [[nodiscard]] int doing(Job job) const { return jobs[static_cast<int>(job)]; }
    friend bool operator==(const RealmTally&, const RealmTally&) = default;
};

/// What follows from the state, kept up to date so that a decision need not search for it. It is
/// never saved: build_index() gives the same again.
struct Index {
    std::vector<RealmTally> realms;
    std::vector<BuildingTally> buildings;  ///< By slot.
    std::vector<int> promised;             ///< Of each pile, by slot.
    TileSet claimed;                       ///< Plants that someone has set out to work.
    TileSet built;

    friend bool operator==(const Index&, const Index&) = default;
};

[[nodiscard]] Index build_index(const World& world);

/// Counts someone in (`sign` 1) or out (-1), with all that they reserve.
void tally(Index& index, const State& state, const Villager& villager, int sign);
/// The same for a building's beds and goods.
void tally(Index& index, const Rules& rules, const Building& building, int sign);

/// Counts in a new building, as the youngest of its realm.
void enlist(Index& index, const Rules& rules, BuildingId id, const Building& building);
void delist(Index& index, const Rules& rules, BuildingId id, const Building& building);

}  // namespace fh::game
