#include "game/cli/description.hpp"

#include "game/sim/save_folder.hpp"
#include "game/sim/stores.hpp"

namespace fh::cli {
namespace {

using namespace game;

constexpr std::array<std::string_view, 3> outcome_names{"playing", "won", "lost"};

void describe_land(const Geography& geography, Report& report) {
    const Field& field = geography.field();
    const TileRect bounds = field.bounds();
    report.set("width", field.width);
    report.set("height", field.height);
    report.set("cell_m", to_metres(field.cell));
    report.set("min_m", to_metres(geography.lowest()));
    report.set("max_m", to_metres(geography.highest()));
    report.say("Land", fmt::format("{:.1f} by {:.1f} km ({}x{} samples at {:.4g} m), from {:.0f} "
                                   "to {:.0f} m high",
                                   bounds.width() / 1000.0, bounds.depth() / 1000.0, field.width,
                                   field.height, to_metres(field.cell),
                                   to_metres(geography.lowest()), to_metres(geography.highest())));
}

void describe_places(const Field& field, Report& report) {
    constexpr std::array<const char*, 2> keys{"deposits", "landmarks"};
    std::array<Report::Rows, keys.size()> features;
    for (const Feature& feature : field.features) {
        features[static_cast<int>(feature.kind)].push_back(
            {{"name", feature.name}, {"x", feature.tile.x}, {"z", feature.tile.z}});
    }
    report.set("rivers", field.rivers.size());
    report.set("lakes", field.lakes.size());
    report.say("Has", fmt::format("{} rivers, {} lakes and ponds, {} deposits, {} landmarks",
                                  field.rivers.size(), field.lakes.size(), features[0].size(),
                                  features[1].size()));
    for (std::size_t kind = 0; kind < keys.size(); ++kind)
        report.set(keys[kind], std::move(features[kind]));
}

void describe_stock(const World& world, Report& report) {
    std::string words;
    for (ItemId item = 0; item < world.rules->item_count(); ++item) {
        const std::string& name = world.rules->items[item].name;
        const int count = holding_of(world, player_realm, item).count;
        report.set("stock." + name, count);
        words += fmt::format("{}{} {}", words.empty() ? "" : ", ", count, name);
    }
    report.say("Stock", words);
}

void describe_game(const Game& game, Report& report) {
    const State& state = game.world().state;
    const SaveSummary summary = game.summary();
    const Site& site = state.realms[player_realm].site;
    const std::string outcome(outcome_names[static_cast<int>(state.outcome)]);
    const int minutes = summary.clock().ticks_today() * 60 / ticks_per_hour;
    int finished = 0;
    for (const auto [id, building] : state.buildings) finished += building.finished ? 1 : 0;

    report.set("tick", game.tick());
    report.set("people", state.villagers.size());
    report.set("buildings", finished);
    report.set("provinces_owned", std::vector<std::int64_t>(state.realms.size()));
    report.set("outcome", outcome);
    report.set("realm", summary.realm);
    report.set("site", std::vector<std::int64_t>{site.tile.x, site.tile.z});
    report.set("site_yaw", site.yaw_deg);
    report.say("Realm", fmt::format("{} ({}, {}) at {}, {}", summary.realm, summary.stage, outcome,
                                    site.tile.x, site.tile.z));
    report.say("Time", fmt::format("day {}, {:02}:{:02} (tick {})", summary.clock().day(),
                                   minutes / 60, minutes % 60, game.tick()));
    report.say("People", std::to_string(state.villagers.size()));
    report.say("Buildings", fmt::format("{} finished, {} under way", finished,
                                        state.buildings.size() - finished));
    describe_stock(game.world(), report);
}

void describe_no_game(Report& report) {
    for (const char* key : {"tick", "people", "buildings"}) report.set(key, 0);
    report.set("provinces_owned", std::vector<std::int64_t>{});
    report.set("outcome", std::string(outcome_names.front()));
    report.say("Game", "none yet; start one with: farhearth new --from FILE -o FILE");
}

}  // namespace

Report describe(std::string_view name, const Geography& geography, const Game* game) {
    Report report;
    report.say("World", std::string(name));
    report.set("format", static_cast<int>(SaveVersion::Current));
    describe_land(geography, report);
    describe_places(geography.field(), report);
    report.set("has_game", game != nullptr);
    report.set("provinces", 0);
    report.set("stock", Report::Object{});
    game ? describe_game(*game, report) : describe_no_game(report);
    const std::string hash = fmt::format("{:016x}", game ? game->hash() : geography.hash());
    report.set("hash", hash);
    report.say("Hash", hash);
    return report;
}

}  // namespace fh::cli
