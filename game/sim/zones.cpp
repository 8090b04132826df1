#include "game/sim/zones.hpp"

#include "game/sim/construction.hpp"
#include "game/sim/tasks.hpp"

namespace fh::game {
namespace {

const Yield* yield_on(const World& world, LandReader& reader, Tile tile) {
    const std::optional<Plant> plant = reader.plant_on(tile);
    return plant && plant->state == PlantState::Wild ? world.yield_of(*plant) : nullptr;
}

void refresh_plant(World& world, Tile tile) {
    const Yield* yield = yield_on(world, tile);
    for (std::size_t realm = 0; realm < world.state.realms.size(); ++realm) {
        for (const ZoneKind kind : zone_kinds) {
            if (!world.state.realms[realm].zones.of(kind).contains(tile)) continue;
            TileSet& workable = world.index.realms[realm].workable.of(kind);
            yield && yield->zone == kind ? workable.insert(tile) : workable.erase(tile);
        }
    }
}

void set_plant(World& world, Tile tile, PlantState state) {
    world.land.edits.change(tile).plant = state;
    refresh_plant(world, tile);
}

}  // namespace

void refresh_plants(World& world, TileRect area) {
    area.for_each([&](Tile tile) { refresh_plant(world, tile); });
}

const Yield* yield_on(const World& world, Tile tile) {
    LandReader reader(world.land);
    return yield_on(world, reader, tile);
}

bool is_workable(const World& world, LandReader& reader, Tile tile, ZoneKind kind) {
    const Yield* yield = yield_on(world, reader, tile);
    return yield && yield->zone == kind;
}

void mark_zone(World& world, RealmId realm, const MarkZone& command) {
    TileSet& workable = world.index.realms[realm].workable.of(command.kind);
    LandReader reader(world.land);
    const auto mark = [&](ChunkKey key, const ChunkBits& tiles) {
        world.state.realms[realm].zones.of(command.kind).insert(key, tiles);
        TileSet::for_each_in(key, tiles, [&](Tile tile) {
            if (is_workable(world, reader, tile, command.kind)) workable.insert(tile);
        });
    };
    for_each_zone_chunk(building_ground(world, realm), command, mark);
}

bool erase_zone(World& world, RealmId realm, const EraseZone& command) {
    const auto unwanted = [&](ChunkKey key) {
        return tiles_within(key, command.area, command.slant);
    };
    bool erased = false;
    for (const ZoneKind kind : zone_kinds) {
        if (command.kind.value_or(kind) != kind ||
            !world.state.realms[realm].zones.of(kind).erase(unwanted))
            continue;
        erased = true;
        world.index.realms[realm].workable.of(kind).erase(unwanted);
        interrupt(world, realm, [&](const Task& task) {
            return task.job == job_in(kind) && task.is_gathering() &&
                   !world.index.realms[realm].workable.of(kind).contains(task.plant);
        });
    }
    return erased;
}

Load harvest_plant(World& world, Tile tile) {
    const Yield* yield = yield_on(world, tile);
    if (!yield) return {};
    set_plant(world, tile,
              yield->zone == ZoneKind::Foraging ? PlantState::Picked : PlantState::Felled);
    if (yield->regrow_ticks > 0) {
        std::vector<Regrowth>& regrowth = world.state.regrowth;
        const Tick due = world.tick() + yield->regrow_ticks;
        regrowth.insert(std::ranges::lower_bound(regrowth, due, std::greater{}, &Regrowth::due),
                        {due, tile});
    }
    world.state.ledger[yield->load.item] += yield->load.count;
    return yield->load;
}

void clear_plant(World& world, Tile tile) {
    set_plant(world, tile, PlantState::Cleared);
    if (!world.index.claimed.contains(tile)) return;
    for (RealmId realm = 0; realm < world.state.realm_count(); ++realm) {
        interrupt(world, realm,
                  [&](const Task& task) { return task.is_gathering() && task.plant == tile; });
    }
}

void regrow_plants(World& world) {
    std::vector<Regrowth>& regrowth = world.state.regrowth;
    for (; !regrowth.empty() && regrowth.back().due <= world.tick(); regrowth.pop_back()) {
        const Tile tile = regrowth.back().plant;
        if (world.land.edits.at(tile).plant != PlantState::Cleared)
            set_plant(world, tile, PlantState::Wild);
    }
}

}  // namespace fh::game
