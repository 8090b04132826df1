#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/content/packs.hpp"
#include "engine/core/fixed.hpp"
#include "engine/store/fields.hpp"

namespace fh {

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

    static constexpr auto fields() {
        return std::tuple{field("name", &Biome::name), field("open", &Biome::open),
                          field("woods", &Biome::woods),
                          field("clings_percent", &Biome::clings_percent)};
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

    [[nodiscard]] std::optional<GroundId> find_ground(std::string_view name) const;
    [[nodiscard]] std::optional<PlantKindId> find_plant(std::string_view name) const;
    [[nodiscard]] std::optional<BiomeId> find_biome(std::string_view name) const;

    static constexpr auto fields() {
        return std::tuple{field("grounds", &TerrainRules::grounds),
                          field("plants", &TerrainRules::plants),
                          field("biomes", &TerrainRules::biomes),
                          field("shore_ground", &TerrainRules::shore_ground),
                          field("cliff_ground", &TerrainRules::cliff_ground),
                          field("trodden_ground", &TerrainRules::trodden_ground),
                          field("shore_height", &TerrainRules::shore_height),
                          field("cliff_slope_percent", &TerrainRules::cliff_slope_percent)};
    }
    [[nodiscard]] bool is_sound() const;
};

[[nodiscard]] Result<TerrainRules> load_terrain_rules(const Packs& packs);

}  // namespace fh
