#include "game/sim/places.hpp"

#include "game/sim/compass.hpp"

namespace fh::game {
namespace {

constexpr Fixed arms_length = 4 * metre / 5;
constexpr Fixed shuffle = metre / 5;
constexpr Fixed inner_seats = 5 * metre / 2;
constexpr Fixed between_seat_rows = 5 * metre / 4;
constexpr int seats_in_a_row = bearings / 2;
constexpr int seat_rows = 4;
/// Further from a fire than this, a meal is eaten where it was found.
constexpr Fixed longest_walk_to_a_meal = 30 * metre;
constexpr int nearest_stroll_m = 4;
constexpr int furthest_stroll_m = 9;
constexpr int stroll_home_percent = 40;
/// With more people than seats, a gathering widens by these times the root of their number.
constexpr int seats = seats_in_a_row * seat_rows;
constexpr Fixed seated_spread = 3 * metre / 5;
constexpr Fixed strolling_spread = 17 * metre / 20;
/// Each turns this far from the last, as a sunflower's seeds do, which fills a disc evenly.
constexpr int golden_turn_tenths = 1375;

/// The place of this one of a throng that fills the ground round `middle`.
Point in_throng(Point middle, std::int64_t place, Fixed spread) {
    return along_degrees(middle, static_cast<int>(place * golden_turn_tenths / 10 % 360),
                         inner_seats + static_cast<Fixed>(integer_sqrt(place * spread * spread)));
}

Point shuffled(Random& random, Point point) {
    const Fixed east = random.between(-shuffle, shuffle);
    return {point.x + east, point.z + random.between(-shuffle, shuffle)};
}

Tile any_tile_of(Random& random, TileRect area) {
    const int x = random.between(area.begin.x, area.end.x - 1);
    return {x, random.between(area.begin.z, area.end.z - 1)};
}

Point gathering_place(const World& world, RealmId realm, Point from) {
    const Building* hearth = nearest_hearth(world, realm, from);
    return hearth ? centre_of(world.footprint(*hearth))
                  : world.state.realms[realm].site.tile.centre();
}

/// At arm's length, on the side from which they come.
Spot beside(const World& world, const Villager& villager, Tile tile) {
    const Point thing = tile.centre();
    const Point from = world.position(villager);
    const std::int64_t gap = distance(from, thing);
    const Point wanted =
        gap < shuffle
            ? along(thing, 0, arms_length)
            : Point{thing.x +
                        static_cast<Fixed>((from.x - thing.x) * std::int64_t{arms_length} / gap),
                    thing.z +
                        static_cast<Fixed>((from.z - thing.z) * std::int64_t{arms_length} / gap)};
    return {open_ground(world, villager.realm, wanted), thing};
}

/// A building with no beds has no door to keep to, and is reached from the nearest side.
Spot at_container(World& world, const Villager& villager, const Building& building) {
    const TileRect footprint = world.footprint(building);
    Tile tile = world.doorstep(building);
    if (world.kind_of(building).beds == 0) {
        const TileRect path = footprint.grown(1);
        const Tile from = Tile::under(world.position(villager));
        const Tile nearest{std::clamp(from.x, path.begin.x, path.end.x - 1),
                           std::clamp(from.z, path.begin.z, path.end.z - 1)};
        if (!footprint.contains(nearest)) tile = nearest;
    }
    return {shuffled(world.state.work_random, tile.centre()), centre_of(footprint)};
}

/// Anywhere in a field, or anywhere along a wall.
Spot at_work_on(World& world, const Building& building) {
    Random& random = world.state.work_random;
    const TileRect footprint = world.footprint(building);
    const Tile inside = any_tile_of(random, footprint);
    const Tile side = sides[random.between(0, sides.size() - 1)];
    if (!world.kind_of(building).solid) return {inside.centre(), (inside + side).centre()};
    Tile outside = inside;
    while (footprint.contains(outside)) outside = outside + side;
    return {shuffled(random, outside.centre()), (outside - side).centre()};
}

Spot on_a_stroll(World& world, const Villager& villager) {
    Random& random = world.state.work_random;
    const Building* home = world.state.buildings.find(villager.home);
    const bool goes_home = home && random.chance(stroll_home_percent);
    const Point middle = gathering_place(world, villager.realm, world.position(villager));
    if (const int people = world.index.realms[villager.realm].people;
        people > seats && !goes_home) {
        const Point wanted = in_throng(middle, random.between(0, people - 1), strolling_spread);
        return {open_ground(world, villager.realm, wanted), middle};
    }
    const int bearing = random.between(0, bearings - 1);
    const Point wanted =
        goes_home ? along(world.doorstep(*home).centre(), bearing, 2 * metre)
                  : along(middle, bearing,
                          random.between(nearest_stroll_m * metre, furthest_stroll_m * metre));
    return {open_ground(world, villager.realm, wanted), middle};
}

}  // namespace

Tile nearest_open_tile(const World& world, RealmId realm, Tile near,
                       FunctionRef<bool(Tile)> accept) {
    const TileSet& reach = *world.reach(realm);
    const int furthest = 2 * world.rules->settlement.reach_m;
    std::optional<std::pair<std::int64_t, Tile>> best;
    for (int ring = 0; !best && ring <= furthest; ++ring) {
        for (int z = -ring; z <= ring; ++z) {
            for (int x = -ring; x <= ring; x += std::abs(z) == ring ? 1 : 2 * ring) {
                const Tile tile = near + Tile{x, z};
                const std::pair rank{distance_squared(near, tile), tile};
                if ((!best || rank < *best) && reach.contains(tile) &&
                    !world.index.built.contains(tile) && accept(tile))
                    best = rank;
            }
        }
    }
    return best ? best->second : world.state.realms[realm].site.tile;
}

Point open_ground(const World& world, RealmId realm, Point wanted) {
    const Tile open =
        nearest_open_tile(world, realm, Tile::under(wanted), [](Tile) { return true; });
    return open == Tile::under(wanted) ? wanted : open.centre();
}

const Building* nearest_hearth(const World& world, RealmId realm, Point from) {
    const auto gap = [&](const Building& hearth) {
        return distance_squared(hearth.origin, Tile::under(from));
    };
    const Building* nearest = nullptr;
    for (const BuildingId id : world.index.realms[realm].hearths) {
        const Building& building = world.state.buildings[id];
        if (building.finished && (!nearest || gap(building) < gap(*nearest))) nearest = &building;
    }
    return nearest;
}

Spot seat_of(const World& world, VillagerId id) {
    const Villager& villager = world.state.villagers[id];
    const Point middle = gathering_place(world, villager.realm, world.position(villager));
    // Stepping five seats at a time spreads a small party round the whole circle.
    const auto seat = static_cast<int>(id.slot % seats_in_a_row * 5);
    const auto row = static_cast<int>(id.slot / seats_in_a_row);
    const Point wanted = id.slot < seats
                             ? along(middle, 2 * seat + row, inner_seats + row * between_seat_rows)
                             : in_throng(middle, id.slot + seats, seated_spread);
    return {open_ground(world, villager.realm, wanted), middle};
}

Spot spot_for_step(World& world, VillagerId id) {
    const Villager& villager = world.state.villagers[id];
    const Task& task = villager.task;
    if (task.is_fetching()) {
        if (const Pile* pile = world.state.piles.find(task.pile))
            return beside(world, villager, pile->tile);
        if (const Building* source = world.state.buildings.find(task.source))
            return at_container(world, villager, *source);
    }
    if (const Building* target = world.state.buildings.find(task.target)) {
        return task.is_labour() && task.job != Job::Sleep ? at_work_on(world, *target)
                                                          : at_container(world, villager, *target);
    }
    if (task.is_gathering()) return beside(world, villager, task.plant);
    if (task.job == Job::Idle || task.job == Job::Arrive) return on_a_stroll(world, villager);

    const Spot seat = seat_of(world, id);
    const Point here = world.position(villager);
    if (task.job != Job::Eat || distance(here, seat.point) <= longest_walk_to_a_meal) return seat;
    const int bearing = world.state.work_random.between(0, bearings - 1);
    return {open_ground(world, villager.realm, along(here, bearing, 2 * metre)), seat.facing};
}

}  // namespace fh::game
