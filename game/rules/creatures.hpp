#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/content/terrain_rules.hpp"

namespace fh::game {

enum class Role : std::uint8_t { Game, Predator, Livestock, Monster };
constexpr std::array<std::string_view, 4> role_names{"game", "predator", "livestock", "monster"};

/// Where a creature may live besides the land's biomes.
constexpr std::array<std::string_view, 3> water_names{"sea", "river", "lake"};

/// What a kind of creature is, apart from how it looks.
struct CreatureKind {
    std::string name;  ///< As in creatures.toml: "red_deer".
    std::string label;
    Role role = Role::Game;
    std::vector<std::string> biomes;
};

/// One table of creatures.toml. What it leaves out is as `like` has it, if there is one.
[[nodiscard]] CreatureKind read_creature_kind(const Value& table, const TerrainRules& terrain,
                                              const CreatureKind* like);

}  // namespace fh::game
