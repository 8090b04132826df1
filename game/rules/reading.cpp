#include "game/rules/reading.hpp"

#include <algorithm>

#include "game/rules/limits.hpp"

namespace fh::game {
namespace {

constexpr std::array<std::string_view, 3> form_names{"tree", "bush", "rock"};

int read(const Value& value, limits::Range range) {
    return value.integer(range.low, range.high);
}

int read_or(int fallback, const Value& value, limits::Range range) {
    return value.integer_or(fallback, range.low, range.high);
}

std::vector<Value> entries_of(const Value& list, std::size_t most) {
    std::vector<Value> entries = list.children();
    if (entries.empty() || entries.size() > most)
        list.reject(fmt::format("there should be from 1 to {} entries here", most));
    return entries;
}

std::vector<std::string> read_words(const Value& list) {
    std::vector<std::string> words;
    for (const Value& word : list.children()) words.push_back(word.text());
    if (words.empty()) list.reject(fmt::format("'{}' should list at least one word", list.key()));
    return words;
}

Load read_load(const Value& table, const Rules& rules) {
    Load load;
    int named = 0;
    for (const Value& entry : table.children()) {
        const auto item = static_cast<ItemId>(entry.key_choice("item", names_of(rules.items)));
        // Tables merge, so 0 is how a pack takes away the item that it replaces.
        if (const int count = read(entry, limits::count_or_none); count > 0) {
            load = {item, count};
            ++named;
        }
    }
    if (named != 1) {
        table.reject(
            fmt::format("'{}' should name one item, as in {{ wood = 4 }}; to replace an "
                        "earlier pack's item, set that to 0",
                        table.key()));
    }
    return load;
}

Result<> read_items(const Packs& packs, Rules& rules) {
    FH_LET(document, packs.load("items.toml"));
    for (const Value& item : entries_of(document.root(), most_items)) {
        rules.items.push_back({item.key(), item["label"].text(), item["description"].text_or(""),
                               read(item["load"], limits::count),
                               read_or(0, item["feeds_ticks"], limits::ticks_or_none)});
    }
    return document.finish();
}

BuildingKind read_building(const Value& table, const Rules& rules, const TerrainRules& terrain) {
    BuildingKind kind{table.key(), table["label"].text(), table["description"].text_or("")};
    if (const Value stage = table["stage"]; stage.exists())
        kind.stage = stage.choice("stage", names_of(rules.stages));
    kind.buildable = table["buildable"].flag_or(true);

    const std::vector<Value> size = table["size"].items(2);
    kind.width = size[0].integer(1, longest_building_side);
    kind.depth = size[1].integer(1, longest_building_side);
    kind.door = table["door"].integer_or(kind.width / 2, 0, kind.width - 1);
    kind.solid = table["solid"].flag_or(true);
    if (const Value ground = table["ground"]; ground.exists())
        kind.ground = terrain.grounds[ground.choice("ground", names_of(terrain.grounds))].name;

    kind.cost = read_goods(table["cost"], rules);
    kind.work_ticks = read(table["work_ticks"], limits::ticks);
    kind.workers = read_or(1, table["workers"], limits::count);
    kind.beds = read_or(0, table["beds"], limits::count_or_none);
    kind.rest_percent = read_or(100, table["rest_percent"], limits::percent);
    kind.capacity = read_goods(table["stores"], rules);
    kind.light_m = read_or(0, table["light_m"], limits::count_or_none);
    if (const Value crop = table["crop"]; crop.exists()) {
        kind.crop = {read_load(crop["gives"], rules), read(crop["sow_ticks"], limits::ticks),
                     read(crop["grow_ticks"], limits::ticks),
                     read(crop["reap_ticks"], limits::ticks)};
    }
    if (const Value hearth = table["hearth"]; hearth.exists())
        kind.hearth = {read_load(hearth["fuel"], rules), read(hearth["burn_ticks"], limits::ticks)};
    return kind;
}

Result<> read_buildings(const Packs& packs, const TerrainRules& terrain, Rules& rules) {
    FH_LET(document, packs.load("buildings.toml"));
    for (const Value& table : entries_of(document.root(), limits::kinds))
        rules.buildings.push_back(read_building(table, rules, terrain));
    return document.finish();
}

Result<> read_yields(const Packs& packs, const TerrainRules& terrain, Rules& rules) {
    FH_LET(document, packs.load("yields.toml"));
    std::vector<std::optional<Yield>> by_plant(terrain.plants.size());
    const auto read_yield = [&](const Value& table) {
        return Yield{.zone = ZoneKind(table["zone"].choice("zone", zone_names)),
                     .load = read_load(table["gives"], rules),
                     .work_ticks = read(table["work_ticks"], limits::ticks),
                     .regrow_ticks = read_or(0, table["regrow_ticks"], limits::ticks_or_none)};
    };
    for (const Value& table : document["forms"].children()) {
        const auto form = PlantForm(table.key_choice("form", form_names));
        const Yield yield = read_yield(table);
        for (std::size_t plant = 0; plant < by_plant.size(); ++plant) {
            if (terrain.plants[plant].form == form) by_plant[plant] = yield;
        }
    }
    for (const Value& table : document["plants"].children())
        by_plant[table.key_choice("plant", names_of(terrain.plants))] = read_yield(table);
    for (std::size_t plant = 0; plant < by_plant.size(); ++plant) {
        if (!by_plant[plant]) continue;
        rules.yields.push_back(*by_plant[plant]);
        rules.yields.back().plant = terrain.plants[plant].name;
    }
    return document.finish();
}

Result<> read_people(const Packs& packs, PeopleRules& people) {
    FH_LET(document, packs.load("people.toml"));
    people.walk_per_second = to_fixed(document["walk_m_per_s"].number(
        static_cast<float>(to_metres(limits::walk_per_second.low)),
        static_cast<float>(to_metres(limits::walk_per_second.high))));
    people.meal = read(document["meal"], limits::count);
    people.meal_ticks = read(document["meal_ticks"], limits::ticks);
    people.starve_ticks = read(document["starve_ticks"], limits::ticks);
    people.rough_rest_percent = read(document["rough_rest_percent"], limits::percent);
    people.fireside_rest_percent = read(document["fireside_rest_percent"], limits::percent);
    people.weary_work_percent = read(document["weary_work_percent"], limits::percent);
    people.evening_hour = read(document["evening_hour"], limits::evening_hour);
    const Value newcomers = document["newcomers"];
    people.newcomer_ticks = read(newcomers["every_ticks"], limits::ticks);
    people.newcomer_party = read(newcomers["party"], limits::count_or_none);
    people.newcomer_food_days = read(newcomers["food_days"], limits::count_or_none);
    people.mens_names = read_words(document["names"]["men"]);
    people.womens_names = read_words(document["names"]["women"]);
    people.family_names = read_words(document["names"]["family"]);
    return document.finish();
}

void read_stages(const Document& document, Rules& rules) {
    for (const Value& stage : entries_of(document["stages"], limits::kinds)) {
        rules.stages.push_back(
            {stage.key(), stage["label"].text(), read(stage["people"], limits::amount)});
    }
    std::ranges::sort(rules.stages, {},
                      [](const Stage& stage) { return std::tie(stage.people, stage.name); });
}

void read_settlement(const Document& document, Rules& rules) {
    SettlementRules& settlement = rules.settlement;
    settlement.reach_m = read(document["reach_m"], limits::reach_m);
    settlement.steepest_site_percent = read(document["steepest_site_percent"], limits::percent);
    const Value start = document["start"];
    settlement.people = read(start["people"], limits::count);
    settlement.cart = static_cast<BuildingKindId>(
        start["building"].choice("building", names_of(rules.buildings)));
    settlement.goods = read_goods(start["goods"], rules);
    settlement.name_starts = read_words(document["names"]["starts"]);
    settlement.name_ends = read_words(document["names"]["ends"]);
}

}  // namespace

Goods read_goods(const Value& table, const Rules& rules) {
    Goods goods;
    for (const Value& entry : table.children()) {
        goods[static_cast<ItemId>(entry.key_choice("item", names_of(rules.items)))] =
            read(entry, limits::amount);
    }
    return goods;
}

Result<Rules> load_rules(const Packs& packs) {
    FH_LET(terrain, load_terrain_rules(packs));
    FH_LET(settlement, packs.load("settlement.toml"));
    Rules rules;
    FH_TRY(read_items(packs, rules));
    read_stages(settlement, rules);
    const Result<> buildings = read_buildings(packs, terrain, rules);
    // With no stages to choose from, the buildings are not at fault.
    if (!buildings && !rules.stages.empty()) return tl::make_unexpected(buildings.error());
    read_settlement(settlement, rules);
    FH_TRY(settlement.finish());
    FH_TRY(read_yields(packs, terrain, rules));
    FH_TRY(read_people(packs, rules.people));
    FH_ASSERT(rules.is_sound());
    return rules;
}

}  // namespace fh::game
