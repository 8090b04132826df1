#include "game/sim/queries.hpp"

#include "game/rules/limits.hpp"
#include "game/sim/wording.hpp"

namespace fh::game {
namespace {

BuildingGround ground_of(const Snapshot& snapshot) {
    return {*snapshot.rules,           *snapshot.land,         *snapshot.territory.reach,
            *snapshot.territory.built, snapshot.player().camp, snapshot.player().stage};
}

/// What does not fit is left out.
template <class... Args>
void append(Line& line, fmt::format_string<Args...> format, Args&&... args) {
    char* const start = line.letters.data();
    line.length = fmt::format_to_n(start + line.length, line.letters.size() - line.length, format,
                                   std::forward<Args>(args)...)
                      .out -
                  start;
}

template <class... Args>
Line line_of(fmt::format_string<Args...> format, Args&&... args) {
    Line line;
    append(line, format, std::forward<Args>(args)...);
    return line;
}

int percent_of(float share) {
    return static_cast<int>(share * 100);
}

Line status_of_site(const Snapshot& snapshot, const BuildingView& site) {
    if (site.workers > 0) return line_of("Being built: {}%", percent_of(site.progress));
    if (site.lacking.empty())
        return line_of("Waiting for a builder: {}%", percent_of(site.progress));
    Line line;
    site.lacking.for_each([&](ItemId item, int count) {
        append(line, "{} {} {}", line.length == 0 ? "Waiting for" : " and", count,
               Lower{snapshot.rules->items[item].label});
    });
    return line;
}

Line status_of_field(const BuildingView& field) {
    if (field.crop == CropStage::Growing) return line_of("Growing: {}%", percent_of(field.growth));
    if (field.crop == CropStage::Sowing)
        return line_of("{}", field.workers > 0 ? "Being sown" : "Waiting to be sown");
    return line_of("{}: {}% still stands", field.workers > 0 ? "Being reaped" : "Ripe",
                   percent_of(field.crop_left));
}

}  // namespace

Verdict check_placement(const Snapshot& snapshot, const PlaceBuilding& command) {
    if (snapshot.player().people == 0) return refuse(Refusal::GameOver);
    return check_placement(ground_of(snapshot), command);
}

void for_each_zone_tile(const Snapshot& snapshot, const MarkZone& command,
                        FunctionRef<void(Tile)> visit) {
    for_each_zone_chunk(ground_of(snapshot), command, [&](ChunkKey key, const ChunkBits& tiles) {
        TileSet::for_each_in(key, tiles, visit);
    });
}

ZoneSurvey survey_zone(const Snapshot& snapshot, const MarkZone& command) {
    const BuildingGround ground = ground_of(snapshot);
    const std::vector<PlantKind>& plants = ground.land.rules().plants;
    std::array<Load, limits::kinds + 1> gives{};
    for (std::size_t plant = 0; plant < std::min(plants.size(), gives.size()); ++plant) {
        const Yield* yield = ground.rules.find_yield(plants[plant].name);
        if (yield && yield->zone == command.kind) gives[plant] = yield->load;
    }

    ZoneSurvey survey{.verdict = check_zone(ground, command)};
    LandReader reader(ground.land);
    for_each_zone_chunk(ground, command, [&](ChunkKey key, const ChunkBits& tiles) {
        for (const std::uint32_t row : tiles) survey.tiles += std::popcount(row);
        reader.for_each_plant(key.tiles().clipped_to(command.area), [&](const Plant& plant) {
            const Load load = gives[plant.kind];
            if (!load || plant.state != PlantState::Wild || !has_tile(tiles, plant.tile)) return;
            ++survey.plants;
            survey.goods[load.item] += load.count;
        });
    });
    return survey;
}

const BuildingView* building_on(const Snapshot& snapshot, Tile tile) {
    const auto found = std::ranges::find_if(snapshot.buildings, [&](const BuildingView& building) {
        return building.footprint.contains(tile);
    });
    return found == snapshot.buildings.end() ? nullptr : &*found;
}

Line status_of(const Snapshot& snapshot, const VillagerView& villager) {
    const BuildingView* workplace = snapshot.find(villager.workplace);
    const Lower place{workplace ? std::string_view(snapshot.kind_of(*workplace).label) : "camp"};
    const bool on_the_way =
        villager.activity == Activity::Walking || villager.activity == Activity::Standing;
    const auto either = [&](std::string_view going, std::string_view doing) {
        return line_of(fmt::runtime(on_the_way ? going : doing), place);
    };
    if (villager.load && villager.job != Job::Eat) {
        return line_of("Carrying {} {} to the {}", villager.load.count,
                       Lower{snapshot.rules->items[villager.load.item].label}, place);
    }
    switch (villager.job) {
        case Job::Fell:
            return either("Going to fell a tree", "Felling a tree");
        case Job::Forage:
            return either("Going to forage", "Foraging");
        case Job::Dig:
            return either("Going to dig stone", "Digging stone");
        case Job::Haul:
            return either("Going to fetch a load", "Taking up a load");
        case Job::Supply:
            return line_of("Fetching supplies for the {}", place);
        case Job::Build:
            return either("Going to build the {}", "Building the {}");
        case Job::Sow:
            return either("Going to sow the {}", "Sowing the {}");
        case Job::Reap:
            return either("Going to reap the {}", "Reaping the {}");
        case Job::Eat:
            return either("Going to eat", "Eating");
        case Job::Rest:
            return either("Done with the day's work", "Resting with the others");
        case Job::Sleep:
            return either("Going to sleep",
                          workplace ? "Asleep in the {}" : "Asleep on the ground");
        case Job::Arrive:
            return line_of("Newly arrived");
        case Job::Idle:
            break;
    }
    return line_of("Has nothing to do");
}

Line status_of(const Snapshot& snapshot, const BuildingView& building) {
    const BuildingKind& kind = snapshot.kind_of(building);
    if (!building.finished) return status_of_site(snapshot, building);
    if (kind.crop) return status_of_field(building);
    if (kind.hearth) {
        return building.lit ? line_of("Burning")
                            : line_of("Out: waiting for {}",
                                      Lower{snapshot.rules->items[kind.hearth->fuel.item].label});
    }
    if (kind.beds > 0) {
        Line line = line_of("{} of {} beds taken", building.residents, kind.beds);
        if (building.sleepers > 0) append(line, ", {} asleep", building.sleepers);
        return line;
    }
    Line full;
    kind.capacity.for_each([&](ItemId item, int room) {
        if (building.contents[item] < room) return;
        append(full, "{} {}", full.length == 0 ? "No room for more" : " or",
               Lower{snapshot.rules->items[item].label});
    });
    if (full.length > 0) return full;
    return line_of("{}", kind.capacity.empty() ? "Finished" : "Has room for more");
}

}  // namespace fh::game
