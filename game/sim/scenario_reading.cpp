#include <limits>

#include "engine/content/scenarios.hpp"
#include "game/rules/limits.hpp"
#include "game/rules/reading.hpp"
#include "game/sim/scenario.hpp"

namespace fh::game {
namespace {

constexpr int most_ticks = 600;
constexpr int greatest_seed = std::numeric_limits<int>::max();

Offset read_offset(const Value& value) {
    const std::vector<Value> pair = value.items(2);
    constexpr int furthest = limits::reach_m.high;
    return {pair[0].integer(-furthest, furthest), pair[1].integer(-furthest, furthest)};
}

Scenario::Place read_place(const Value& table, const Rules& rules) {
    Scenario::Place place{.kind = static_cast<BuildingKindId>(
                              table["place"].choice("building", names_of(rules.buildings))),
                          .at = read_offset(table["at"])};
    if (const Value faces = table["faces"]; faces.exists()) place.faces = read_offset(faces);
    place.built_percent = table["built"].integer_or(100, 0, 100);
    place.grown_percent = table["grown"].integer_or(0, 0, 100);
    if (place.grown_percent > 0 && (!rules.buildings[place.kind].crop || place.built_percent < 100))
        table["grown"].reject("only a finished field can have 'grown'");
    place.holds = read_goods(table["holds"], rules);
    return place;
}

Scenario::Step read_command(const Value& table, const Rules& rules) {
    if (const Value mark = table["mark"]; mark.exists()) {
        return Scenario::Mark{ZoneKind(mark.choice("zone", zone_names)), read_offset(table["at"]),
                              table["radius"].integer(1, limits::reach_m.high)};
    }
    if (const Value people = table["people"]; people.exists())
        return Scenario::People{people.integer(limits::count.low, limits::count.high)};
    return read_place(table, rules);
}

Founding read_founding(const Value& table) {
    Founding founding{
        .seed = static_cast<std::uint64_t>(table["seed"].integer_or(1, 0, greatest_seed)),
        .name = table["name"].text_or(""),
        .hour = table["hour"].integer_or(morning_hour, 0, 23)};
    if (const Value site = table["site"]; site.exists()) {
        const std::vector<Value> place = site.items(2);
        founding.site = {{place[0].integer(0, widest_world_m), place[1].integer(0, widest_world_m)},
                         table["yaw"].integer_or(0, 0, 359)};
    }
    return founding;
}

void read_game(const Value& table, const Rules& rules, Scenario& scenario) {
    scenario.founding = read_founding(table);
    for (const Value& command : table["commands"].children())
        scenario.commands.push_back(read_command(command, rules));
    scenario.ticks = table["ticks"].integer_or(0, 0, most_ticks);
}

}  // namespace

Result<Scenario> read_scenario(const Path& file, const Rules& rules) {
    FH_LET(document, load_layout(file));
    Scenario scenario;
    const Value land = document["land"];
    scenario.land_seed = land["seed"].integer(0, greatest_seed);
    scenario.size = WorldSize(land["world"].choice("world", world_size_names));

    const Value camera = document["camera"];
    Opening& shot = scenario.camera;
    if (const Value sight = camera["sight"]; sight.exists()) {
        const std::vector<Value> place = sight.items(2);
        scenario.sight = {place[0].integer(-widest_world_m, widest_world_m),
                          place[1].integer(-widest_world_m, widest_world_m)};
        shot.yaw_deg = camera["yaw"].number_or(0, 0, 360);
        scenario.is_bestiary = land["bestiary"].flag_or(false);
        if (const Value game = document["game"]; game.exists())
            game.reject(
                "a camera with a 'sight' looks at land with no game; use 'focus' for a game");
    } else {
        read_game(document["game"], rules, scenario);
        if (const Value focus = camera["focus"]; focus.exists())
            scenario.focus = read_offset(focus);
        shot.yaw_deg = camera["turn"].number_or(0, -180, 180);
    }
    shot.pitch_deg = camera["pitch"].number_or(shot.pitch_deg, -85, -2);
    shot.distance_m = camera["distance"].number_or(shot.distance_m, 5, 5000);
    FH_TRY(document.finish());
    return scenario;
}

}  // namespace fh::game
