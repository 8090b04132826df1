#include "game/sim/stores.hpp"

#include <limits>

#include "game/sim/places.hpp"

namespace fh::game {
namespace {

constexpr std::int64_t far_away = std::numeric_limits<std::int64_t>::max();

PileId pile_on(const World& world, RealmId realm, Tile tile) {
    const std::vector<PileId>& piles = world.index.realms[realm].piles;
    const auto found =
        std::ranges::find(piles, tile, [&](PileId id) { return world.state.piles[id].tile; });
    return found == piles.end() ? PileId{} : *found;
}

}  // namespace

int kept_by(const BuildingKind& kind, const Building& building, ItemId item) {
    if (!building.finished) return kind.cost[item];
    return kind.hearth && kind.hearth->fuel.item == item ? kind.hearth->fuel.count : 0;
}

int spare_in(const World& world, const Building& building, ItemId item) {
    return std::max(building.contents[item] - kept_by(world.kind_of(building), building, item), 0);
}

int unmet_need(const World& world, BuildingId id, ItemId item) {
    const Building& building = world.state.buildings[id];
    const int kept = kept_by(world.kind_of(building), building, item);
    const int unmet =
        kept - building.contents[item] - world.index.buildings[id.slot].incoming[item];
    // A fire is not worth a walk until half of its fuel is gone.
    return building.finished && 2 * unmet < kept ? 0 : std::max(unmet, 0);
}

int room_in(const World& world, BuildingId id, ItemId item) {
    const Building& building = world.state.buildings[id];
    if (!building.finished) return 0;
    return world.kind_of(building).capacity[item] - building.contents[item] -
           world.index.buildings[id.slot].incoming[item];
}

Tick food_ticks(const World& world, RealmId realm) {
    Tick total = 0;
    for (ItemId item = 0; item < world.rules->item_count(); ++item) {
        if (const Tick feeds = world.rules->items[item].feeds_ticks; feeds > 0)
            total += feeds * holding_of(world, realm, item).count;
    }
    return total / std::max(world.index.realms[realm].people, 1);
}

std::optional<Task> find_source(const World& world, RealmId realm, ItemId item, int most,
                                Tile near) {
    std::optional<Task> best;
    std::int64_t least = far_away;
    const auto consider = [&](int free, Tile place, BuildingId building, PileId pile) {
        const std::int64_t gap = distance_squared(near, place);
        if (free <= 0 || gap >= least) return;
        least = gap;
        best = Task{.step = Step::ToPickUp,
                    .load = {item, std::min(free, most)},
                    .source = building,
                    .pile = pile};
    };
    if (holding_of(world, realm, item).count == 0) return best;
    for (const BuildingId id : world.index.realms[realm].buildings) {
        const Building& building = world.state.buildings[id];
        if (building.contents[item] == 0) continue;
        consider(spare_in(world, building, item) - world.index.buildings[id.slot].outgoing[item],
                 world.doorstep(building), id, {});
    }
    for (const PileId id : world.index.realms[realm].piles) {
        if (const Pile& pile = world.state.piles[id]; pile.load.item == item)
            consider(pile.load.count - world.index.promised[id.slot], pile.tile, {}, id);
    }
    return best;
}

BuildingId find_store(const World& world, RealmId realm, Load load, Tile near) {
    BuildingId best;
    std::pair least{true, far_away};
    for (const BuildingId id : world.index.realms[realm].buildings) {
        const int room = room_in(world, id, load.item);
        if (room <= 0) continue;
        const std::pair rank{room < load.count,
                             distance_squared(near, world.doorstep(world.state.buildings[id]))};
        if (rank < least) {
            least = rank;
            best = id;
        }
    }
    return best;
}

void drop_pile(World& world, RealmId realm, Load load, Tile near) {
    if (!load) return;
    const Tile tile = nearest_open_tile(world, realm, near, [&](Tile open) {
        const Pile* there = world.state.piles.find(pile_on(world, realm, open));
        return !there || there->load.item == load.item;
    });
    world.index.realms[realm].holdings[load.item].count += load.count;
    if (Pile* there = world.state.piles.find(pile_on(world, realm, tile));
        there && there->load.item == load.item) {
        there->load.count += load.count;
        return;
    }
    const PileId id = world.state.piles.add({realm, tile, load});
    world.index.promised.resize(world.state.piles.slot_count());
    std::vector<PileId>& piles = world.index.realms[realm].piles;
    piles.insert(std::ranges::lower_bound(piles, id), id);
}

Load take_from_pile(World& world, PileId id, int most) {
    Pile& pile = world.state.piles[id];
    const Load taken{pile.load.item, std::min(most, pile.load.count)};
    pile.load.count -= taken.count;
    world.index.realms[pile.realm].holdings[taken.item].count -= taken.count;
    if (!pile.load) {
        std::erase(world.index.realms[pile.realm].piles, id);
        world.state.piles.remove(id);
    }
    return taken;
}

void grant_goods(World& world, Building& building, const Goods& goods) {
    world.change(building, [&] { building.contents += goods; });
    world.state.ledger += goods;
}

Goods count_goods(const Rules& rules, const State& state) {
    Goods total;
    for (const auto [id, building] : state.buildings) {
        total += building.contents;
        if (building.finished) total += rules.buildings[building.kind].cost;
    }
    for (const auto [id, pile] : state.piles) total[pile.load.item] += pile.load.count;
    for (const auto [id, villager] : state.villagers)
        total[villager.load.item] += villager.load.count;
    return total;
}

}  // namespace fh::game
