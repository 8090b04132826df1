#include "game/rules/creatures.hpp"

#include <algorithm>
#include <cctype>

namespace fh::game {
namespace {

/// "red_deer" is "Red deer".
std::string label_of(std::string name) {
    std::ranges::replace(name, '_', ' ');
    if (!name.empty())
        name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
    return name;
}

}  // namespace

CreatureKind read_creature_kind(const Value& table, const TerrainRules& terrain,
                                const CreatureKind* like) {
    CreatureKind kind = like ? *like : CreatureKind{};
    kind.name = table.key();
    kind.label = table["label"].text_or(label_of(kind.name));
    if (!like || table["role"].exists()) kind.role = Role(table["role"].choice("role", role_names));

    const Value biomes = table["biomes"];
    if (like && !biomes.exists()) return kind;
    std::vector<std::string_view> names = names_of(terrain.biomes);
    names.insert(names.end(), water_names.begin(), water_names.end());
    kind.biomes.clear();
    for (const Value& biome : biomes.children())
        kind.biomes.emplace_back(names[biome.choice("biome", names)]);
    if (kind.biomes.empty())
        table.reject_for_lack(
            fmt::format("'{}' should have a list of 'biomes' to live in", kind.name));
    return kind;
}

}  // namespace fh::game
