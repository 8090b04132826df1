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

struct RealmTally {
    std::vector<BuildingId> buildings;  ///< The oldest first.
    std::vector<PileId> piles;          ///< In id order.
    ByZone<TileSet> workable;           ///< The plants in its zones that have something to give.
    std::array<int, job_count> jobs{};
    int people = 0;
    int asleep = 0;
    Goods carried;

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

}  // namespace fh::game
