#include "game/sim/index.hpp"

#include "game/sim/world.hpp"
#include "game/sim/zones.hpp"

namespace fh::game {

void tally(Index& index, const State& state, const Villager& villager, int sign) {
    const Task& task = villager.task;
    const auto [item, count] = task.load;
    RealmTally& realm = index.realms[villager.realm];
    realm.people += sign;
    realm.carried[villager.load.item] += sign * villager.load.count;
    if (state.buildings.contains(villager.home))
        index.buildings[villager.home.slot].residents += sign;
    if (task.step == Step::Pausing) return;

    realm.jobs[static_cast<int>(task.job)] += sign;
    if (task.is_asleep()) realm.asleep += sign;
    if (task.is_fetching() && state.buildings.contains(task.source))
        index.buildings[task.source.slot].outgoing[item] += sign * count;
    if (task.is_fetching() && state.piles.contains(task.pile))
        index.promised[task.pile.slot] += sign * count;
    if (task.is_gathering())
        sign > 0 ? index.claimed.insert(task.plant) : index.claimed.erase(task.plant);
    if (!state.buildings.contains(task.target)) return;

    BuildingTally& target = index.buildings[task.target.slot];
    target.incoming[item] += sign * count;
    if (task.is_asleep()) target.sleepers += sign;
    if (task.is_labour() && task.job != Job::Sleep) target.workers += sign;
}

Index build_index(const World& world) {
    const State& state = world.state;
    Index index{.realms = std::vector<RealmTally>(state.realms.size()),
                .buildings = std::vector<BuildingTally>(state.buildings.slot_count()),
                .promised = std::vector<int>(state.piles.slot_count())};
    for (const auto [id, building] : state.buildings) {
        index.realms[building.realm].buildings.push_back(id);
        world.footprint(building).for_each([&](Tile tile) { index.built.insert(tile); });
    }
    for (const auto [id, pile] : state.piles) index.realms[pile.realm].piles.push_back(id);
    for (const auto [id, villager] : state.villagers) tally(index, state, villager, 1);

    LandReader reader(world.land);
    for (std::size_t realm = 0; realm < state.realms.size(); ++realm) {
        RealmTally& counted = index.realms[realm];
        std::ranges::stable_sort(counted.buildings, {},
                                 [&](BuildingId id) { return state.buildings[id].serial; });
        for (const ZoneKind kind : zone_kinds) {
            state.realms[realm].zones.of(kind).for_each([&](Tile tile) {
                if (is_workable(world, reader, tile, kind)) counted.workable.of(kind).insert(tile);
            });
        }
    }
    return index;
}

}  // namespace fh::game
