#include "game/sim/planner/prospecting.hpp"

#include "game/sim/jobs.hpp"

namespace fh::game {
namespace {

constexpr int fewest_plants = 4;
constexpr ByZone<int> plants_per_ten_people{{4, 8, 1}};
/// A patch this much further than the nearest useful one is not looked at.
constexpr int detour_m = 24;
/// The work at a plant takes about as long as walking this far and back.
constexpr int work_as_walk_m = 20;

struct Patch {
    int away_m = 0;
    ChunkKey key;

    friend constexpr auto operator<=>(const Patch&, const Patch&) = default;
};

/// The chunks with tiles that are in reach but not yet marked, the nearest first.
std::vector<Patch> unmarked_patches(const World& world, RealmId realm, ZoneKind kind) {
    const Realm& owner = world.state.realms[realm];
    std::vector<Patch> patches;
    for (const auto& [key, rows] : world.reach(realm)->chunks()) {
        const ChunkBits* marked = owner.zones.of(kind).find(key);
        if (marked && *marked == rows) continue;
        const std::int64_t away = distance(centre_of(key.tiles()), owner.site.tile.centre());
        patches.push_back({static_cast<int>(away / metre), key});
    }
    std::ranges::sort(patches);
    return patches;
}

}  // namespace

bool is_short_of_plants(const World& world, RealmId realm, ZoneKind kind) {
    const RealmTally& counted = world.index.realms[realm];
    if (counted.workable.of(kind).size() >=
        fewest_plants + counted.people * plants_per_ten_people.of(kind) / 10)
        return false;
    return std::ranges::any_of(world.rules->yields, [&](const Yield& yield) {
        return yield.zone == kind && urgency_of(world, realm, yield.load.item) > 0;
    });
}

std::optional<MarkZone> choose_zone(const World& world, RealmId realm, ZoneKind kind) {
    const TileSet& marked = world.state.realms[realm].zones.of(kind);
    LandReader reader(world.land);
    std::optional<MarkZone> best;
    int best_worth = 0;
    std::optional<int> nearest_m;
    for (const Patch& patch : unmarked_patches(world, realm, kind)) {
        if (nearest_m && patch.away_m > *nearest_m + detour_m) break;
        int goods = 0;
        reader.for_each_plant(patch.key.tiles(), [&](const Plant& plant) {
            const Yield* yield = world.yield_of(plant);
            if (yield && yield->zone == kind && plant.state == PlantState::Wild &&
                world.reach(realm)->contains(plant.tile) && !marked.contains(plant.tile) &&
                !world.index.built.contains(plant.tile))
                goods += yield->load.count;
        });
        if (goods == 0) continue;
        if (!nearest_m) nearest_m = patch.away_m;
        if (const int worth = 1000 * goods / (patch.away_m + work_as_walk_m); worth > best_worth) {
            best_worth = worth;
            best = {kind, patch.key.tiles()};
        }
    }
    return best;
}

}  // namespace fh::game
