#include <gmock/gmock.h>

#include "engine/core/fixed.hpp"
#include "engine/core/noise.hpp"
#include "engine/core/timing.hpp"
#include "engine/core/words.hpp"

namespace fh {
namespace {

TEST(Fixed, division_rounds_down_on_both_sides_of_zero) {
    EXPECT_EQ(floor_divide(7, 4), 1);
    EXPECT_EQ(floor_divide(-1, 4), -1);
    EXPECT_EQ(floor_divide(-8, 4), -2);
}

TEST(Fixed, square_roots_are_exact_up_to_the_largest_product) {
    for (const std::int64_t root : {1LL, 2LL, 255LL, 65'537LL, 3'037'000'499LL}) {
        EXPECT_EQ(integer_sqrt(root * root), root);
        EXPECT_EQ(integer_sqrt(root * root - 1), root - 1);
    }
}

TEST(Random, a_stream_depends_on_its_seed_and_its_name) {
    EXPECT_EQ(Random::named(1, "births").next(), Random::named(1, "births").next());
    EXPECT_NE(Random::named(1, "births").next(), Random::named(2, "births").next());
    EXPECT_NE(Random::named(1, "births").next(), Random::named(1, "deaths").next());
}

TEST(Random, between_reaches_both_ends_evenly) {
    Random random = Random::named(5, "dice");
    std::array<int, 6> counts{};
    for (int roll = 0; roll < 6000; ++roll) ++counts.at(random.between(-2, 3) + 2);
    for (const int count : counts) EXPECT_NEAR(count, 1000, 120);
}

TEST(Noise, is_smooth_and_bounded_across_the_origin) {
    int lowest = 0;
    int highest = 0;
    for (int x = -2000; x < 2000; ++x) {
        const int here = value_noise(x, -3, 5, 9);
        EXPECT_LE(std::abs(value_noise(x + 1, -3, 5, 9) - here), noise_one / 8);
        lowest = std::min(lowest, here);
        highest = std::max(highest, here);
    }
    EXPECT_THAT(lowest, testing::AllOf(testing::Ge(-noise_one), testing::Lt(-noise_one / 2)));
    EXPECT_THAT(highest, testing::AllOf(testing::Le(noise_one), testing::Gt(noise_one / 2)));
}

TEST(Spread, percentiles_are_by_nearest_rank) {
    std::vector<double> samples;
    for (int value = 200; value > 0; --value) samples.push_back(value);
    const Spread spread = spread_of(samples);
    EXPECT_EQ(spread.mean, 100.5);
    EXPECT_EQ(spread.p50, 100);
    EXPECT_EQ(spread.p99, 198);
    EXPECT_EQ(spread.max, 200);
}

TEST(Words, a_slip_gets_a_suggestion_and_nonsense_gets_the_list) {
    constexpr std::array<std::string_view, 2> known{"plank", "stone"};
    EXPECT_EQ(unknown_word("material", "plnak", known),
              "unknown material 'plnak'; did you mean 'plank'?");
    EXPECT_THAT(unknown_word("material", "xyzzy", known), testing::HasSubstr("plank, stone"));
}

}  // namespace
}  // namespace fh
