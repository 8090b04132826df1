#include "game/sim/people.hpp"

#include "game/sim/compass.hpp"
#include "game/sim/places.hpp"
#include "game/sim/stores.hpp"
#include "game/sim/tasks.hpp"

namespace fh::game {
namespace {

constexpr int arrival_distance_m = 70;
/// People come with between these many ticks of food in them, so that they do not eat in step.
constexpr int least_first_meal_ticks = 1600;
constexpr int most_first_meal_ticks = 4400;
constexpr int longest_first_pause_ticks = 40;
/// It takes this many fed ticks to undo one of starvation.
constexpr int recovery_ticks = 2;
constexpr Fixed fireside = 9 * metre;

int comfort_of(const World& world, BuildingId id) {
    const Building* home = world.state.buildings.find(id);
    return home ? world.kind_of(*home).rest_percent : 0;
}

BuildingId best_free_bed(const World& world, RealmId realm) {
    BuildingId best;
    for (const BuildingId id : world.index.realms[realm].buildings) {
        const Building& building = world.state.buildings[id];
        const bool has_room =
            world.index.buildings[id.slot].residents < world.kind_of(building).beds;
        if (building.finished && has_room && comfort_of(world, id) > comfort_of(world, best))
            best = id;
    }
    return best;
}

/// No two people of a realm share a given name while there are enough to go round.
std::string draw_name(World& world, RealmId realm, std::uint32_t looks) {
    const PeopleRules& people = world.rules->people;
    Random& random = world.state.people_random;
    const std::vector<std::string>& names =
        looks % 2 == 0 ? people.mens_names : people.womens_names;
    const std::vector<VillagerId>& neighbours = world.index.realms[realm].villagers;
    const auto is_taken = [&](const std::string& given) {
        return std::ranges::any_of(neighbours, [&](VillagerId id) {
            const std::string& name = world.state.villagers[id].name;
            return name.starts_with(given) && name[given.size()] == ' ';
        });
    };
    std::size_t choice = random.next() % names.size();
    if (neighbours.size() < people.mens_names.size() + people.womens_names.size()) {
        for (std::size_t left = names.size(); left > 0 && is_taken(names[choice]); --left)
            choice = (choice + 1) % names.size();
    }
    return names[choice] + ' ' + people.family_names[random.next() % people.family_names.size()];
}

void put(Villager& villager, Spot spot) {
    villager.route = Route::standing(spot.point);
    villager.facing = spot.facing;
    villager.faced = {spot.facing.x - spot.point.x, spot.facing.z - spot.point.z};
}

VillagerId add_villager(World& world, RealmId realm) {
    Random& random = world.state.people_random;
    const Tick now = world.tick();
    const std::uint32_t looks = world.state.realms[realm].next_looks++;
    Villager villager{
        .realm = realm,
        .name = draw_name(world, realm, looks),
        .looks = looks,
        .home = best_free_bed(world, realm),
        .route = Route::standing(world.state.realms[realm].site.tile.centre()),
        .step_began = now,
        .wake = now + random.between(1, longest_first_pause_ticks),
        .fed_until = now + random.between(least_first_meal_ticks, most_first_meal_ticks),
        .rested_until = now + waking_ticks,
        .last_meal = now};
    tally(world.index, world.state, villager, 1);
    const VillagerId id = world.state.villagers.add(std::move(villager));
    std::vector<VillagerId>& listed = world.index.realms[realm].villagers;
    listed.insert(std::ranges::lower_bound(listed, id), id);
    world.timers.set(id, world.state.villagers[id].wake);
    return id;
}

}  // namespace

void settle_people(World& world, RealmId realm, int count) {
    for (; count > 0; --count) {
        const VillagerId id = add_villager(world, realm);
        Villager& villager = world.state.villagers[id];
        Spot spot = seat_of(world, id);
        if (const Building* home = world.state.buildings.find(villager.home)) {
            const int bearing = world.state.people_random.between(0, bearings - 1);
            spot.point =
                open_ground(world, realm, along(world.doorstep(*home).centre(), bearing, metre));
        }
        put(villager, spot);
    }
}

void welcome_newcomers(World& world, RealmId realm, int count) {
    const Point camp = world.state.realms[realm].site.tile.centre();
    const int bearing = world.state.people_random.between(0, bearings - 1);
    for (; count > 0; --count) {
        const VillagerId id = add_villager(world, realm);
        Villager& villager = world.state.villagers[id];
        const Point start = open_ground(
            world, realm, along(camp, bearing, (arrival_distance_m + 2 * count) * metre));
        put(villager, {start, camp});
        begin_task(world, id, {Job::Arrive, Step::ToWork});
        world.announce(realm, {EventKind::Arrived, villager.name, Tile::under(start)});
    }
}

void starve(World& world, VillagerId id) {
    const Villager villager = world.state.villagers[id];
    const Tile place = Tile::under(world.position(villager));
    tally(world.index, world.state, villager, -1);
    std::erase(world.index.realms[villager.realm].villagers, id);
    world.state.villagers.remove(id);
    drop_pile(world, villager.realm, villager.load, place);
    give_out_beds(world, villager.realm);
    world.announce(villager.realm, {EventKind::Starved, villager.name, place});
    if (world.index.realms[villager.realm].people > 0) return;
    world.announce(villager.realm,
                   {EventKind::Lost, world.state.realms[villager.realm].name, place});
    if (villager.realm == player_realm) world.state.outcome = Outcome::Lost;
}

void move_home(World& world, Villager& villager, BuildingId home) {
    world.change(villager, [&] { villager.home = home; });
}

void give_out_beds(World& world, RealmId realm) {
    BuildingId free = best_free_bed(world, realm);
    for (const bool homeless_only : {true, false}) {
        for (const VillagerId id : world.index.realms[realm].villagers) {
            if (!free) return;
            Villager& villager = world.state.villagers[id];
            if ((homeless_only && villager.home) ||
                comfort_of(world, villager.home) >= comfort_of(world, free))
                continue;
            move_home(world, villager, free);
            free = best_free_bed(world, realm);
        }
    }
}

Tick harm_to(const Villager& villager, Tick now) {
    const Tick fed = std::max<Tick>(std::min(villager.fed_until, now) - villager.last_meal, 0);
    return std::max<Tick>(villager.harm - fed / recovery_ticks, 0) +
           std::max<Tick>(now - villager.fed_until, 0);
}

void eat(World& world, Villager& villager) {
    const Load meal = villager.load;
    const Tick now = world.tick();
    villager.harm =
        static_cast<int>(std::min<Tick>(harm_to(villager, now), world.rules->people.starve_ticks));
    villager.last_meal = now;
    villager.fed_until = std::max(villager.fed_until, now) +
                         Tick{meal.count} * world.rules->items[meal.item].feeds_ticks;
    world.state.ledger[meal.item] -= meal.count;
    world.change(villager, [&] { villager.load = {}; });
}

void lie_down(World& world, Villager& villager) {
    int percent = comfort_of(world, villager.task.target);
    if (percent == 0) {
        const Point here = world.position(villager);
        const Building* hearth = nearest_hearth(world, villager.realm, here);
        const bool is_warm = hearth && hearth->until > world.tick() &&
                             distance(here, hearth->origin.centre()) <= fireside;
        const PeopleRules& people = world.rules->people;
        percent = is_warm ? people.fireside_rest_percent : people.rough_rest_percent;
    }
    villager.rested_until = villager.wake + waking_ticks * percent / 100;
}

}  // namespace fh::game
