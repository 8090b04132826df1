#include "game/sim/groundwork.hpp"

#include "engine/core/phases.hpp"
#include "game/sim/places.hpp"
#include "game/sim/zones.hpp"

namespace fh::game {
namespace {

/// How much of the way to the floor's height a corner is moved, by its distance in tiles.
constexpr std::array skirt_percent{100, 80, 45, 15};
constexpr Fixed foundation_margin = metre / 2;
constexpr Fixed doorstep_radius = 3 * metre / 2;
constexpr Fixed path_radius = 4 * metre / 5;
constexpr Fixed longest_path = 60 * metre;
/// Beyond the foundation, so that no crown grows through a roof.
constexpr Fixed clearing_margin = 3 * metre / 2;

Phase painting{"painting"};
Phase clearing_plants{"clearing plants"};

struct Circle {
    Point centre;
    Fixed radius = 0;

    [[nodiscard]] bool contains(Point point) const { return distance(centre, point) <= radius; }
    [[nodiscard]] TileRect bounds() const {
        return TileRect::spanning(Tile::under(centre), Tile::under(centre))
            .grown(radius / metre + 1);
    }
};

constexpr Point corner_of(Tile tile) {
    return {tile.x * metre, tile.z * metre};
}

Circle foundation_of(TileRect footprint) {
    const Point centre = centre_of(footprint);
    return {centre,
            static_cast<Fixed>(distance(centre, corner_of(footprint.begin))) + foundation_margin};
}

void paint(World& world, Tile tile, GroundId ground) {
    if (world.land.bounds().contains(tile) && world.land.edits.at(tile).paint != ground)
        world.land.edits.change(tile).paint = ground;
}

/// Spares fields, and whatever is not dry land.
void tread(World& world, Circle circle) {
    circle.bounds().for_each([&](Tile tile) {
        if (circle.contains(corner_of(tile)) &&
            world.land.edits.at(tile).paint == TileEdit::unpainted &&
            LandReader(world.land).footing(tile) == Footing::Firm)
            paint(world, tile, world.land.rules().trodden_ground);
    });
}

void paint_foundation(World& world, const Building& building) {
    const Phase::Timed timed(painting);
    const TileRect footprint = world.footprint(building);
    if (const auto ground = world.land.rules().find_ground(world.kind_of(building).ground)) {
        footprint.for_each([&](Tile tile) { paint(world, tile, *ground); });
        return;
    }
    tread(world, foundation_of(footprint));
    if (world.kind_of(building).beds > 0)
        tread(world, {world.doorstep(building).centre(), doorstep_radius});
}

void level(World& world, TileRect footprint, Fixed floor) {
    const Phase::Timed timed(painting);
    const TileSet& others = world.router.map().obstacles();
    const TileRect corners{footprint.begin, footprint.end + Tile{1, 1}};
    const TileRect skirt = corners.grown(skirt_percent.size() - 1).clipped_to(world.land.bounds());
    skirt.for_each([&](Tile corner) {
        bool bears_another = false;
        TileRect{corner - Tile{1, 1}, corner + Tile{1, 1}}.for_each(
            [&](Tile tile) { bears_another |= others.contains(tile); });
        // Only dry corners move, and only towards a dry floor, so no tile changes its footing.
        const Surface surface = LandReader(world.land).surface(corner);
        if (bears_another || surface.is_wet()) return;
        const int away = std::max({corners.begin.x - corner.x, corner.x - footprint.end.x,
                                   corners.begin.z - corner.z, corner.z - footprint.end.z, 0});
        world.land.edits.change(corner).raise +=
            (floor - surface.height) * skirt_percent[away] / 100;
    });
    world.router.map().forget(skirt);
}

void clear_plants(World& world, TileRect area, FunctionRef<bool(Tile)> is_in_the_way) {
    const Phase::Timed timed(clearing_plants);
    std::vector<Tile> plants;
    LandReader(world.land).for_each_plant(area, [&](const Plant& plant) {
        if (is_in_the_way(plant.tile)) plants.push_back(plant.tile);
    });
    for (const Tile plant : plants) clear_plant(world, plant);
}

}  // namespace

void break_ground(World& world, const Building& building) {
    const TileRect footprint = world.footprint(building);
    Circle clearing = foundation_of(footprint);
    clearing.radius += clearing_margin;
    clear_plants(world, footprint.grown(3),
                 [&](Tile tile) { return clearing.contains(tile.centre()); });
    if (world.kind_of(building).solid) {
        level(world, footprint, building.floor);
        // A plant's being there depends on its height, so levelling may have added or lost one.
        refresh_plants(world, footprint.grown(skirt_percent.size()));
        clear_plants(world, footprint.grown(1), [](Tile) { return true; });
    }
    paint_foundation(world, building);
}

void tread_path(World& world, const Building& building) {
    const Tile camp = world.state.realms[building.realm].site.tile;
    const Point door = world.doorstep(building).centre();
    Route route = Route::standing(door);
    route.goal = open_ground(world, building.realm, camp.centre());
    // At this pace a tick is half a metre.
    if (!world.router.extend(route, 0, metre / 2, 1) || route.leg.back().walked > longest_path)
        return;

    Circle own = foundation_of(world.footprint(building));
    own.radius += doorstep_radius + metre;
    std::vector<Point> path;
    for (Tick tick = 0; tick <= route.leg_ends(); ++tick) {
        const Point point = path.emplace_back(route.at(tick).point);
        const GroundId ground = world.land.edits.at(Tile::under(point)).paint;
        if (ground == world.land.rules().trodden_ground && !own.contains(point)) break;
    }
    for (const Point point : path) tread(world, {point, path_radius});
}

void heal_ground(World& world, const Building& removed) {
    Circle healed = foundation_of(world.footprint(removed));
    healed.radius += doorstep_radius;
    healed.bounds().for_each([&](Tile tile) {
        if (healed.contains(corner_of(tile))) paint(world, tile, TileEdit::unpainted);
    });
    for (const auto [id, building] : world.state.buildings) {
        if (foundation_of(world.footprint(building)).bounds().grown(2).overlaps(healed.bounds()))
            paint_foundation(world, building);
    }
}

}  // namespace fh::game
