#include "game/screens/witness.hpp"

#include "engine/loop/history.hpp"
#include "game/screens/gallery/gallery_screen.hpp"
#include "game/screens/probes.hpp"
#include "game/sim/running_game.hpp"
#include "game/sim/world.hpp"

namespace fh::game {
namespace {

/// In the order of EventKind, and of Command.
constexpr std::array<std::string_view, 7> event_names{"founded", "finished", "arrived", "starved",
                                                      "grew",    "no_way",   "lost"};
constexpr std::array<std::string_view, std::variant_size_v<Command>> command_names{
    "placed", "removed", "marked", "erased", "named", "granted", "granted", "granted"};

constexpr int furthest_shore_m = 1000;

glm::dvec3 place_of(Point point) {
    return {to_metres(point.x), 0, to_metres(point.z)};
}

std::optional<Tile> nearest_water(const Land& land, Tile from) {
    LandReader reader(land);
    std::optional<Tile> nearest;
    const auto is_nearer = [&](Tile tile) {
        return !nearest || distance_squared(tile, from) < distance_squared(*nearest, from);
    };
    for (int ring = 0; ring < furthest_shore_m && is_nearer(from + Tile{ring, 0}); ++ring) {
        for (int along = -ring; along <= ring; ++along) {
            for (const Tile step :
                 {Tile{along, -ring}, {along, ring}, {-ring, along}, {ring, along}}) {
                const Tile tile = from + step;
                if (is_nearer(tile) && reader.footing(tile) == Footing::Water) nearest = tile;
            }
        }
    }
    return nearest;
}

std::string detail_of(const Command& command, const Rules& rules) {
    if (const auto* place = std::get_if<PlaceBuilding>(&command))
        return fmt::format("{} at {}, {}", rules.buildings[place->kind].name, place->origin.x,
                           place->origin.z);
    if (const auto* mark = std::get_if<MarkZone>(&command))
        return std::string(zone_names[static_cast<int>(mark->kind)]);
    const auto* naming = std::get_if<NameRealm>(&command);
    return naming ? naming->name : "";
}

}  // namespace

Vocabulary Witness::vocabulary(const Rules& rules) {
    Vocabulary words{.events = {"opened", "refused"}, .places = {"camp", "shore", "person"}};
    for (const Probe& probe : probes_for(rules)) words.values.push_back(probe.name);
    words.values.insert(words.values.end(), gallery_values.begin(), gallery_values.end());
    words.events.insert(words.events.end(), event_names.begin(), event_names.end());
    std::ranges::unique_copy(std::vector<std::string>(command_names.begin(), command_names.end()),
                             std::back_inserter(words.events));
    for (const BuildingKind& kind : rules.buildings)
        words.places.push_back("building/" + kind.name);
    return words;
}

std::optional<Reading> Witness::value(std::string_view name) const {
    RunningGame* running = screen_.game();
    if (!running) return screen_.value(name);
    const Snapshot& snapshot = running->latest();
    for (const Probe& probe : probes_for(*snapshot.rules)) {
        if (probe.name == name) return probe.read({screen_, snapshot});
    }
    return {};
}

std::optional<glm::dvec3> Witness::place(std::string_view name) const {
    RunningGame* running = screen_.game();
    if (!running) return {};
    const Snapshot& snapshot = running->latest();
    const Tile camp = snapshot.player().camp;
    if (name == "camp") return place_of(camp.centre());
    if (name == "shore") {
        const std::optional<Tile> water = nearest_water(*snapshot.land, camp);
        return water ? std::optional(place_of(water->centre())) : std::nullopt;
    }
    if (name == "person") {
        const auto seen = std::ranges::find(snapshot.villagers, false, &VillagerView::indoors);
        if (seen == snapshot.villagers.end()) return {};
        return glm::dvec3(seen->now.x, 0, seen->now.z);
    }
    for (const BuildingView& building : snapshot.buildings) {
        if (name == "building/" + snapshot.kind_of(building).name)
            return place_of(centre_of(building.footprint));
    }
    return {};
}

std::vector<GameEvent> Witness::take_events() {
    RunningGame* running = screen_.game();
    if (!running) return {};
    const Game& game = running->game();
    const Snapshot& snapshot = running->latest();
    const Realm& realm = game.world().state.realms[player_realm];
    const Told now{game.history().next_sequence(), realm.events_ever, snapshot.refusals};
    const std::optional<Told> told = std::exchange(told_, now);
    if (!told || now.commands < told->commands || now.events < told->events)
        return {{"opened", realm.name}};

    std::vector<GameEvent> events;
    const std::span log(game.history().log());
    for (const LoggedCommand& logged :
         log.last(std::min(now.commands - told->commands, log.size()))) {
        const Command command = decode<Order>(logged.command).value().command;
        events.push_back(
            {std::string(command_names[command.index()]), detail_of(command, game.rules())});
    }
    if (now.refusals != told->refusals)
        events.push_back({"refused", std::string(words_for(snapshot.last_refusal))});
    const std::span kept(realm.events);
    for (const Event& event :
         kept.last(std::min<std::size_t>(now.events - told->events, kept.size())))
        events.push_back({std::string(event_names[static_cast<int>(event.kind)]), event.subject});
    return events;
}

}  // namespace fh::game
