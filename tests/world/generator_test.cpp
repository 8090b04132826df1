#include "engine/world/generator/generator.hpp"

#include <gtest/gtest.h>

#include "engine/world/generator/erosion.hpp"
#include "engine/world/land.hpp"
#include "tests/world/generating.hpp"

namespace fh {
namespace {

using test::generated;
using test::rules;

/// Sea all round, much gentle land, some woods and not only woods, and a range.
void expect_habitable(const Field& field) {
    for (int x = 0; x < field.width; ++x)
        ASSERT_EQ(std::max(field.height_at(x, 0), field.height_at(x, field.height)), outer_sea_bed);
    for (int z = 0; z < field.height; ++z)
        ASSERT_EQ(std::max(field.height_at(0, z), field.height_at(field.width, z)), outer_sea_bed);

    const int step = field.width / 200;
    int land = 0;
    int gentle = 0;
    int wooded = 0;
    Fixed highest = 0;
    for (int z = 0; z < field.height; z += step) {
        for (int x = 0; x < field.width; x += step) {
            const Fixed height = field.height_at(x, z);
            if (height <= 0) continue;
            const Fixed rise = std::max(std::abs(field.height_at(x + 1, z) - height),
                                        std::abs(field.height_at(x, z + 1) - height));
            ASSERT_LT(rise, 4 * field.cell) << "a needle at " << x << "," << z;
            ++land;
            gentle += rise < field.cell / 7 ? 1 : 0;
            wooded += field.woods[field.index(x, z)] >= 128 ? 1 : 0;
            highest = std::max(highest, height);
        }
    }
    EXPECT_GT(land, 200 * 160 / 7);
    EXPECT_GT(gentle, land / 6);
    EXPECT_GT(wooded, land / 8);
    EXPECT_LT(wooded, land * 3 / 4);
    EXPECT_GT(highest, 300 * metre);
}

TEST(Generator, island_is_habitable) {
    const Field field = generated(1, WorldSize::Island);
    EXPECT_EQ(std::tuple(field.width, field.height, field.cell), std::tuple(1000, 800, 16 * metre));
    expect_habitable(field);
}

TEST(Generator, continent_is_habitable_and_its_preview_shows_the_same_coast) {
    const Field field = generated(2, WorldSize::Continent);
    EXPECT_EQ(std::tuple(field.width, field.height, field.cell),
              std::tuple(4000, 3200, 16 * metre));
    expect_habitable(field);

    const Field preview = preview_land(2, WorldSize::Continent, rules());
    const int step = preview.cell / field.cell;
    ASSERT_EQ(preview.width * step, field.width);
    int differing = 0;
    for (int z = 0; z < preview.height; ++z) {
        for (int x = 0; x < preview.width; ++x)
            differing +=
                (preview.height_at(x, z) > 0) != (field.height_at(x * step, z * step) > 0) ? 1 : 0;
    }
    EXPECT_LT(differing, preview.width * preview.height / 50);
}

TEST(Generator, land_depends_on_the_seed_and_not_on_the_threads) {
    set_thread_limit(1);
    const Field alone = generated(5, WorldSize::Island);
    set_thread_limit(0);
    const Field together = generated(5, WorldSize::Island);
    EXPECT_TRUE(Geography::make(alone, rules())->hash() ==
                Geography::make(together, rules())->hash());
    EXPECT_FALSE(alone.heights ==
                 generated(5 + (std::uint64_t{1} << 40), WorldSize::Island).heights);
}

// Cached scenes would outlive a change to the land, so a new hash needs a new generator_version.
TEST(Generator, version_names_one_land) {
    EXPECT_EQ(generator_version, 3);
    const Field field = generated(1, WorldSize::Island);
    EXPECT_EQ(hash_of(field.heights), 2524879453454920561U);
    EXPECT_EQ(hash_of(field.biomes), 3713807005401339144U);
    EXPECT_EQ(hash_of(field.woods), 13126332690648770506U);
    EXPECT_EQ(hash_of(field.rivers), 988033026030685923U);
    EXPECT_EQ(hash_of(field.lakes), 11555218969060411894U);
    EXPECT_EQ(hash_of(field.features), 1334189368951188318U);
}

TEST(Generator, stops_when_cancelled) {
    Progress progress;
    progress.cancelled = true;
    EXPECT_EQ(generate_land(1, WorldSize::Vast, rules(), progress).error().code,
              ErrorCode::Cancelled);
}

TEST(Generator, erosion_leaves_no_hollow_even_from_a_pitted_start) {
    constexpr int side = 60;
    const Grid uplift = Grid::of(side, side, [](int x, int z) {
        return std::min(x, z) == 0 || std::max(x, z) == side - 1 ? -1 : noise_one / 3;
    });
    const Grid pitted = Grid::of(side, side, [](int x, int z) {
        return static_cast<int>(hash_place(x, z, 1) % (90 * metre));
    });
    const Grid heights = erode(uplift, pitted, 64 * metre, 16 * metre, 2);
    for (int z = 1; z < side - 1; ++z) {
        for (int x = 1; x < side - 1; ++x) {
            Fixed lowest = heights.at(x, z);
            for (int i = 0; i < 9; ++i)
                lowest = std::min(lowest, heights.at(x + i % 3 - 1, z + i / 3 - 1));
            ASSERT_LT(lowest, heights.at(x, z)) << x << "," << z;
        }
    }
}

TEST(LongGenerator, every_size_is_habitable_for_many_seeds) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        for (const WorldSize size : {WorldSize::Island, WorldSize::Continent, WorldSize::Vast}) {
            SCOPED_TRACE(
                fmt::format("seed {}, {}", seed, world_size_names[static_cast<int>(size)]));
            expect_habitable(generated(seed, size));
        }
    }
}

}  // namespace
}  // namespace fh
