#include "game/sim/planner/wants.hpp"

#include "game/sim/stores.hpp"

namespace fh::game {
namespace {

constexpr int fewest_sites = 3;
constexpr int people_per_extra_site = 10;
constexpr int people_per_hearth = 48;
/// Fields are to give this much of what is eaten; the wild gives the rest.
constexpr int farmed_percent = 110;
/// Sowing and reaping leave a field bare for part of the time.
constexpr int growing_percent = 70;
constexpr int stored_days = 4;
constexpr int people_per_store = 6;
/// There are hands to spare when one in this many is idle.
constexpr int idle_share = 4;
/// About what it takes to gather and bring one piece of a building's cost.
constexpr int ticks_per_material = 100;

/// What the realm will have once its sites are finished.
struct Holdings {
    int sites = 0;
    int hearths = 0;
    int beds = 0;
    int good_beds = 0;
    int stores = 0;
    Tick farmed = 0;  ///< Ticks of one person's food, each day.
    Tick larder = 0;  ///< The same, that its containers hold.
};

Tick nourishment(const Rules& rules, const Goods& goods) {
    Tick total = 0;
    goods.for_each(
        [&](ItemId item, int count) { total += Tick{count} * rules.items[item].feeds_ticks; });
    return total;
}

Tick daily_harvest(const Rules& rules, const BuildingKind& kind) {
    if (!kind.crop) return 0;
    const auto [item, count] = kind.crop->yield;
    return Tick{count} * rules.items[item].feeds_ticks * ticks_per_day * growing_percent / 100 /
           kind.crop->grow_ticks;
}

bool is_comfortable(const BuildingKind& kind) {
    return kind.rest_percent == 100;
}

bool is_store(const BuildingKind& kind) {
    return kind.buildable && kind.beds == 0 && !kind.capacity.empty();
}

Tick effort_of(const BuildingKind& kind) {
    Tick effort = kind.work_ticks;
    kind.cost.for_each([&](ItemId, int count) { effort += count * ticks_per_material; });
    return effort;
}

Holdings holdings_of(const World& world, RealmId realm) {
    Holdings held;
    for (const BuildingId id : world.index.realms[realm].buildings) {
        const Building& building = world.state.buildings[id];
        const BuildingKind& kind = world.kind_of(building);
        held.sites += building.finished ? 0 : 1;
        held.hearths += kind.hearth ? 1 : 0;
        held.beds += kind.beds;
        held.good_beds += is_comfortable(kind) ? kind.beds : 0;
        held.stores += is_store(kind) ? 1 : 0;
        held.farmed += daily_harvest(*world.rules, kind);
        held.larder += nourishment(*world.rules, kind.capacity);
    }
    return held;
}

/// Whether there is any of each material, in stock or in the zones.
bool can_supply(const World& world, RealmId realm, const BuildingKind& kind) {
    Goods wild;
    for (const Yield& yield : world.rules->yields)
        wild[yield.load.item] += world.index.realms[realm].workable.of(yield.zone).empty() ? 0 : 1;
    bool can = true;
    kind.cost.for_each([&](ItemId item, int count) {
        const Holding& holding = holding_of(world, realm, item);
        can &= wild[item] > 0 || holding.count >= holding.lacking + count;
    });
    return can;
}

/// Of the kinds that can be built now, the one of most merit; none whose merit is 0.
std::optional<BuildingKindId> best_kind(const World& world, RealmId realm,
                                        FunctionRef<Tick(const BuildingKind&)> merit_of) {
    std::optional<BuildingKindId> best;
    Tick most = 0;
    for (BuildingKindId id = 0; id < world.rules->building_count(); ++id) {
        const BuildingKind& kind = world.rules->buildings[id];
        const Tick merit = merit_of(kind);
        if (merit > most && kind.buildable && kind.stage <= world.state.realms[realm].stage &&
            can_supply(world, realm, kind)) {
            best = id;
            most = merit;
        }
    }
    return best;
}

}  // namespace

std::vector<BuildingKindId> wanted_buildings(const World& world, RealmId realm) {
    const Rules& rules = *world.rules;
    const int people = world.index.realms[realm].people;
    const auto for_the_effort = [](Tick good, const BuildingKind& kind) {
        return good * 100 * ticks_per_day / effort_of(kind);
    };
    const Holdings held = holdings_of(world, realm);

    std::vector<BuildingKindId> wanted;
    if (held.sites >= fewest_sites + people / people_per_extra_site) return wanted;
    const auto want = [&](bool needed, FunctionRef<Tick(const BuildingKind&)> merit_of) {
        if (!needed) return;
        if (const auto kind = best_kind(world, realm, merit_of)) wanted.push_back(*kind);
    };
    const auto warmth = [&](const BuildingKind& kind) {
        return for_the_effort(kind.hearth ? 1 : 0, kind);
    };
    const auto quick_beds = [&](const BuildingKind& kind) {
        return for_the_effort(kind.beds, kind);
    };
    const auto good_beds = [&](const BuildingKind& kind) {
        return is_comfortable(kind) ? quick_beds(kind) : 0;
    };
    const auto storage = [&](const BuildingKind& kind) {
        return is_store(kind) ? for_the_effort(1 + nourishment(rules, kind.capacity), kind) : 0;
    };
    const auto harvest = [&](const BuildingKind& kind) {
        return for_the_effort(daily_harvest(rules, kind), kind);
    };
    const Tick eaten_daily = Tick{people} * ticks_per_day;

    want(held.hearths * people_per_hearth < people, warmth);
    want(held.beds < people, quick_beds);
    want(held.stores == 0 || held.larder < eaten_daily * stored_days, storage);
    want(held.farmed * 100 < eaten_daily * farmed_percent, harvest);
    // Spare beds draw newcomers, who are welcome only while there is food to spare too.
    const bool may_grow = food_ticks(world, realm) >= ticks_per_day &&
                          held.beds < people + 2 * rules.people.newcomer_party;
    want(may_grow, good_beds);
    want(may_grow, quick_beds);
    // Idle hands give everyone a good bed, and then lay by for later.
    const bool has_hands = idle_share * world.index.realms[realm].doing(Job::Idle) >= people;
    want(has_hands && held.good_beds < people, good_beds);
    want(has_hands && held.stores * people_per_store < people, storage);
    return wanted;
}

}  // namespace fh::game
