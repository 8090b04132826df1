#include "game/sim/planner/planner.hpp"

#include "game/sim/planner/layout.hpp"
#include "game/sim/planner/prospecting.hpp"
#include "game/sim/planner/wants.hpp"

namespace fh::game {
namespace {

constexpr int turn_ticks = 200;

}  // namespace

void plan(const World& world, RealmId realm, GiveOrder give) {
    if ((world.tick() + realm) % turn_ticks != 1 || world.index.realms[realm].people == 0 ||
        world.clock().is_night())
        return;
    for (const BuildingKindId kind : wanted_buildings(world, realm)) {
        if (const std::optional<PlaceBuilding> place = choose_place(world, realm, kind);
            place && give(*place))
            break;
    }
    for (const ZoneKind kind : zone_kinds) {
        while (is_short_of_plants(world, realm, kind)) {
            const std::optional<MarkZone> zone = choose_zone(world, realm, kind);
            if (!zone || !give(*zone)) break;
        }
    }
}

}  // namespace fh::game
