#include "game/sim/upkeep.hpp"

#include "game/sim/people.hpp"
#include "game/sim/stores.hpp"

namespace fh::game {
namespace {

constexpr int upkeep_ticks = ticks_per_second;
constexpr std::size_t hours_recorded = ticks_per_day / ticks_per_hour;

void record_stocks(World& world, RealmId realm) {
    std::vector<Goods>& record = world.state.realms[realm].hourly_stocks;
    if (record.size() >= hours_recorded) record.erase(record.begin());
    Goods& stock = record.emplace_back();
    for (ItemId item = 0; item < world.rules->item_count(); ++item)
        stock[item] = holding_of(world, realm, item).count;
}

void draw_newcomers(World& world, RealmId realm) {
    const PeopleRules& rules = world.rules->people;
    Tick& next = world.state.realms[realm].next_newcomers;
    const Clock clock = world.clock();
    if (world.tick() < next ||
        clock.ticks_until(dawn_hour) < clock.ticks_until(rules.evening_hour) ||
        prospect_of(world, realm) != Prospect::Welcome)
        return;
    next = world.tick() + rules.newcomer_ticks;
    const int spare_beds = world.index.realms[realm].beds - world.index.realms[realm].people;
    welcome_newcomers(world, realm, std::min(spare_beds, rules.newcomer_party));
}

void open_stages(World& world, RealmId id) {
    Realm& realm = world.state.realms[id];
    const std::vector<Stage>& stages = world.rules->stages;
    const int before = realm.stage;
    while (realm.stage + 1 < std::ssize(stages) &&
           world.index.realms[id].people >= stages[realm.stage + 1].people)
        ++realm.stage;
    if (realm.stage > before)
        world.announce(id, {EventKind::Grew, stages[realm.stage].label, realm.site.tile});
}

}  // namespace

void keep_up_building(World& world, Building& building) {
    if (!building.finished || building.until > world.tick()) return;
    const BuildingKind& kind = world.kind_of(building);
    if (kind.crop && building.crop == CropStage::Growing) {
        building.crop = CropStage::Ripe;
        building.crop_left = kind.crop->yield.count;
    } else if (kind.hearth && building.contents[kind.hearth->fuel.item] > 0) {
        world.change(building, [&] { --building.contents[kind.hearth->fuel.item]; });
        --world.state.ledger[kind.hearth->fuel.item];
        // Ending on the realm's turn, so that a fed fire never blinks out.
        const Tick out = world.tick() + kind.hearth->burn_ticks;
        building.until =
            out + (upkeep_ticks - (out + building.realm) % upkeep_ticks) % upkeep_ticks;
    }
}

void restart_stock_record(World& world, RealmId realm) {
    world.state.realms[realm].hourly_stocks.clear();
    record_stocks(world, realm);
}

Prospect prospect_of(const World& world, RealmId realm) {
    if (world.index.realms[realm].beds <= world.index.realms[realm].people) return Prospect::NoBed;
    if (food_ticks(world, realm) < Tick{world.rules->people.newcomer_food_days} * ticks_per_day)
        return Prospect::LittleFood;
    return Prospect::Welcome;
}

void keep_up_realms(World& world) {
    for (RealmId realm = 0; realm < world.state.realm_count(); ++realm) {
        const Tick turn = world.tick() + realm;
        if (turn % upkeep_ticks != 0) continue;
        const RealmTally& counted = world.index.realms[realm];
        for (const auto* list : {&counted.hearths, &counted.fields}) {
            for (const BuildingId id : *list) keep_up_building(world, world.state.buildings[id]);
        }
        if (counted.people == 0) continue;
        draw_newcomers(world, realm);
        open_stages(world, realm);
        if (turn % ticks_per_hour == 0) record_stocks(world, realm);
    }
}

}  // namespace fh::game
