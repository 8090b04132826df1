#pragma once

#include "engine/content/terrain_rules.hpp"

// The rules of generator.toml, which explains each of them.
namespace fh {

struct WaterRules {
    int spring_hectares = 0;
    Fixed width_at_one_km2 = 0;
    Fixed ford_spacing = 0;
    Fixed least_lake_depth = 0;
    int largest_lake_per_mille = 0;
};

struct GeneratorRules {
    std::uint64_t fingerprint = 0;  ///< Differs if any rule does.
    WaterRules waters;
};

/// `terrain` has the biomes that the rules may name.
[[nodiscard]] Result<GeneratorRules> load_generator_rules(const Packs& packs,
                                                          const TerrainRules& terrain);

}  // namespace fh
