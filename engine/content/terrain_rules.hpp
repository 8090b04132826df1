#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/content/packs.hpp"
#include "engine/core/fixed.hpp"
#include "engine/store/fields.hpp"

namespace fh {

struct GeneratorRules;

/// Indices into the lists of one TerrainRules.
using GroundId = std::uint8_t;
using PlantKindId = std::uint8_t;
using BiomeId = std::uint8_t;

struct GroundKind {
    std::string name;

    static constexpr auto fields() { return std::tuple{field("name", &GroundKind::name)}; }
};

/// "Plant" covers whatever stands wild on a tile, rocks too.
enum class PlantForm : std::uint8_t { Tree, Bush, Rock };

struct PlantKind {
    std::string name;
    PlantForm form = PlantForm::Tree;

    static constexpr auto fields() {
        return std::tuple{field("name", &PlantKind::name), field("form", &PlantKind::form)};
    }
};

struct PlantChance {
    PlantKindId kind = 0;
    int per_mille = 0;  ///< Of plots.

    static constexpr auto fields() {
        return std::tuple{field("kind", &PlantChance::kind),
                          field("per_mille", &PlantChance::per_mille)};
    }
};

/// What a biome is like in the open, or under its woods.
struct Cover {
    GroundId ground = 0;
    GroundId patches = 0;  ///< Breaks up the ground, in drifts some ten metres across.
    std::vector<PlantChance> plants;

    static constexpr auto fields() {
        return std::tuple{field("ground", &Cover::ground), field("patches", &Cover::patches),
                          field("plants", &Cover::plants)};
    }
};

struct Biome {
    std::string name;
    Cover open;
    Cover woods;
    int clings_percent = 0;  ///< Up to this slope its open ground covers cliffs too, as snow does.
    std::optional<Cover> banks;  ///< Beside rivers and lakes.
    /// In place of those of the rules.
    std::optional<GroundId> shore_ground;
    std::optional<GroundId> cliff_ground;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &Biome::name),
            field("open", &Biome::open),
            field("woods", &Biome::woods),
            field("clings_percent", &Biome::clings_percent),
            field("banks", &Biome::banks).since(SaveVersion::FreshWater),
            field("shore_ground", &Biome::shore_ground).since(SaveVersion::FreshWater),
            field("cliff_ground", &Biome::cliff_ground).since(SaveVersion::FreshWater)};
    }
};

/// The parameters of the tile function, from `terrain.toml`. A world file keeps its own copy.
struct TerrainRules {
    std::vector<GroundKind> grounds;
    std::vector<PlantKind> plants;
    std::vector<Biome> biomes;

    GroundId shore_ground = 0;  ///< Also the sea bed.
    GroundId cliff_ground = 0;
    GroundId trodden_ground = 0;  ///< What a game paints foundations with.
    Fixed shore_height = 0;
    int cliff_slope_percent = 0;  ///< Steeper land is bare rock, and nobody walks there.
    GroundId bed_ground = 0;      ///< Under rivers and lakes, and along their edge.

    /// How new land is made, from `generator.toml`. A world file does not keep it.
    std::shared_ptr<const GeneratorRules> generator;

    [[nodiscard]] std::optional<GroundId> find_ground(std::string_view name) const;
    [[nodiscard]] std::optional<PlantKindId> find_plant(std::string_view name) const;
    [[nodiscard]] std::optional<BiomeId> find_biome(std::string_view name) const;

    static constexpr auto fields() {
        return std::tuple{
            field("grounds", &TerrainRules::grounds),
            field("plants", &TerrainRules::plants),
            field("biomes", &TerrainRules::biomes),
            field("shore_ground", &TerrainRules::shore_ground),
            field("cliff_ground", &TerrainRules::cliff_ground),
            field("trodden_ground", &TerrainRules::trodden_ground),
            field("shore_height", &TerrainRules::shore_height),
            field("cliff_slope_percent", &TerrainRules::cliff_slope_percent),
            field("bed_ground", &TerrainRules::bed_ground).since(SaveVersion::FreshWater)};
    }
    [[nodiscard]] bool is_sound() const;
};

[[nodiscard]] Result<TerrainRules> load_terrain_rules(const Packs& packs);

}  // namespace fh
