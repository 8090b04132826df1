#include "engine/content/terrain_rules.hpp"

#include <algorithm>
#include <array>

#include "engine/content/generator_rules.hpp"

namespace fh {
namespace {

constexpr std::size_t most_kinds = 255;
constexpr int steepest_cliff_percent = 1000;
constexpr std::array<std::string_view, 3> form_names{"tree", "bush", "rock"};

template <class Kind>
std::optional<std::uint8_t> find_named(const std::vector<Kind>& kinds, std::string_view name) {
    const auto found = std::ranges::find(kinds, name, &Kind::name);
    if (found == kinds.end()) return std::nullopt;
    return static_cast<std::uint8_t>(found - kinds.begin());
}

GroundId read_ground(const Value& value, const TerrainRules& rules) {
    return static_cast<GroundId>(value.choice("ground", names_of(rules.grounds)));
}

Cover read_cover(const Value& table, const TerrainRules& rules) {
    Cover cover{read_ground(table["ground"], rules), read_ground(table["patches"], rules)};
    int total = 0;
    for (const Value& entry : table["plants"].children()) {
        const int kind = entry.key_choice("plant", names_of(rules.plants));
        cover.plants.push_back({static_cast<PlantKindId>(kind), entry.integer(0, 1000)});
        total += cover.plants.back().per_mille;
        if (total > 1000) entry.reject("these plants take more than 1000 of every 1000 plots");
    }
    return cover;
}

Biome read_biome(const Value& table, const TerrainRules& rules) {
    const auto own_ground = [&](std::string_view key) {
        const Value name = table[key];
        return name.exists() ? std::optional(read_ground(name, rules)) : std::nullopt;
    };
    Biome biome{table.key(), read_cover(table["open"], rules)};
    biome.woods = table["woods"].exists() ? read_cover(table["woods"], rules) : biome.open;
    biome.clings_percent = table["clings_percent"].integer_or(0, 0, steepest_cliff_percent);
    if (const Value banks = table["banks"]; banks.exists()) biome.banks = read_cover(banks, rules);
    biome.shore_ground = own_ground("shore_ground");
    biome.cliff_ground = own_ground("cliff_ground");
    return biome;
}

std::vector<Value> kinds_in(const Value& list) {
    std::vector<Value> kinds = list.children();
    if (kinds.empty() || kinds.size() > most_kinds)
        list.reject(fmt::format("'{}' should have from 1 to {} entries", list.key(), most_kinds));
    return kinds;
}

}  // namespace

std::optional<GroundId> TerrainRules::find_ground(std::string_view name) const {
    return find_named(grounds, name);
}

std::optional<PlantKindId> TerrainRules::find_plant(std::string_view name) const {
    return find_named(plants, name);
}

std::optional<BiomeId> TerrainRules::find_biome(std::string_view name) const {
    return find_named(biomes, name);
}

bool TerrainRules::is_sound() const {
    const auto is_sound_cover = [&](const Cover& cover) {
        return std::max(cover.ground, cover.patches) < grounds.size() &&
               std::ranges::all_of(
                   cover.plants,
                   [&](const PlantChance& chance) { return chance.kind < plants.size(); });
    };
    return std::max({grounds.size(), plants.size(), biomes.size()}) <= most_kinds &&
           std::max({shore_ground, cliff_ground, trodden_ground, bed_ground}) < grounds.size() &&
           cliff_slope_percent > 0 && cliff_slope_percent <= steepest_cliff_percent &&
           !biomes.empty() && std::ranges::all_of(biomes, [&](const Biome& biome) {
               return is_sound_cover(biome.open) && is_sound_cover(biome.woods) &&
                      is_sound_cover(biome.banks.value_or(Cover{})) &&
                      std::max(biome.shore_ground, biome.cliff_ground).value_or(0) < grounds.size();
           });
}

Result<TerrainRules> load_terrain_rules(const Packs& packs) {
    FH_LET(document, packs.load("terrain.toml"));
    TerrainRules rules;
    for (const Value& name : kinds_in(document["grounds"])) rules.grounds.push_back({name.text()});
    for (const Value& plant : kinds_in(document["plants"]))
        rules.plants.push_back({plant.key(), PlantForm(plant.choice("form", form_names))});
    for (const Value& biome : kinds_in(document["biomes"]))
        rules.biomes.push_back(read_biome(biome, rules));
    rules.shore_ground = read_ground(document["shore_ground"], rules);
    rules.cliff_ground = read_ground(document["cliff_ground"], rules);
    rules.bed_ground = read_ground(document["bed_ground"], rules);
    rules.trodden_ground = read_ground(document["trodden_ground"], rules);
    rules.shore_height = to_fixed(document["shore_height_m"].number(0, 100));
    rules.cliff_slope_percent = document["cliff_slope_percent"].integer(10, steepest_cliff_percent);
    FH_TRY(document.finish());
    FH_LET(generator, load_generator_rules(packs, rules));
    rules.generator = std::make_shared<const GeneratorRules>(std::move(generator));
    return rules;
}

}  // namespace fh
