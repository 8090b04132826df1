#pragma once

#include <gtest/gtest.h>

#include "engine/world/generator/generator.hpp"

namespace fh::test {

inline const TerrainRules& rules() {
    static const TerrainRules loaded = load_terrain_rules(Packs::base()).value();
    return loaded;
}

inline Field generated(std::uint64_t seed, WorldSize size, const TerrainRules& by = rules()) {
    Progress progress;
    Field field = generate_land(seed, size, by, progress).value();
    EXPECT_EQ(progress.fraction, 1);
    return field;
}

}  // namespace fh::test
