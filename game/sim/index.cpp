#include "game/sim/index.hpp"

#include "game/sim/stores.hpp"
#include "game/sim/zones.hpp"

namespace fh::game {

void tally(Index& index, const State& state, const Villager& villager, int sign) {
    const Task& task = villager.task;
    const auto [item, count] = task.load;
    RealmTally& realm = index.realms[villager.realm];
    realm.people += sign;
    realm.holdings[villager.load.item].count += sign * villager.load.count;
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

void tally(Index& index, const Rules& rules, const Building& building, int sign) {
    const BuildingKind& kind = rules.buildings[building.kind];
    RealmTally& realm = index.realms[building.realm];
    if (building.finished) realm.beds += sign * kind.beds;
    for (ItemId item = 0; item < rules.item_count(); ++item) {
        Holding& holding = realm.holdings[item];
        const int beyond = building.contents[item] - kept_by(kind, building, item);
        (beyond > 0 ? holding.count : holding.lacking) += sign * std::abs(beyond);
        if (building.finished) holding.room += sign * kind.capacity[item];
    }
}

void enlist(Index& index, const Rules& rules, BuildingId id, const Building& building) {
    const BuildingKind& kind = rules.buildings[building.kind];
    RealmTally& realm = index.realms[building.realm];
    realm.buildings.push_back(id);
    if (!building.finished) realm.sites.push_back(id);
    if (kind.hearth) realm.hearths.push_back(id);
    if (kind.crop) realm.fields.push_back(id);
    footprint_of(kind, building.origin, building.rotation).for_each([&](Tile tile) {
        index.built.insert(tile);
    });
    tally(index, rules, building, 1);
}

void delist(Index& index, const Rules& rules, BuildingId id, const Building& building) {
    RealmTally& realm = index.realms[building.realm];
    for (auto* list : {&realm.buildings, &realm.sites, &realm.hearths, &realm.fields})
        std::erase(*list, id);
    index.built.erase(
        footprint_of(rules.buildings[building.kind], building.origin, building.rotation));
    tally(index, rules, building, -1);
}

Index build_index(const World& world) {
    const State& state = world.state;
    Index index{.realms = std::vector<RealmTally>(state.realms.size()),
                .buildings = std::vector<BuildingTally>(state.buildings.slot_count()),
                .promised = std::vector<int>(state.piles.slot_count())};
    std::vector<BuildingId> by_age;
    for (const auto [id, building] : state.buildings) by_age.push_back(id);
    std::ranges::sort(by_age, {},
                      [&](BuildingId id) { return std::pair{state.buildings[id].serial, id}; });
    for (const BuildingId id : by_age) enlist(index, *world.rules, id, state.buildings[id]);
    for (const auto [id, pile] : state.piles) {
        index.realms[pile.realm].piles.push_back(id);
        index.realms[pile.realm].holdings[pile.load.item].count += pile.load.count;
    }
    for (const auto [id, villager] : state.villagers) {
        index.realms[villager.realm].villagers.push_back(id);
        tally(index, state, villager, 1);
    }

    LandReader reader(world.land);
    for (std::size_t realm = 0; realm < state.realms.size(); ++realm) {
        RealmTally& counted = index.realms[realm];
        for (const ZoneKind kind : zone_kinds) {
            state.realms[realm].zones.of(kind).for_each([&](Tile tile) {
                if (is_workable(world, reader, tile, kind)) counted.workable.of(kind).insert(tile);
            });
        }
    }
    return index;
}

}  // namespace fh::game
