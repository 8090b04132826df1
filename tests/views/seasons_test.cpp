#include "game/views/seasons.hpp"

#include <set>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

namespace fh::game {
namespace {

constexpr Clock at(int day, int hour) {
    return {std::int64_t{day - 1} * ticks_per_day + std::int64_t{hour} * ticks_per_hour};
}

TEST(Seasons, each_is_three_days_and_the_year_comes_round) {
    EXPECT_EQ(name_of(season_of(at(1, 8))), "Spring");
    EXPECT_EQ(season_of(at(3, 23)), Season::Spring);
    EXPECT_EQ(season_of(at(4, 0)), Season::Summer);
    EXPECT_EQ(season_of(at(7, 0)), Season::Autumn);
    EXPECT_EQ(season_of(at(12, 23)), Season::Winter);
    EXPECT_EQ(season_of(at(13, 0)), Season::Spring);
}

TEST(Seasons, every_game_opens_on_a_fine_morning) {
    for (std::uint32_t seed = 0; seed < 50; ++seed) {
        const Weather weather = weather_at(seed, at(1, morning_hour));
        EXPECT_LT(weather.cloud, 0.4F);
        EXPECT_EQ(weather.rain + weather.snowfall + weather.snow_cover, 0);
    }
}

TEST(Seasons, weather_changes_gradually_and_snow_is_for_the_cold_of_the_year) {
    for (std::uint32_t seed = 0; seed < 4; ++seed) {
        Weather last = weather_at(seed, {});
        int rainy = 0;
        int snowy = 0;
        for (Clock clock; clock.day() <= 25; clock.ticks += 20) {
            const Weather now = weather_at(seed, clock);
            ASSERT_LT(glm::distance(now.wind, last.wind), 0.7F);
            for (float Weather::* share :
                 {&Weather::cloud, &Weather::rain, &Weather::snowfall, &Weather::snow_cover})
                ASSERT_NEAR(now.*share, last.*share, 0.08F) << seed << " " << clock.ticks;
            ASSERT_TRUE(now.rain + now.snowfall == 0 || now.cloud > 0.75F);
            ASSERT_TRUE(season_of(clock) != Season::Summer || now.snowfall + now.snow_cover == 0);
            rainy += now.rain > 0.2F ? 1 : 0;
            snowy += now.snowfall > 0.2F ? 1 : 0;
            last = now;
        }
        EXPECT_GT(rainy, 0) << seed;
        EXPECT_GT(snowy, 0) << seed;
        EXPECT_EQ(weather_at(seed, at(11, 12)).snow_cover, 1);
    }
    EXPECT_NE(weather_at(1, at(5, 0)).wind, weather_at(2, at(5, 0)).wind);
}

TEST(Seasons, the_moon_holds_through_a_night_and_changes_by_the_next) {
    std::set<float> ages;
    for (int day = 1; day <= 8; ++day) {
        EXPECT_EQ(moon_age_at(at(day, 20)), moon_age_at(at(day + 1, 4)));
        ages.insert(moon_age_at(at(day, 20)));
    }
    EXPECT_EQ(ages.size(), 8U);
}

}  // namespace
}  // namespace fh::game
