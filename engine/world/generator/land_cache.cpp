#include "engine/world/generator/land_cache.hpp"

#include "engine/content/generator_rules.hpp"

namespace fh {

Result<std::shared_ptr<const Geography>> generate_geography(std::uint64_t seed, WorldSize size,
                                                            const TerrainRules& rules,
                                                            Progress& progress) {
    FH_LET(field, generate_land(seed, size, rules, progress));
    return Geography::make(std::move(field), rules);
}

Result<std::shared_ptr<const Geography>> cached_geography(std::uint64_t seed, WorldSize size,
                                                          const TerrainRules& rules,
                                                          Progress& progress) {
    const Path folder = user_folder(UserFolder::Cache) / "farhearth" / "lands";
    const std::uint64_t recipe =
        hash_of(rules, hash_of(std::array{generator_version, tile_function_version},
                               rules.generator->fingerprint));
    const Path file = folder / fmt::format("{}-{}-{:016x}.fh",
                                           world_size_names[static_cast<int>(size)], seed, recipe);
    if (auto kept = read_archive(file).and_then(Geography::load)) return kept;

    FH_LET(geography, generate_geography(seed, size, rules, progress));
    Archive archive;
    geography->store(archive);
    if (make_folder(folder)) std::ignore = write_archive(file, archive);
    return geography;
}

}  // namespace fh
