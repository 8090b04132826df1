#pragma once

#include <memory>

#include "engine/loop/system.hpp"
#include "engine/loop/timers.hpp"
#include "engine/nav/router.hpp"
#include "game/sim/index.hpp"

namespace fh {
class Differences;
}

namespace fh::game {

/// The simulation: the state, and what is derived from it. The systems are free functions over
/// it, a file to a subject.
class World {
public:
    using Input = Order;
    static constexpr int sim_version = game::sim_version;
    static constexpr Tick keyframe_ticks = ticks_per_day;

    /// `moment` has passed check_soundness().
    World(std::shared_ptr<const Geography> geography, std::shared_ptr<const Rules> played_with,
          Moment moment);
    World(const World&) = delete;

    /// Checks who sent the order, and then the order. A refusal changes nothing.
    Verdict apply(const Order& order);
    [[nodiscard]] static std::span<const System<World>> systems();
    [[nodiscard]] Result<std::unique_ptr<World>> with_state(ByteView bytes, Vintage vintage) const;
    /// The land and the rules too.
    void compare(const World& other, Differences& found) const;

    [[nodiscard]] Tick tick() const { return state.tick; }
    [[nodiscard]] Clock clock() const { return {state.tick + state.opening_clock}; }
    [[nodiscard]] Bytes encode_state() const { return encode_moment(state, land.edits); }

    [[nodiscard]] const BuildingKind& kind_of(const Building& building) const {
        return rules->buildings[building.kind];
    }
    [[nodiscard]] TileRect footprint(const Building& building) const {
        return footprint_of(kind_of(building), building.origin, building.rotation);
    }
    [[nodiscard]] Tile doorstep(const Building& building) const {
        return doorstep_of(kind_of(building), building.origin, building.rotation);
    }
    [[nodiscard]] Point position(const Villager& villager) const {
        return villager.route.at(state.tick).point;
    }
    /// nullptr for a plant that gives nothing.
    [[nodiscard]] const Yield* yield_of(const Plant& plant) const { return yields_[plant.kind]; }

    /// Where the realm's people build and work. Buildings never change it, since each keeps a
    /// firm path all round, and levelling neither floods nor drains a tile.
    [[nodiscard]] const std::shared_ptr<const TileSet>& reach(RealmId realm) const {
        return reaches_[realm];
    }

    /// The one way to change someone's task, load or home, so that the index keeps up.
    template <class Change>
    void change(Villager& villager, Change make_change) {
        tally(index, state, villager, -1);
        make_change();
        tally(index, state, villager, 1);
    }

    /// The same for a building's contents, and for finishing it.
    template <class Change>
    void change(Building& building, Change make_change) {
        tally(index, *rules, building, -1);
        make_change();
        tally(index, *rules, building, 1);
    }

    void announce(RealmId realm, Event event);

    const std::shared_ptr<const Rules> rules;
    Land land;
    State state;
    Index index;
    Router router{land};
    Timers<VillagerId> timers;

private:
    std::vector<const Yield*> yields_;
    std::vector<std::shared_ptr<const TileSet>> reaches_;
};

}  // namespace fh::game
