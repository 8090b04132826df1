#include "game/sim/snapshots.hpp"

#include "engine/core/phases.hpp"
#include "game/sim/notices.hpp"
#include "game/sim/people.hpp"
#include "game/sim/posture.hpp"
#include "game/sim/stores.hpp"

namespace fh::game {
namespace {

Phase publishing{"publishing"};

float share(std::int64_t part, std::int64_t whole) {
    if (whole <= 0) return 1;
    return std::clamp(static_cast<float>(part) / static_cast<float>(whole), 0.0F, 1.0F);
}

/// The copy holds on to every chunk, so any that was written to since has moved.
bool is_copy_of(const Edits& copy, const Edits& edits) {
    return std::ranges::equal(copy.chunks(), edits.chunks(), {}, &Edits::Entry::tiles,
                              &Edits::Entry::tiles);
}

void keep_up(std::shared_ptr<const TileSet>& copy, const TileSet& tiles) {
    if (copy && *copy == tiles) return;
    const Phase::Timed timed(publishing);
    copy = std::make_shared<const TileSet>(tiles);
}

void describe(const World& world, RealmId id, RealmView& view) {
    const Realm& realm = world.state.realms[id];
    const RealmTally& counted = world.index.realms[id];
    view.name = realm.name;
    view.banner = realm.banner;
    view.camp = realm.site.tile;
    view.stage = realm.stage;
    view.people = counted.people;
    view.beds = counted.beds;
    view.idle = counted.doing(Job::Idle);
    for (ItemId item = 0; item < world.rules->item_count(); ++item) {
        const Holding& holding = holding_of(world, id, item);
        const int before = realm.hourly_stocks.empty() ? 0 : realm.hourly_stocks.front()[item];
        view.stocks[item] = {holding.count, holding.room, holding.count - before};
    }
    view.food_days = static_cast<float>(food_ticks(world, id)) / ticks_per_day;
}

BuildingView view_of(const World& world, BuildingId id, const Building& building) {
    const BuildingKind& kind = world.kind_of(building);
    const BuildingTally& counted = world.index.buildings[id.slot];
    BuildingView view{.id = id,
                      .realm = building.realm,
                      .kind = building.kind,
                      .rotation = building.rotation,
                      .footprint = world.footprint(building),
                      .doorstep = world.doorstep(building),
                      .floor = building.floor,
                      .looks = hash_place(building.origin.x, building.origin.z, building.serial),
                      .finished = building.finished,
                      .progress = building.finished ? 1 : share(building.work, kind.work_ticks),
                      .contents = building.contents,
                      .workers = counted.workers,
                      .residents = counted.residents,
                      .sleepers = counted.sleepers,
                      .crop = building.crop};
    if (!building.finished) {
        view.lacking = kind.cost.beyond(building.contents);
        return view;
    }
    if (kind.crop && building.crop != CropStage::Sowing) {
        view.growth = 1 - share(building.until - world.tick(), kind.crop->grow_ticks);
        if (building.crop == CropStage::Ripe)
            view.crop_left = share(building.crop_left, kind.crop->yield.count);
    }
    view.lit = kind.hearth && building.until > world.tick();
    return view;
}

void describe(const World& world, VillagerId id, const Villager& villager, VillagerView& view) {
    const PeopleRules& people = world.rules->people;
    const Task& task = villager.task;
    const Tick now = world.tick();
    view.id = id;
    view.realm = villager.realm;
    view.name = villager.name;
    view.looks = villager.looks;

    view.now = stance_of(villager, now);
    view.next = stance_of(villager, now + 1, view.now.heading_deg);
    view.activity = activity_of(villager);
    view.activity_ticks = static_cast<int>(now - villager.step_began);
    view.tool = tool_of(villager);
    view.load = villager.load;
    view.indoors = task.is_asleep() && task.target;

    view.job = task.job;
    view.workplace = task.target;
    view.home = villager.home;
    view.fed = share(villager.fed_until - now, ticks_per_day / 2);
    // Sleep sets the morning's rest at once; it is shown coming back through the night.
    const Tick owed = task.is_asleep()
                          ? (villager.wake - now) * waking_ticks / (ticks_per_day - waking_ticks)
                          : 0;
    view.rested = share(villager.rested_until - (task.is_asleep() ? villager.wake : now) - owed,
                        waking_ticks);
    view.health = 1 - share(harm_to(villager, now), people.starve_ticks);
}

}  // namespace

void SnapshotTaker::take(const World& world, Snapshot& snapshot) {
    const State& state = world.state;
    if (!land_ || !is_copy_of(land_->edits, world.land.edits)) {
        const Phase::Timed timed(publishing);
        land_ = std::make_shared<const Land>(world.land);
    }
    territory_.reach = world.reach(player_realm);
    keep_up(territory_.built, world.index.built);
    for (const ZoneKind kind : zone_kinds)
        keep_up(territory_.zones.of(kind), state.realms[player_realm].zones.of(kind));

    snapshot.rules = world.rules;
    snapshot.land = land_;
    snapshot.territory = territory_;
    snapshot.tick = world.tick();
    snapshot.clock = world.clock();
    snapshot.outcome = state.outcome;

    snapshot.realms.resize(state.realms.size());
    for (RealmId id = 0; id < state.realm_count(); ++id) describe(world, id, snapshot.realms[id]);
    snapshot.buildings.clear();
    for (const auto [id, building] : state.buildings)
        snapshot.buildings.push_back(view_of(world, id, building));
    snapshot.villagers.resize(state.villagers.size());
    auto view = snapshot.villagers.begin();
    for (const auto [id, villager] : state.villagers) describe(world, id, villager, *view++);
    snapshot.piles.clear();
    for (const auto [id, pile] : state.piles) snapshot.piles.push_back({id, pile.tile, pile.load});

    list_alerts(world, player_realm, snapshot.alerts);
    list_events(state.realms[player_realm], snapshot.events);
}

}  // namespace fh::game
