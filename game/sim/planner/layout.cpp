#include "game/sim/planner/layout.hpp"

#include "game/sim/compass.hpp"
#include "game/sim/construction.hpp"

namespace fh::game {
namespace {

constexpr int green_radius_m = 8;
constexpr int fields_from_m = 30;
constexpr int hearths_apart_m = 30;
constexpr int furthest_m = 160;
constexpr int lane_m = 3;
constexpr int ring_step_m = 2;

/// Calls `try_at` with tiles about `step_m` apart, in widening rings, until it returns something.
std::optional<PlaceBuilding> search_rings(Tile middle, int from_m, int to_m, int step_m,
                                          int first_degree,
                                          FunctionRef<std::optional<PlaceBuilding>(Tile)> try_at) {
    constexpr int degrees_per_radian = 57;
    for (int radius = from_m; radius <= to_m; radius += step_m) {
        const int turn = radius == 0 ? 360 : std::max(step_m * degrees_per_radian / radius, 2);
        for (int degree = 0; degree < 360; degree += turn) {
            const Point point =
                along_degrees(middle.centre(), first_degree + degree, radius * metre);
            if (const auto place = try_at(Tile::under(point))) return place;
        }
    }
    return std::nullopt;
}

PlaceBuilding place_at(const BuildingGround& ground, BuildingKindId kind, Tile middle,
                       std::optional<Rotation> chosen = {}) {
    const Rotation rotation = chosen.value_or(facing(middle, ground.camp));
    return {kind, origin_around(ground.rules.buildings[kind], middle, rotation), rotation};
}

int innermost_ring_m(const World& world, RealmId realm, const BuildingKind& kind) {
    if (kind.crop) return fields_from_m;
    if (!kind.hearth) return green_radius_m + std::max(kind.width, kind.depth) / 2;
    return world.index.realms[realm].hearths.empty() ? 0 : hearths_apart_m;
}

}  // namespace

std::optional<PlaceBuilding> choose_place(const World& world, RealmId realm, BuildingKindId kind) {
    const BuildingGround ground = building_ground(world, realm);
    const BuildingKind& wanted = ground.rules.buildings[kind];
    // Turning by the golden angle each time fills the rings evenly.
    constexpr int golden_degrees = 137;
    const int first_degree = world.state.realms[realm].site.yaw_deg +
                             static_cast<int>(world.state.buildings_ever % 360) * golden_degrees;
    const auto with_lanes = [&](int lane) {
        const auto try_at = [&](Tile middle) -> std::optional<PlaceBuilding> {
            const PlaceBuilding place = place_at(ground, kind, middle);
            const TileRect footprint = footprint_of(wanted, place.origin, place.rotation);
            if (!ground.reach.covers(footprint.grown(1)) ||
                ground.built.overlaps(footprint.grown(lane)) || !check_placement(ground, place))
                return std::nullopt;
            return place;
        };
        return search_rings(ground.camp, innermost_ring_m(world, realm, wanted), furthest_m,
                            ring_step_m, first_degree, try_at);
    };
    const std::optional<PlaceBuilding> roomy = with_lanes(lane_m);
    return roomy ? roomy : with_lanes(1);
}

tl::expected<PlaceBuilding, Refusal> place_near(const World& world, RealmId realm,
                                                BuildingKindId kind, Tile middle,
                                                std::optional<Rotation> rotation, int radius_m) {
    const BuildingGround ground = building_ground(world, realm);
    const auto try_at = [&](Tile tile) -> std::optional<PlaceBuilding> {
        const PlaceBuilding place = place_at(ground, kind, tile, rotation);
        return check_placement(ground, place) ? std::optional(place) : std::nullopt;
    };
    if (const auto place = search_rings(middle, 0, radius_m, 1, 0, try_at)) return *place;
    return refuse(check_placement(ground, place_at(ground, kind, middle, rotation)).error());
}

}  // namespace fh::game
