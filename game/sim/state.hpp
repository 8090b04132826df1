#pragma once

#include <string>
#include <vector>

#include "engine/loop/tick.hpp"
#include "engine/nav/route.hpp"
#include "engine/nav/tile_set.hpp"
#include "engine/store/pool.hpp"
#include "game/sim/sites.hpp"
#include "game/sim/vocabulary.hpp"

// Everything that is saved and hashed, but for the land's edits. Enums are saved by number.
namespace fh::game {

/// Raised whenever the same commands would give another state.
constexpr int sim_version = 2;

/// A task runs through those of these that its job needs, in this order.
enum class Step : std::uint8_t {
    Pausing,  ///< Between tasks.
    ToPickUp,
    PickingUp,
    ToWork,
    Working,
    ToDrop,
    Dropping,
};

/// All that someone has reserved follows from their task, so no reservation can outlive it.
struct Task {
    Job job = Job::Idle;
    Step step = Step::Pausing;
    Load load;  ///< To be fetched or delivered.
    BuildingId source;
    PileId pile;        ///< The source, if that is no building.
    BuildingId target;  ///< Delivered to, worked on or slept in.
    Tile plant;

    [[nodiscard]] bool is_fetching() const {
        return step == Step::ToPickUp || step == Step::PickingUp;
    }
    [[nodiscard]] bool is_labour() const { return step == Step::ToWork || step == Step::Working; }
    [[nodiscard]] bool is_walking() const {
        return step == Step::ToPickUp || step == Step::ToWork || step == Step::ToDrop;
    }
    [[nodiscard]] bool is_gathering() const {
        return is_labour() && (job == Job::Fell || job == Job::Forage || job == Job::Dig);
    }
    [[nodiscard]] bool is_asleep() const { return job == Job::Sleep && step == Step::Working; }

    static constexpr auto fields() {
        return std::tuple{field("job", &Task::job),    field("step", &Task::step),
                          field("load", &Task::load),  field("source", &Task::source),
                          field("pile", &Task::pile),  field("target", &Task::target),
                          field("plant", &Task::plant)};
    }
    [[nodiscard]] bool is_sound() const {
        return static_cast<int>(job) < job_count && step <= Step::Dropping;
    }
};

/// The `wake` of someone who waits for a route, not for a tick.
constexpr Tick when_routed = -1;

struct Villager {
    RealmId realm = 0;
    std::string name;
    std::uint32_t looks = 0;  ///< Counts up through a realm, so neighbours differ. Men are even.
    BuildingId home;

    Task task;
    Load load;
    Route route;
    Tick step_began = 0;
    Tick wake = 0;
    Point facing;  ///< What they look at once they stand still.
    Point faced;   ///< The direction they had when the step began, from which they turn.

    // Needs are deadlines, so nothing need be counted down.
    Tick fed_until = 0;
    Tick rested_until = 0;
    Tick last_meal = 0;
    int harm = 0;  ///< Ticks of starvation not yet recovered from at the last meal.

    static constexpr auto fields() {
        using Of = Villager;
        return std::tuple{field("realm", &Of::realm),
                          field("name", &Of::name),
                          field("looks", &Of::looks),
                          field("home", &Of::home),
                          field("task", &Of::task),
                          field("load", &Of::load),
                          field("route", &Of::route),
                          field("step_began", &Of::step_began),
                          field("wake", &Of::wake),
                          field("facing", &Of::facing),
                          field("faced", &Of::faced),
                          field("fed_until", &Of::fed_until),
                          field("rested_until", &Of::rested_until),
                          field("last_meal", &Of::last_meal),
                          field("harm", &Of::harm)};
    }
};

struct Building {
    RealmId realm = 0;
    BuildingKindId kind = 0;
    Tile origin;
    Rotation rotation = Rotation::South;
    Fixed floor = 0;
    std::uint32_t serial = 0;  ///< Earlier sites are served first.

    bool finished = false;
    int work = 0;  ///< Ticks put into building it, and after that into sowing it.
    Goods contents;

    CropStage crop = CropStage::Sowing;
    int crop_left = 0;
    Tick until = 0;  ///< When its crop is ripe, or its fire needs more fuel.

