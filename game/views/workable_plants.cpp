#include "game/views/workable_plants.hpp"

namespace fh::game {
namespace {

constexpr int refresh_m = 6;

bool is_worked_by(const Snapshot& snapshot, const Plant& plant, ZoneKind kind) {
    const Yield* yield = snapshot.rules->find_yield(snapshot.land->rules().plants[plant.kind].name);
    return yield && yield->zone == kind;
}

}  // namespace

bool zones_hold_work(const Snapshot& snapshot, ZoneKind kind) {
    LandReader land(*snapshot.land);
    return std::ranges::any_of(
        snapshot.territory.zones.of(kind)->chunks(), [&](const TileSet::Chunk& chunk) {
            bool found = false;
            land.for_each_plant(chunk.key.tiles(), [&](const Plant& plant) {
                found |= has_tile(chunk.rows, plant.tile) && is_worked_by(snapshot, plant, kind);
            });
            return found;
        });
}

WorkablePlants::WorkablePlants() {
    constexpr std::size_t plots_across = 2 * radius_m / plot_side + 2;
    plants_.reserve(plots_across * plots_across);
}

std::span<const Plant> WorkablePlants::around(const Snapshot& snapshot, ZoneKind kind,
                                              Tile middle) {
    if (land_ == snapshot.land && kind_ == kind &&
        distance_squared(middle, middle_) < refresh_m * refresh_m)
        return plants_;
    land_ = snapshot.land;
    kind_ = kind;
    middle_ = middle;
    plants_.clear();
    LandReader(*land_).for_each_plant(
        TileRect::spanning(middle, middle).grown(radius_m), [&](const Plant& plant) {
            if (plant.state == PlantState::Wild && is_worked_by(snapshot, plant, kind) &&
                snapshot.territory.reach->contains(plant.tile))
                plants_.push_back(plant);
        });
    std::ranges::sort(plants_, {}, [middle](const Plant& plant) {
        return std::pair{distance_squared(plant.tile, middle), plant.tile};
    });
    return plants_;
}

}  // namespace fh::game
