#include "game/sim/construction.hpp"

#include "game/sim/groundwork.hpp"
#include "game/sim/people.hpp"
#include "game/sim/stores.hpp"
#include "game/sim/tasks.hpp"
#include "game/sim/upkeep.hpp"
#include "game/sim/zones.hpp"

namespace fh::game {
namespace {

void move_piles_off(World& world, TileRect footprint, Tile doorstep) {
    for (const auto [id, pile] : world.state.piles) {
        if (!footprint.contains(pile.tile)) continue;
        const PileId moved = id;
        const RealmId owner = pile.realm;
        interrupt(world, owner, [&](const Task& task) { return task.pile == moved; });
        drop_pile(world, owner, take_from_pile(world, moved, pile.load.count), doorstep);
    }
}

void finish(World& world, BuildingId id) {
    Building& building = world.state.buildings[id];
    const BuildingKind& kind = world.kind_of(building);
    world.change(building, [&] {
        building.finished = true;
        building.work = 0;
        building.contents = building.contents.beyond(kind.cost);
    });
    std::erase(world.index.realms[building.realm].sites, id);
    interrupt(world, building.realm,
              [&](const Task& task) { return task.job == Job::Build && task.target == id; });
    if (kind.beds > 0) give_out_beds(world, building.realm);
    if (kind.buildable) tread_path(world, building);
}

}  // namespace

BuildingGround building_ground(const World& world, RealmId realm) {
    const Realm& owner = world.state.realms[realm];
    return {*world.rules,      world.land,      *world.reach(realm),
            world.index.built, owner.site.tile, owner.stage};
}

BuildingId open_site(World& world, RealmId realm, const PlaceBuilding& command) {
    Building site{realm, command.kind, command.origin, command.rotation};
    const TileRect footprint = world.footprint(site);
    site.floor = floor_height(world.land, footprint);
    site.serial = world.state.buildings_ever++;
    const BuildingId id = world.state.buildings.add(site);
    world.index.buildings.resize(world.state.buildings.slot_count());
    enlist(world.index, *world.rules, id, site);

    for (RealmId other = 0; other < world.state.realm_count(); ++other)
        erase_zone(world, other, {footprint});
    break_ground(world, site);
    move_piles_off(world, footprint, world.doorstep(site));
    if (world.kind_of(site).solid) {
        world.router.map().set_blocked(footprint, true);
        steer_round(world, footprint);
    }
    return id;
}

void remove_building(World& world, BuildingId id) {
    const Building removed = world.state.buildings[id];
    const TileRect footprint = world.footprint(removed);
    interrupt(world, removed.realm,
              [&](const Task& task) { return task.source == id || task.target == id; });
    for (const VillagerId who : world.index.realms[removed.realm].villagers) {
        if (Villager& villager = world.state.villagers[who]; villager.home == id)
            move_home(world, villager, {});
    }
    world.state.buildings.remove(id);
    delist(world.index, *world.rules, id, removed);
    world.router.map().set_blocked(footprint, false);
    heal_ground(world, removed);

    Goods left = removed.contents;
    if (removed.finished) left += world.kind_of(removed).cost;
    left.for_each([&](ItemId item, int count) {
        drop_pile(world, removed.realm, {item, count}, Tile::under(centre_of(footprint)));
    });
    give_out_beds(world, removed.realm);
}

int work_allowed(const World& world, const Building& site) {
    const BuildingKind& kind = world.kind_of(site);
    std::int64_t allowed = kind.work_ticks;
    kind.cost.for_each([&](ItemId item, int count) {
        allowed = std::min(allowed, std::int64_t{kind.work_ticks} * site.contents[item] / count);
    });
    return static_cast<int>(allowed);
}

void build(World& world, BuildingId id, int work_ticks) {
    Building& site = world.state.buildings[id];
    if (site.finished) return;
    site.work = std::min(site.work + work_ticks, work_allowed(world, site));
    if (site.work < world.kind_of(site).work_ticks) return;
    finish(world, id);
    world.announce(site.realm,
                   {EventKind::Finished, world.kind_of(site).label, world.doorstep(site), id});
}

void grant_progress(World& world, BuildingId id, int percent) {
    Building& building = world.state.buildings[id];
    const BuildingKind& kind = world.kind_of(building);
    if (building.finished) {
        building.crop = CropStage::Growing;
        building.until = world.tick() + Tick{kind.crop->grow_ticks} * (100 - percent) / 100;
    } else {
        grant_goods(world, building, kind.cost.beyond(building.contents));
        building.work = kind.work_ticks * percent / 100;
        if (percent == 100) finish(world, id);
    }
    keep_up_building(world, building);
}

}  // namespace fh::game
