#include "game/sim/world.hpp"

#include "engine/core/jobs.hpp"
#include "game/sim/soundness.hpp"
#include "game/sim/tasks.hpp"
#include "game/sim/upkeep.hpp"
#include "game/sim/zones.hpp"

namespace fh::game {
namespace {

constexpr std::size_t events_kept = 16;
/// The way to a place may be this much longer than the reach. People choose work by how near it
/// looks, and the foot of a cliff can be half a day's walk from its top.
constexpr int longest_detour_m = 100;

}  // namespace

World::World(std::shared_ptr<const Geography> geography, std::shared_ptr<const Rules> played_with,
             Moment moment)
    : rules(std::move(played_with)),
      land{std::move(geography), std::move(moment.edits)},
      state(std::move(moment.state)),
      reaches_(state.realms.size()) {
    for (const PlantKind& plant : land.rules().plants)
        yields_.push_back(rules->find_yield(plant.name));
    parallel_for(static_cast<int>(reaches_.size()), [this](int realm) {
        const int reach_m = rules->settlement.reach_m;
        reaches_[realm] = std::make_shared<const TileSet>(
            reach_from(land, state.realms[realm].site.tile, reach_m, reach_m + longest_detour_m));
    });
    index = build_index(*this);
    for (const auto [id, building] : state.buildings) {
        if (kind_of(building).solid) router.map().set_blocked(footprint(building), true);
    }
    for (const auto [id, villager] : state.villagers) {
        if (villager.wake != when_routed) timers.set(id, villager.wake);
    }
}

std::span<const System<World>> World::systems() {
    static constexpr std::array<System<World>, 5> in_order{{
        {"clock", [](World& world) { ++world.state.tick; }},
        {"regrowth", regrow_plants},
        {"upkeep", keep_up_realms},
        {"people", wake_villagers},
        {"routes", answer_routes},
    }};
    return in_order;
}

Result<std::unique_ptr<World>> World::with_state(ByteView bytes, Vintage vintage) const {
    FH_LET(moment, decode_moment(bytes, vintage.format));
    FH_TRY(check_soundness(*land.geography, *rules, moment));
    return std::make_unique<World>(land.geography, rules, std::move(moment));
}

void World::announce(RealmId realm, Event event) {
    std::vector<Event>& events = state.realms[realm].events;
    if (events.size() >= events_kept) events.erase(events.begin());
    event.tick = state.tick;
    events.push_back(std::move(event));
    ++state.realms[realm].events_ever;
}

}  // namespace fh::game
