#pragma once

#include <gmock/gmock.h>

#include "engine/formats/elevation/heightmap.hpp"
#include "tests/support/scratch.hpp"

namespace fh::test {

class Importing : public testing::Test {
protected:
    Result<Field> read(const Path& path, const HeightmapOptions& options = {}) const {
        return read_heightmap(path, options, rules);
    }

    void expect_refused(const Path& path, const HeightmapOptions& options, ErrorCode code,
                        const std::string& cause) const {
        const Result<Field> field = read(path, options);
        ASSERT_FALSE(field) << cause;
        EXPECT_EQ(field.error().code, code) << field.error().message;
        EXPECT_THAT(field.error().message, testing::HasSubstr(path.filename().string()));
        EXPECT_THAT(field.error().message, testing::HasSubstr(cause));
    }

    ScratchFolder folder;
    TerrainRules rules = load_terrain_rules(Packs::base()).value();
};

}  // namespace fh::test
