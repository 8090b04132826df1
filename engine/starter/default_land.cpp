#include "engine/starter/default_land.hpp"

#include "engine/world/generator/land_cache.hpp"

namespace fh::starter {

Packs over_default_land(Packs packs) {
    packs.folders.insert(packs.folders.begin(), data_folder() / "content" / "land");
    return packs;
}

LandRecipe LandRecipe::read(const Value& table) {
    const Value size = table["world"];
    return {static_cast<std::uint64_t>(table["seed"].integer(0, std::numeric_limits<int>::max())),
            size.exists() ? WorldSize(size.choice("world", world_size_names)) : WorldSize::Island};
}

Result<std::shared_ptr<const Geography>> LandRecipe::make(const Packs& packs,
                                                          Progress* progress) const {
    FH_LET(rules, load_terrain_rules(packs));
    Progress unwatched;
    return cached_geography(seed, size, rules, progress ? *progress : unwatched);
}

}  // namespace fh::starter
