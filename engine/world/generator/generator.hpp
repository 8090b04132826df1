#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/core/jobs.hpp"
#include "engine/world/field.hpp"

namespace fh {

/// Raised whenever a seed would give other land. Saved worlds keep their field; caches key on this.
constexpr int generator_version = 3;

enum class WorldSize : std::uint8_t {
    Island,     ///< 1000x800 samples at 16 m.
    Continent,  ///< 4000x3200 at 16 m.
    Vast,       ///< 4000x3200 at 64 m.
};

constexpr std::array<std::string_view, 3> world_size_names{"island", "continent", "vast"};

/// The same field for the same seed on every machine and any number of threads. Fails only when
/// `progress` is cancelled.
[[nodiscard]] Result<Field> generate_land(std::uint64_t seed, WorldSize size,
                                          const TerrainRules& rules, Progress& progress);

/// Gives heights from elsewhere the stages that leave them as they are: rivers and lakes, a
/// climate, biomes, deposits and landmarks.
[[nodiscard]] Field furnish_land(Field field, const TerrainRules& rules);

/// The same land, quickly, in 500x400 samples: for a map, not for play.
[[nodiscard]] Field preview_land(std::uint64_t seed, WorldSize size, const TerrainRules& rules);

}  // namespace fh