    static constexpr auto fields() {
        using Of = Building;
        return std::tuple{field("realm", &Of::realm),         field("kind", &Of::kind),
                          field("origin", &Of::origin),       field("rotation", &Of::rotation),
                          field("floor", &Of::floor),         field("serial", &Of::serial),
                          field("finished", &Of::finished),   field("work", &Of::work),
                          field("contents", &Of::contents),   field("crop", &Of::crop),
                          field("crop_left", &Of::crop_left), field("until", &Of::until)};
    }
    [[nodiscard]] bool is_sound() const {
        return rotation <= Rotation::East && crop <= CropStage::Ripe;
    }
};

struct Pile {
    RealmId realm = 0;
    Tile tile;
    Load load;

    static constexpr auto fields() {
        return std::tuple{field("realm", &Pile::realm), field("tile", &Pile::tile),
                          field("load", &Pile::load)};
    }
};

enum class EventKind : std::uint8_t { Founded, Finished, Arrived, Starved, Grew, NoWay, Lost };

/// Worded only when it is shown, so that better wording never changes a hash.
struct Event {
    EventKind kind = EventKind::Founded;
    std::string subject;
    Tile place;
    BuildingId building;
    Tick tick = 0;

    static constexpr auto fields() {
        return std::tuple{field("kind", &Event::kind), field("subject", &Event::subject),
                          field("place", &Event::place), field("building", &Event::building),
                          field("tick", &Event::tick)};
    }
    [[nodiscard]] bool is_sound() const { return kind <= EventKind::Lost; }
};

struct Realm {
    std::string name;
    Banner banner;
    Site site;
    int stage = 0;
    ByZone<TileSet> zones;
    Tick next_newcomers = 0;
    std::uint32_t next_looks = 0;

    std::vector<Goods> hourly_stocks;  ///< Over the last day; the oldest first.
    std::vector<Event> events;         ///< The last few.
    std::uint32_t events_ever = 0;

    static constexpr auto fields() {
        return std::tuple{field("name", &Realm::name),
                          field("banner", &Realm::banner),
                          field("site", &Realm::site),
                          field("stage", &Realm::stage),
                          field("zones", &Realm::zones),
                          field("next_newcomers", &Realm::next_newcomers),
                          field("next_looks", &Realm::next_looks),
                          field("hourly_stocks", &Realm::hourly_stocks),
                          field("events", &Realm::events),
                          field("events_ever", &Realm::events_ever)};
    }
};

struct Regrowth {
    Tick due = 0;
    Tile plant;

    static constexpr auto fields() {
        return std::tuple{field("due", &Regrowth::due), field("plant", &Regrowth::plant)};
    }
};

struct State {
    Tick tick = 0;
    int opening_clock = 0;  ///< Ticks past midnight at tick 0.
    Outcome outcome = Outcome::Playing;
    Random people_random;
    Random work_random;

    std::vector<Realm> realms;
    Pool<Building> buildings;
    Pool<Villager> villagers;
    Pool<Pile> piles;
    std::vector<VillagerId> awaiting_routes;
    std::vector<Regrowth> regrowth;  ///< The soonest last.

    std::uint32_t buildings_ever = 0;
    std::int64_t deliveries = 0;
    Goods ledger;  ///< All that was made or brought, less all that was eaten or burnt.

    [[nodiscard]] RealmId realm_count() const { return static_cast<RealmId>(realms.size()); }

    static constexpr auto fields() {
        return std::tuple{field("tick", &State::tick),
                          field("opening_clock", &State::opening_clock),
                          field("outcome", &State::outcome),
                          field("people_random", &State::people_random),
                          field("work_random", &State::work_random),
                          field("realms", &State::realms),
                          field("buildings", &State::buildings),
                          field("villagers", &State::villagers),
                          field("piles", &State::piles),
                          field("awaiting_routes", &State::awaiting_routes),
                          field("regrowth", &State::regrowth),
                          field("buildings_ever", &State::buildings_ever),
                          field("deliveries", &State::deliveries),
                          field("ledger", &State::ledger)};
    }
};

/// A game at one tick: what a keyframe and a save's `state` section hold.
struct Moment {
    State state;
    Edits edits;

    static constexpr auto fields() {
        return std::tuple{field("state", &Moment::state), field("edits", &Moment::edits)};
    }
};

// Defined once, in state.cpp, since walking these tables is slow to compile.
[[nodiscard]] Bytes encode_moment(const State& state, const Edits& edits);
[[nodiscard]] Result<Moment> decode_moment(ByteView bytes, SaveVersion version);

}  // namespace fh::game
