#include "game/views/selection.hpp"

#include <cmath>
#include <limits>

#include <glm/geometric.hpp>

#include "engine/scene/picking.hpp"
#include "game/views/settlement.hpp"

namespace fh::game {
namespace {

constexpr double person_height_m = 1.8;
constexpr double person_radius_m = 0.45;
/// Of the picture's height: however far off, a person is at least this wide to the pointer.
constexpr float least_person_share = 0.018F;
/// A building's box holds much air, so a person just inside it is still in sight.
constexpr double person_precedence_m = 2.5;
constexpr double least_height_m = 0.3;
constexpr double plant_search_m = 40;
constexpr double tallest_sprite_m = 30;

/// A ray, and the nearest box it has met so far.
struct Sight {
    Ray ray;
    double nearest_m = std::numeric_limits<double>::infinity();

    bool meets(glm::dvec3 low, glm::dvec3 high, double precedence_m = 0) {
        const std::optional<double> distance = hit_box(ray, low, high);
        if (!distance || *distance - precedence_m >= nearest_m) return false;
        nearest_m = *distance - precedence_m;
        return true;
    }
    bool meets_upright(glm::dvec3 foot, double radius_m, double height_m, double precedence_m = 0) {
        return meets(foot - glm::dvec3(radius_m, 0, radius_m),
                     foot + glm::dvec3(radius_m, height_m, radius_m), precedence_m);
    }
};

/// Ends a little way into the ground.
Sight sight_through(const Viewport& viewport, glm::vec2 pixel) {
    Sight sight{ray_through(viewport.camera(), viewport.size(), pixel)};
    const std::optional<glm::dvec3> ground = viewport.surface_under(pixel);
    if (!ground) return sight;
    if (viewport.camera().projection == Projection::Overhead) {
        const glm::dvec3 down = raised(viewport.camera(), {}, 1) - glm::dvec3(0, 1, 0);
        sight.ray = {*ground - down * tallest_sprite_m, glm::normalize(down)};
    }
    sight.nearest_m = glm::distance(sight.ray.origin, *ground) + 1;
    return sight;
}

std::optional<Tile> pick_plant(Sight& sight, const Land& land, const Artwork& artwork) {
    if (std::isinf(sight.nearest_m)) return std::nullopt;
    const TileRect passed =
        TileRect::spanning(tile_at(sight.ray.at(std::max(0.0, sight.nearest_m - plant_search_m))),
                           tile_at(sight.ray.at(sight.nearest_m)));
    std::optional<Tile> found;
    LandReader(land).for_each_plant(passed.grown(plot_side), [&](const Plant& plant) {
        const auto art = std::ranges::find(artwork.plants, land.rules().plants[plant.kind].name,
                                           &PlantArt::name);
        if (art == artwork.plants.end()) return;
        const Likeness& look =
            (plant.state == PlantState::Felled ? art->felled : art->wild).front();
        const glm::dvec3 foot{plant.tile.x + 0.5, to_metres(plant.height), plant.tile.z + 0.5};
        if (sight.meets_upright(foot, std::max(0.5, look.radius_m * 0.7), look.height_m))
            found = plant.tile;
    });
    return found;
}

Selection pick_along(Sight& sight, const Viewport& viewport, glm::vec2 pixel,
                     const Snapshot& snapshot, const GameArt& art) {
    Selection found;
    // Fields follow the ground, so they are found by the tile and not by a box.
    if (const std::optional<glm::dvec3> ground = viewport.surface_under(pixel)) {
        for (const BuildingView& building : snapshot.buildings) {
            if (building.footprint.contains(tile_at(*ground))) found = {.building = building.id};
        }
    }
    for (const BuildingView& building : snapshot.buildings) {
        if (!snapshot.kind_of(building).solid) continue;
        const auto [begin, end] = building.footprint;
        const double floor_m = to_metres(building.floor);
        const double risen = building.finished ? 1 : building.progress;
        const double top_m =
            floor_m + std::max(least_height_m, risen * height_m(art, snapshot, building));
        if (sight.meets({begin.x, floor_m, begin.z}, {end.x, top_m, end.z}))
            found = {.building = building.id};
    }

    LandReader land(*snapshot.land);
    for (const VillagerView& villager : snapshot.villagers) {
        if (villager.indoors) continue;
        const Stance& at = villager.now;
        const glm::dvec3 foot{at.x, surface_height(land, at.x, at.z), at.z};
        const auto distance_m = static_cast<float>(glm::distance(foot, viewport.camera().position));
        const double least_m =
            least_person_share / pixels_per_metre(viewport.camera(), 1, distance_m);
        if (sight.meets_upright(foot, std::max(person_radius_m, least_m / 2),
                                std::max(person_height_m, least_m), person_precedence_m))
            found = {.villager = villager.id};
    }
    if (found.empty()) found.plant = pick_plant(sight, *snapshot.land, *art.artwork);
    return found;
}

}  // namespace

Selection pick(const Viewport& viewport, glm::vec2 pixel, const Snapshot& snapshot,
               const GameArt& art) {
    Sight sight = sight_through(viewport, pixel);
    return pick_along(sight, viewport, pixel, snapshot, art);
}

std::optional<glm::dvec3> thing_under(const Viewport& viewport, glm::vec2 pixel,
                                      const Snapshot& snapshot, const GameArt& art) {
    if (viewport.camera().projection == Projection::Overhead) return std::nullopt;
    Sight sight = sight_through(viewport, pixel);
    const double ground_m = sight.nearest_m;
    pick_along(sight, viewport, pixel, snapshot, art);
    if (sight.nearest_m >= ground_m) return std::nullopt;
    return sight.ray.at(sight.nearest_m);
}

}  // namespace fh::game
