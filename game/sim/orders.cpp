#include "engine/core/phases.hpp"
#include "game/rules/limits.hpp"
#include "game/sim/construction.hpp"
#include "game/sim/people.hpp"
#include "game/sim/placement.hpp"
#include "game/sim/stores.hpp"
#include "game/sim/upkeep.hpp"
#include "game/sim/zones.hpp"

// Each carry_out() makes all its refusals before its first write.
namespace fh::game {
namespace {

Phase sampling{"sampling"};

Verdict sample_ground(const World& world, RealmId realm, const PlaceBuilding& command) {
    const Phase::Timed timed(sampling);
    return check_placement(building_ground(world, realm), command);
}

Building* own_building(World& world, RealmId realm, BuildingId id) {
    Building* building = world.state.buildings.find(id);
    return building && building->realm == realm ? building : nullptr;
}

Verdict carry_out(World& world, RealmId realm, const PlaceBuilding& command) {
    FH_TRY(sample_ground(world, realm, command));
    open_site(world, realm, command);
    return {};
}

Verdict carry_out(World& world, RealmId realm, const RemoveBuilding& command) {
    const Building* building = own_building(world, realm, command.building);
    if (!building) return refuse(Refusal::UnknownBuilding);
    if (!world.kind_of(*building).buildable) return refuse(Refusal::CannotRemove);
    remove_building(world, command.building);
    return {};
}

Verdict carry_out(World& world, RealmId realm, const MarkZone& command) {
    FH_TRY(check_zone(building_ground(world, realm), command));
    mark_zone(world, realm, command);
    return {};
}

Verdict carry_out(World& world, RealmId realm, const EraseZone& command) {
    if (command.slant && !command.slant->is_sound()) return refuse(Refusal::NotAllowed);
    if (!erase_zone(world, realm, command)) return refuse(Refusal::NothingToErase);
    return {};
}

Verdict carry_out(World& world, RealmId realm, const NameRealm& command) {
    if (!is_realm_name(command.name)) return refuse(Refusal::BadName);
    if (!command.banner.is_sound()) return refuse(Refusal::NotAllowed);
    world.state.realms[realm].name = command.name;
    world.state.realms[realm].banner = command.banner;
    return {};
}

Verdict carry_out(World& world, RealmId realm, const GrantGoods& command) {
    Building* building = own_building(world, realm, command.building);
    if (!building) return refuse(Refusal::UnknownBuilding);
    bool allowed = true;
    command.goods.for_each([&](ItemId item, int count) {
        allowed &= item < world.rules->items.size() && count > 0 &&
                   count <= most_goods - world.state.ledger[item];
    });
    if (!allowed) return refuse(Refusal::NotAllowed);
    grant_goods(world, *building, command.goods);
    restart_stock_record(world, realm);  // A gift is no trend.
    return {};
}

Verdict carry_out(World& world, RealmId realm, const GrantProgress& command) {
    const Building* building = own_building(world, realm, command.building);
    if (!building) return refuse(Refusal::UnknownBuilding);
    if (!limits::percent.holds(command.percent) ||
        (building->finished && !world.kind_of(*building).crop))
        return refuse(Refusal::NotAllowed);
    grant_progress(world, command.building, command.percent);
    return {};
}

Verdict carry_out(World& world, RealmId realm, const GrantPeople& command) {
    if (!limits::count.holds(command.count)) return refuse(Refusal::NotAllowed);
    settle_people(world, realm, command.count);
    return {};
}

bool is_for_editors(const Command& command) {
    return std::holds_alternative<GrantGoods>(command) ||
           std::holds_alternative<GrantProgress>(command) ||
           std::holds_alternative<GrantPeople>(command);
}

}  // namespace

Verdict World::apply(const Order& order) {
    if (order.realm >= state.realms.size() ||
        (is_for_editors(order.command) && order.sender != Sender::Editor))
        return refuse(Refusal::NotAllowed);
    if (index.realms[order.realm].people == 0) return refuse(Refusal::GameOver);
    return std::visit([&](const auto& command) { return carry_out(*this, order.realm, command); },
                      order.command);
}

}  // namespace fh::game
