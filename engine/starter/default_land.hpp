#pragma once

#include "engine/content/packs.hpp"
#include "engine/world/generator/generator.hpp"
#include "engine/world/geography.hpp"

namespace fh::starter {

/// Lays the packs over the engine's `content/land`: its terrain rules, paints, grounds and plants.
[[nodiscard]] Packs over_default_land(Packs packs);

/// The `[land]` of a scenario file.
struct LandRecipe {
    std::uint64_t seed = 0;
    WorldSize size = WorldSize::Island;

    [[nodiscard]] static LandRecipe read(const Value& table);
    /// Generates it, or takes it from the cache. `progress` may be nullptr.
    [[nodiscard]] Result<std::shared_ptr<const Geography>> make(const Packs& packs,
                                                                Progress* progress) const;
};

}  // namespace fh::starter
