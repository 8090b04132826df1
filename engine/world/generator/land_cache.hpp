#pragma once

#include "engine/world/generator/generator.hpp"
#include "engine/world/geography.hpp"

namespace fh {

/// Generates land and makes it ready to play on and to save.
[[nodiscard]] Result<std::shared_ptr<const Geography>> generate_geography(std::uint64_t seed,
                                                                          WorldSize size,
                                                                          const TerrainRules& rules,
                                                                          Progress& progress);

/// The same, kept in $XDG_CACHE_HOME/farhearth/lands. A cache that cannot be read or written
/// costs only time.
[[nodiscard]] Result<std::shared_ptr<const Geography>> cached_geography(std::uint64_t seed,
                                                                        WorldSize size,
                                                                        const TerrainRules& rules,
                                                                        Progress& progress);

}  // namespace fh
