#include "game/sim/soundness.hpp"

#include <limits>

#include "game/rules/limits.hpp"
#include "game/sim/stores.hpp"

namespace fh::game {
namespace {

constexpr Tick last_tick = Tick{1} << 40;
constexpr limits::Range goods{0, 100 * most_goods};

struct Inspector {
    const Rules& rules;
    const State& state;
    TileRect bounds;

    [[nodiscard]] static bool is_time(Tick tick) { return tick >= 0 && tick <= last_tick; }

    [[nodiscard]] bool accepts(Load load) const {
        return load.item < rules.items.size() && goods.holds(load.count);
    }

    [[nodiscard]] bool accepts(const Goods& held) const {
        bool sound = true;
        held.for_each([&](ItemId item, int count) { sound &= accepts(Load{item, count}); });
        return sound;
    }

    [[nodiscard]] bool accepts(const Realm& realm) const {
        const auto on_land = [&](const TileSet& zone) {
            return std::ranges::all_of(zone.chunks(), [&](const TileSet::Chunk& chunk) {
                return bounds.overlaps(chunk.key.tiles());
            });
        };
        return is_realm_name(realm.name) && bounds.contains(realm.site.tile) && realm.stage >= 0 &&
               realm.stage < std::ssize(rules.stages) && is_time(realm.next_newcomers) &&
               std::ranges::all_of(realm.zones, on_land) && accepts_all(realm.hourly_stocks) &&
               accepts_all(realm.events);
    }

    [[nodiscard]] bool accepts(const Event& event) const { return bounds.contains(event.place); }

    [[nodiscard]] bool accepts(const Building& building) const {
        if (building.realm >= state.realms.size() || building.kind >= rules.buildings.size() ||
            !bounds.contains(building.origin))
            return false;
        const BuildingKind& kind = rules.buildings[building.kind];
        const TileRect path = footprint_of(kind, building.origin, building.rotation).grown(1);
        return path.clipped_to(bounds) == path && accepts(building.contents) &&
               limits::ticks_or_none.holds(building.work) &&
               limits::count_or_none.holds(building.crop_left) && is_time(building.until) &&
               building.floor >= 0 && building.floor <= 2 * greatest_height;
    }

    [[nodiscard]] bool accepts(const Villager& villager) const {
        const auto is_near_land = [&](Point point) {
            return bounds.grown(widest_world_m).contains(Tile::under(point));
        };
        const bool will_wake = villager.wake > state.tick && is_time(villager.wake);
        return villager.realm < state.realms.size() && accepts(villager.load) &&
               accepts(villager.task.load) && bounds.contains(villager.task.plant) &&
               villager.route.lies_within(bounds) && (will_wake || villager.wake == when_routed) &&
               is_near_land(villager.facing) && is_near_land(villager.faced) &&
               is_time(villager.step_began) && is_time(villager.fed_until) &&
               is_time(villager.rested_until) && is_time(villager.last_meal) &&
               limits::ticks_or_none.holds(villager.harm);
    }

    [[nodiscard]] bool accepts(const Pile& pile) const {
        return pile.realm < state.realms.size() && bounds.contains(pile.tile) && pile.load &&
               accepts(pile.load);
    }

    [[nodiscard]] bool accepts(const Regrowth& regrowth) const {
        return bounds.contains(regrowth.plant);
    }

    [[nodiscard]] bool accepts(const Edits::Entry& chunk) const {
        const TileRect keys{{}, Tile{bounds.end.x / chunk_side + 1, bounds.end.z / chunk_side + 1}};
        return keys.contains({chunk.key.x, chunk.key.z}) &&
               std::ranges::all_of(*chunk.tiles, [](const TileEdit& edit) {
                   return edit.raise >= -greatest_height && edit.raise <= greatest_height;
               });
    }

    template <class T>
    [[nodiscard]] bool accepts_all(const std::vector<T>& records) const {
        return std::ranges::all_of(records, [this](const T& record) { return accepts(record); });
    }

    template <class T>
    [[nodiscard]] bool accepts_all(const Pool<T>& records) const {
        for (const auto [id, record] : records) {
            if (!accepts(record)) return false;
        }
        return true;
    }
};

/// It holds those who wait for a route, each once.
bool is_queue_sound(const State& state) {
    std::vector<VillagerId> waiting;
    for (const auto [id, villager] : state.villagers) {
        if (villager.wake == when_routed) waiting.push_back(id);
    }
    std::vector<VillagerId> queued = state.awaiting_routes;
    std::ranges::sort(queued);
    return queued == waiting;
}

}  // namespace

Result<> check_soundness(const Geography& geography, const Rules& rules, const Moment& moment) {
    const auto impossible = [](std::string_view part) {
        return fail(ErrorCode::Damaged, "it is damaged: its {} cannot be as it says", part);
    };
    const State& state = moment.state;
    const Inspector inspector{rules, state, geography.field().bounds()};
    if (!Inspector::is_time(state.tick) || state.opening_clock < 0 ||
        state.opening_clock >= ticks_per_day || state.outcome > Outcome::Lost)
        return impossible("clock");
    if (state.realms.empty() || state.realms.size() > std::numeric_limits<RealmId>::max() ||
        !inspector.accepts_all(state.realms))
        return impossible("realms");
    if (!inspector.accepts_all(state.buildings)) return impossible("buildings");
    if (!inspector.accepts_all(state.villagers) || !is_queue_sound(state))
        return impossible("people");
    if (!inspector.accepts_all(state.regrowth) || !inspector.accepts_all(moment.edits.chunks()))
        return impossible("ground");
    if (!inspector.accepts_all(state.piles) || count_goods(rules, state) != state.ledger)
        return impossible("goods");
    return {};
}

}  // namespace fh::game
