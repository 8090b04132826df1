#include "game/sim/jobs.hpp"

#include "game/sim/construction.hpp"
#include "game/sim/people.hpp"
#include "game/sim/stores.hpp"
#include "game/sim/tasks.hpp"
#include "game/sim/zones.hpp"

namespace fh::game {
namespace {

// A job's pull is its urgency divided among those who would then be doing it.
constexpr int famine_urgency = 120;
constexpr int supply_urgency = 60;
constexpr int build_urgency = 55;
constexpr int short_food_urgency = 50;
constexpr int lacking_urgency = 40;
constexpr int sow_urgency = 35;
constexpr int haul_urgency = 25;
constexpr int low_food_urgency = 20;
constexpr int spare_room_urgency = 10;
/// A load from a field is quicker than one from the wild.
constexpr int reap_percent = 200;
/// People like to carry on with what they were doing.
constexpr int habit_percent = 140;

constexpr int peckish_ticks = 600;
/// Supper is eaten by anyone who would otherwise be hungry by the morning.
constexpr int supper_ticks = 3000;
/// Someone is weak once they are this much of the way to starving.
constexpr int weak_percent = 33;

struct Chooser {
    const World& world;
    RealmId realm;
    Tile here;

    [[nodiscard]] const RealmTally& counted() const { return world.index.realms[realm]; }
};

/// They eat when they have less than this many ticks of food in them.
Tick appetite_of(const World& world, const Villager& villager, bool is_late) {
    const Tick usual = is_late ? supper_ticks : peckish_ticks;
    const Tick harm = harm_to(villager, world.tick());
    // One meal does not last a long errand, so the weak eat ahead, unless others would go short.
    const bool is_weak = harm * 100 > Tick{world.rules->people.starve_ticks} * weak_percent;
    return is_weak && food_ticks(world, villager.realm) >= ticks_per_day ? usual + harm : usual;
}

std::optional<Task> find_meal(const Chooser& who) {
    const Rules& rules = *who.world.rules;
    for (ItemId item = 0; item < rules.item_count(); ++item) {
        if (rules.items[item].feeds_ticks == 0) continue;
        if (auto task = find_source(who.world, who.realm, item, rules.people.meal, who.here))
            return task;
    }
    return std::nullopt;
}

/// The fire, or else the oldest site, that needs the item brought, and how many.
std::pair<BuildingId, int> find_need(const Chooser& who, ItemId item) {
    if (holding_of(who.world, who.realm, item).lacking == 0) return {};
    for (const auto* list : {&who.counted().hearths, &who.counted().sites}) {
        for (const BuildingId id : *list) {
            if (const int need = unmet_need(who.world, id, item); need > 0) return {id, need};
        }
    }
    return {};
}

/// To where it is needed, or else to a store.
std::optional<Task> find_delivery(const Chooser& who, Load load, Tile from) {
    auto [target, most] = find_need(who, load.item);
    if (!target) {
        target = find_store(who.world, who.realm, load, from);
        if (!target) return std::nullopt;
        most = room_in(who.world, target, load.item);
    }
    return Task{
        .step = Step::ToDrop, .load = {load.item, std::min(load.count, most)}, .target = target};
}

std::optional<Task> find_supply(const Chooser& who) {
    const std::vector<Item>& items = who.world.rules->items;
    for (ItemId item = 0; item < who.world.rules->item_count(); ++item) {
        const auto [target, need] = find_need(who, item);
        if (!target) continue;
        if (std::optional<Task> task = find_source(who.world, who.realm, item,
                                                   std::min(need, items[item].load), who.here)) {
            task->target = target;
            return task;
        }
    }
    return std::nullopt;
}

/// From the nearest pile of an item that has somewhere to go.
std::optional<Task> find_haul(const Chooser& who) {
    std::array<std::pair<std::int64_t, PileId>, most_items> nearest{};
    for (const PileId id : who.counted().piles) {
        const Pile& pile = who.world.state.piles[id];
        const std::pair rank{distance_squared(who.here, pile.tile), id};
        auto& best = nearest[pile.load.item];
        if (pile.load.count > who.world.index.promised[id.slot] && (!best.second || rank < best))
            best = rank;
    }
    const std::span found(nearest.begin(), who.world.rules->items.size());
    std::ranges::sort(found);
    for (const auto& [gap, id] : found) {
        if (!id) continue;
        const auto [item, count] = who.world.state.piles[id].load;
        const Load load{item, std::min(count - who.world.index.promised[id.slot],
                                       who.world.rules->items[item].load)};
        if (const auto task = find_delivery(who, load, who.world.state.piles[id].tile))
            return Task{
                .step = Step::ToPickUp, .load = task->load, .pile = id, .target = task->target};
    }
    return std::nullopt;
}

/// How many more stints or loads of this job the building has to give.
int work_left(const World& world, const Building& building, Job job) {
    const auto shares = [](int amount, int each) { return (amount + each - 1) / each; };
    if (!building.finished)
        return job == Job::Build
                   ? shares(work_allowed(world, building) - building.work, stint_ticks)
                   : 0;
    const std::optional<Crop>& crop = world.kind_of(building).crop;
    if (crop && job == Job::Sow && building.crop == CropStage::Sowing)
        return shares(crop->sow_ticks - building.work, stint_ticks);
    if (crop && job == Job::Reap && building.crop == CropStage::Ripe)
        return shares(building.crop_left, world.rules->items[crop->yield.item].load);
    return 0;
}

std::optional<Task> find_labour(const Chooser& who, Job job) {
    for (const BuildingId id : job == Job::Build ? who.counted().sites : who.counted().fields) {
        const Building& building = who.world.state.buildings[id];
        const int places =
            std::min(work_left(who.world, building, job), who.world.kind_of(building).workers);
        if (who.world.index.buildings[id.slot].workers < places)
            return Task{.step = Step::ToWork, .target = id};
    }
    return std::nullopt;
}

std::optional<Task> find_task(const Chooser& who, Job job) {
    for (const ZoneKind kind : zone_kinds) {
        if (job != job_in(kind)) continue;
        const auto plant =
            who.counted().workable.of(kind).nearest(who.here, who.world.index.claimed);
        if (!plant) return std::nullopt;
        return Task{.step = Step::ToWork, .plant = *plant};
    }
    if (job == Job::Supply) return find_supply(who);
    if (job == Job::Haul) return find_haul(who);
    return find_labour(who, job);
}

std::array<int, job_count> urgencies_of_jobs(const Chooser& who) {
    const Rules& rules = *who.world.rules;
    Goods wanted;
    for (ItemId item = 0; item < rules.item_count(); ++item)
        wanted[item] = urgency_of(who.world, who.realm, item);

    std::array<int, job_count> urgencies{};
    const auto raise = [&](Job job, int urgency) {
        int& kept = urgencies[static_cast<int>(job)];
        kept = std::max(kept, urgency);
    };
    raise(Job::Supply, supply_urgency);
    raise(Job::Build, build_urgency);
    raise(Job::Sow, sow_urgency);
    raise(Job::Haul, haul_urgency);
    for (const Yield& yield : rules.yields) raise(job_in(yield.zone), wanted[yield.load.item]);
    for (const BuildingKind& kind : rules.buildings) {
        if (kind.crop) raise(Job::Reap, wanted[kind.crop->yield.item] * reap_percent / 100);
    }
    return urgencies;
}

std::optional<Task> find_work(const Chooser& who, Job habit) {
    std::array<int, job_count> pulls = urgencies_of_jobs(who);
    for (int job = 0; job < job_count; ++job)
        pulls[job] = pulls[job] * 100 * (Job(job) == habit ? habit_percent : 100) /
                     (1 + who.counted().jobs[job]);
    while (true) {
        const auto strongest = std::ranges::max_element(pulls);
        if (std::exchange(*strongest, 0) == 0) return std::nullopt;
        const auto job = Job(strongest - pulls.begin());
        if (std::optional<Task> task = find_task(who, job)) {
            task->job = job;
            return task;
        }
    }
}

Task as(Job job, Task task) {
    task.job = job;
    return task;
}

}  // namespace

bool is_evening(const World& world) {
    const int now = world.clock().ticks_today();
    return now >= world.rules->people.evening_hour * ticks_per_hour && !world.clock().is_night();
}

int urgency_of(const World& world, RealmId realm, ItemId item) {
    const Holding& holding = holding_of(world, realm, item);
    if (holding.lacking > holding.count) return lacking_urgency;
    const bool is_food = world.rules->items[item].feeds_ticks > 0;
    const Tick days = is_food ? food_ticks(world, realm) / ticks_per_day : 0;
    // Food for today is gathered even if it must lie on the ground.
    if (is_food && days < 1) return famine_urgency;
    if (holding.count >= holding.room + holding.lacking) return 0;
    if (is_food && days < 4) return days < 2 ? short_food_urgency : low_food_urgency;
    return spare_room_urgency;
}

Task choose_task(World& world, VillagerId id) {
    Villager& villager = world.state.villagers[id];
    const Chooser who{world, villager.realm, Tile::under(world.position(villager))};
    const Job habit = villager.task.job;
    if (villager.load) {
        const bool was_at_work = habit > Job::Idle && habit < Job::Eat;
        if (const std::optional<Task> task = find_delivery(who, villager.load, who.here))
            return as(was_at_work ? habit : Job::Haul, *task);
        drop_pile(world, who.realm, villager.load, who.here);
        world.change(villager, [&] { villager.load = {}; });
    }

    const bool is_night = world.clock().is_night();
    const bool is_late = is_night || is_evening(world);
    if (villager.fed_until - world.tick() < appetite_of(world, villager, is_late)) {
        if (const std::optional<Task> task = find_meal(who)) return as(Job::Eat, *task);
    }
    if (is_night) return {.job = Job::Sleep, .step = Step::ToWork, .target = villager.home};
    if (is_late) return {Job::Rest, Step::ToWork};
    return find_work(who, habit).value_or(Task{Job::Idle, Step::ToWork});
}

}  // namespace fh::game
