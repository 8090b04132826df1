#include "game/sim/chronicle.hpp"

#include "game/sim/notices.hpp"
#include "game/sim/world_file.hpp"

namespace fh::game {
namespace {

using Kind = Happening::Kind;

Tile middle_of(TileRect area) {
    return Tile::under(centre_of(area));
}

std::optional<Happening> happening_of(const Command& command, Tick tick, const Rules& rules) {
    if (const auto* place = std::get_if<PlaceBuilding>(&command);
        place && place->kind < rules.buildings.size()) {
        const BuildingKind& kind = rules.buildings[place->kind];
        return Happening{tick, Kind::Building, kind.name, kind.label + " laid out", place->origin};
    }
    if (const auto* mark = std::get_if<MarkZone>(&command);
        mark && static_cast<std::size_t>(mark->kind) < zone_names.size()) {
        const std::string_view zone = zone_names[static_cast<std::size_t>(mark->kind)];
        return Happening{tick, Kind::Zone, std::string(zone), fmt::format("A {} zone marked", zone),
                         middle_of(mark->area)};
    }
    if (const auto* erase = std::get_if<EraseZone>(&command))
        return Happening{tick, Kind::Zone, "", "Zones erased", middle_of(erase->area)};
    if (std::holds_alternative<RemoveBuilding>(command))
        return Happening{tick, Kind::Removal, "", "A building or a site taken down"};
    return {};
}

std::optional<Kind> kind_of(EventKind event) {
    if (event == EventKind::NoWay) return {};
    if (event == EventKind::Finished) return Kind::Building;
    if (event == EventKind::Arrived) return Kind::Arrival;
    return event == EventKind::Starved || event == EventKind::Lost ? Kind::Death : Kind::Milestone;
}

/// Adds those after the serial `told`, and moves that on.
void add_events(const State& state, const Rules& rules, std::uint32_t& told,
                std::vector<Happening>& happenings) {
    if (state.realms.empty()) return;
    const Realm& realm = state.realms[player_realm];
    std::vector<Notice> notices;
    list_events(realm, notices);
    for (std::size_t i = 0; i < notices.size(); ++i) {
        const Event& event = realm.events[i];
        const std::optional<Kind> kind = kind_of(event.kind);
        if (!kind || notices[i].serial <= told) continue;
        const auto built = std::ranges::find(rules.buildings, event.subject, &BuildingKind::label);
        const bool names_building = kind == Kind::Building && built != rules.buildings.end();
        happenings.push_back(
            {event.tick, *kind, names_building ? built->name : "", notices[i].text, event.place});
    }
    told = realm.events_ever;
}

}  // namespace

std::vector<Happening> chronicle_of(const SavedGame& game) {
    std::vector<Happening> happenings;
    std::uint32_t told = 0;
    for (const Keyframe& keyframe : game.history.keyframes()) {
        const Result<Moment> moment = unpack(keyframe.state).and_then([&](const Bytes& state) {
            return decode_moment(state, keyframe.format);
        });
        if (moment) add_events(moment->state, *game.rules, told, happenings);
    }
    add_events(game.moment.state, *game.rules, told, happenings);

    for (const LoggedCommand& logged : game.history.log()) {
        const Result<Order> order = decode<Order>(logged.command, {game.history.start().format});
        if (!order || order->realm != player_realm) continue;
        if (auto happening = happening_of(order->command, logged.tick, *game.rules))
            happenings.push_back(std::move(*happening));
    }
    std::ranges::stable_sort(happenings, {}, &Happening::tick);
    return happenings;
}

}  // namespace fh::game
