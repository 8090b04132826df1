#include "game/sim/tasks.hpp"

#include "game/sim/construction.hpp"
#include "game/sim/jobs.hpp"
#include "game/sim/people.hpp"
#include "game/sim/places.hpp"
#include "game/sim/stores.hpp"
#include "game/sim/zones.hpp"

namespace fh::game {
namespace {

constexpr int handling_ticks = 12;
constexpr int shortest_idle_ticks = 80;
constexpr int longest_idle_ticks = 240;
/// People go to bed and get up over this long, not all on one tick.
constexpr int straggle_ticks = 120;
constexpr int sulk_ticks = 400;

void wake_at(World& world, VillagerId id, Tick due) {
    world.state.villagers[id].wake = due;
    world.timers.set(id, due);
}

void ask_for_route(World& world, VillagerId id) {
    if (std::exchange(world.state.villagers[id].wake, when_routed) != when_routed)
        world.state.awaiting_routes.push_back(id);
}

/// Stops where they are, and takes up the task without yet acting on it.
void set_task(World& world, Villager& villager, const Task& task) {
    villager.faced = direction_of(villager, world.tick());
    villager.step_began = world.tick();
    villager.route.restart(world.tick(), world.position(villager));
    world.change(villager, [&] { villager.task = task; });
}

void pause(World& world, VillagerId id, int ticks) {
    Villager& villager = world.state.villagers[id];
    set_task(world, villager, {.job = villager.task.job});
    const Point here = world.position(villager);
    villager.facing = {here.x + villager.faced.x, here.z + villager.faced.z};
    if (villager.wake == when_routed) std::erase(world.state.awaiting_routes, id);
    wake_at(world, id, world.tick() + ticks);
}

void go_on_to(World& world, VillagerId id, Step step) {
    Task task = world.state.villagers[id].task;
    task.step = step;
    begin_task(world, id, task);
}

void choose_again(World& world, VillagerId id) {
    Villager& villager = world.state.villagers[id];
    if (harm_to(villager, world.tick()) >= world.rules->people.starve_ticks)
        return starve(world, id);
    world.change(villager, [&] { villager.task = {.job = villager.task.job}; });
    begin_task(world, id, choose_task(world, id));
}

int duration_of_work(World& world, const Villager& villager) {
    const Task& task = villager.task;
    const PeopleRules& people = world.rules->people;
    Random& random = world.state.work_random;
    const Clock clock = world.clock();
    const auto at_their_pace = [&](int ticks) {
        return villager.rested_until < world.tick() ? ticks * 100 / people.weary_work_percent
                                                    : ticks;
    };
    const auto until = [&](int hour, bool is_time) {
        return is_time ? clock.ticks_until(hour) + random.between(0, straggle_ticks) : 1;
    };
    switch (task.job) {
        case Job::Fell:
        case Job::Forage:
        case Job::Dig: {
            const Yield* yield = yield_on(world, task.plant);
            return yield ? at_their_pace(yield->work_ticks) : 1;
        }
        case Job::Reap: {
            const Building* field = world.state.buildings.find(task.target);
            return field && world.kind_of(*field).crop
                       ? at_their_pace(world.kind_of(*field).crop->reap_ticks)
                       : 1;
        }
        case Job::Build:
        case Job::Sow:
            return at_their_pace(stint_ticks);
        case Job::Eat:
            return people.meal_ticks;
        case Job::Rest:
            return until(nightfall_hour, is_evening(world));
        case Job::Sleep:
            return until(dawn_hour, clock.is_night());
        default:
            return random.between(shortest_idle_ticks, longest_idle_ticks);
    }
}

void pick_up(World& world, VillagerId id) {
    Villager& villager = world.state.villagers[id];
    Task& task = villager.task;
    world.change(villager, [&] {
        Load taken{task.load.item, 0};
        if (Building* source = world.state.buildings.find(task.source)) {
            taken.count = std::min(task.load.count, spare_in(world, *source, taken.item));
            world.change(*source, [&] { source->contents[taken.item] -= taken.count; });
        } else if (world.state.piles.contains(task.pile)) {
            taken = take_from_pile(world, task.pile, task.load.count);
        }
        villager.load = taken;
        task = {task.job,   task.job == Job::Eat ? Step::ToWork : Step::ToDrop, taken, {}, {},
                task.target};
    });
    villager.load ? go_on_to(world, id, task.step) : choose_again(world, id);
}

void put_down(World& world, Villager& villager) {
    Building* target = world.state.buildings.find(villager.task.target);
    if (!target) return;
    // What does not fit stays in hand, for the next store.
    const int count = std::min(villager.load.count, villager.task.load.count);
    world.change(*target, [&] { target->contents[villager.load.item] += count; });
    world.change(villager, [&] { villager.load.count -= count; });
    ++world.state.deliveries;
}

/// Takes a load of what they have made, and leaves the rest lying at `place`.
void take_up(World& world, Villager& villager, Load made, Tile place) {
    const int carried = std::min(made.count, world.rules->items[made.item].load);
    world.change(villager, [&] { villager.load = {made.item, carried}; });
    drop_pile(world, villager.realm, {made.item, made.count - carried}, place);
}

void tend_field(World& world, Villager& villager, Building& field) {
    const std::optional<Crop>& crop = world.kind_of(field).crop;
    if (!crop || !field.finished) return;
    if (villager.task.job == Job::Sow && field.crop == CropStage::Sowing) {
        field.work += stint_ticks;
        if (field.work < crop->sow_ticks) return;
        field.work = 0;
        field.crop = CropStage::Growing;
        field.until = world.tick() + crop->grow_ticks;
    } else if (villager.task.job == Job::Reap && field.crop == CropStage::Ripe) {
        const ItemId item = crop->yield.item;
        const Load sheaf{item, std::min(field.crop_left, world.rules->items[item].load)};
        field.crop_left -= sheaf.count;
        world.state.ledger[item] += sheaf.count;
        take_up(world, villager, sheaf, world.doorstep(field));
        if (field.crop_left == 0) field.crop = CropStage::Sowing;
    }
}

void finish_work(World& world, Villager& villager) {
    const Task task = villager.task;
    // Whoever finishes a building sends its other builders away, and must not be among them.
    world.change(villager, [&] { villager.task = {.job = task.job}; });
    Building* target = world.state.buildings.find(task.target);
    if (task.job == Job::Eat) {
        eat(world, villager);
    } else if (task.is_gathering()) {
        take_up(world, villager, harvest_plant(world, task.plant), task.plant);
    } else if (target && task.job == Job::Build) {
        build(world, task.target, stint_ticks);
    } else if (target) {
        tend_field(world, villager, *target);
    }
}

void end_step(World& world, VillagerId id) {
    Villager& villager = world.state.villagers[id];
    if (villager.task.is_walking() && !villager.route.leg_reaches_goal())
        return ask_for_route(world, id);
    switch (villager.task.step) {
        case Step::ToPickUp:
            return go_on_to(world, id, Step::PickingUp);
        case Step::PickingUp:
            return pick_up(world, id);
        case Step::ToWork:
            return go_on_to(world, id, Step::Working);
        case Step::ToDrop:
            return go_on_to(world, id, Step::Dropping);
        case Step::Working:
            finish_work(world, villager);
            break;
        case Step::Dropping:
            put_down(world, villager);
            break;
        case Step::Pausing:
            break;
    }
    choose_again(world, id);
}

/// The reach of a realm should rule this out. If it happens, say so, and do not try again at once.
void give_up(World& world, VillagerId id) {
    Villager& villager = world.state.villagers[id];
    const std::vector<Event>& events = world.state.realms[villager.realm].events;
    if (events.empty() || events.back().kind != EventKind::NoWay)
        world.announce(villager.realm,
                       {EventKind::NoWay, villager.name, Tile::under(villager.route.goal)});
    villager.wake = world.tick();  // No longer in the queue.
    pause(world, id, sulk_ticks);
}

}  // namespace

Point direction_of(const Villager& villager, Tick tick) {
    const std::vector<Waypoint>& leg = villager.route.leg;
    Point from = leg.back().point;
    Point to = villager.facing;
    if (leg.size() > 1) {
        const auto next =
            std::ranges::upper_bound(leg.begin() + 1, leg.end() - 1, tick, {}, &Waypoint::tick);
        from = (next - 1)->point;
        to = next->point;
    }
    if (from != to) return {to.x - from.x, to.z - from.z};
    return villager.faced == Point{} ? Point{0, metre} : villager.faced;
}

void begin_task(World& world, VillagerId id, const Task& task) {
    Villager& villager = world.state.villagers[id];
    set_task(world, villager, task);
    if (task.is_walking()) {
        const Spot spot = spot_for_step(world, id);
        villager.route.goal = spot.point;
        villager.facing = spot.facing;
        return ask_for_route(world, id);
    }
    const int ticks =
        task.step == Step::Working ? duration_of_work(world, villager) : handling_ticks;
    wake_at(world, id, world.tick() + ticks);
    if (task.is_asleep() && world.clock().is_night()) lie_down(world, villager);
}

void wake_villagers(World& world) {
    world.timers.fire(world.tick(), [&](VillagerId id) {
        const Villager* villager = world.state.villagers.find(id);
        if (villager && villager->wake == world.tick()) end_step(world, id);
    });
}

void answer_routes(World& world) {
    world.router.serve_queue(world.state.awaiting_routes, [&](VillagerId id) {
        Route& route = world.state.villagers[id].route;
        const int pace = world.rules->people.walk_per_second;
        if (!world.router.extend(route, world.tick(), pace, ticks_per_second))
            return give_up(world, id);
        wake_at(world, id, std::max(route.leg_ends(), world.tick() + 1));
    });
}

void interrupt(World& world, RealmId realm, FunctionRef<bool(const Task&)> chosen) {
    for (const VillagerId id : world.index.realms[realm].villagers) {
        if (chosen(world.state.villagers[id].task)) pause(world, id, 1);
    }
}

void steer_round(World& world, TileRect blocked) {
    for (const auto [id, villager] : world.state.villagers) {
        Route& route = villager.route;
        if (blocked.contains(Tile::under(route.goal))) {
            pause(world, id, 1);
        } else if (villager.task.is_walking() && route.may_cross(blocked.grown(1), world.tick())) {
            route.restart(world.tick(), route.goal);
            ask_for_route(world, id);
        }
    }
}

}  // namespace fh::game
