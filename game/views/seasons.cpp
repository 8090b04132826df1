#include "game/views/seasons.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "engine/core/noise.hpp"

namespace fh::game {
namespace {

enum Salt : std::uint32_t { Damp = 401, WindSpeed, WindWay };

constexpr int days_per_year = 4 * days_per_season;
constexpr int nights_per_month = 8;
constexpr float first_moon_age = 0.3125F;

/// Spells of weather last about 2^12 ticks, which is ten hours.
constexpr int spell_bits = 12;
constexpr glm::vec2 first_change_days{0.75F, 1.2F};
constexpr glm::vec2 raining_clouds{0.78F, 1};
constexpr float least_cloud = 0.1F;
constexpr float usual_wind_m_per_s = 4;
constexpr float storm_wind_m_per_s = 8;
/// Clockwise from east, where it blows to.
constexpr float prevailing_radians = 0.46F;
constexpr float veering_radians = 1.6F;

/// The turn of the year. Straight lines join its days.
struct Day {
    float cloud;  ///< On average.
    float frost;  ///< The share of what falls that is snow.
    float snow_cover;
};
// clang-format off
constexpr std::array<Day, days_per_year> year{{
    {.45F, .5F, .85F}, {.52F, 0, .25F}, {.46F, 0, 0},      // Spring
    {.34F, 0, 0},      {.28F, 0, 0},    {.36F, 0, 0},      // Summer
    {.50F, 0, 0},      {.62F, 0, 0},    {.66F, 0, .25F},   // Autumn
    {1.1F, 1, .8F},    {.68F, 1, 1},    {.45F, 1, 1},      // Winter
}};
// clang-format on

float days_of(Clock clock) {
    return static_cast<float>(static_cast<double>(clock.ticks) / ticks_per_day);
}

Day day_of(Clock clock) {
    const std::int64_t today = clock.ticks / ticks_per_day;
    const auto on = [](std::int64_t day) {
        // No winter came before the first spring.
        return day < days_per_season ? Day{year.at(day).cloud, 0, 0} : year.at(day % days_per_year);
    };
    const Day from = on(today);
    const Day to = on(today + 1);
    const float share = static_cast<float>(clock.ticks_today()) / ticks_per_day;
    return {std::lerp(from.cloud, to.cloud, share), std::lerp(from.frost, to.frost, share),
            std::lerp(from.snow_cover, to.snow_cover, share)};
}

}  // namespace

Season season_of(Clock clock) {
    return static_cast<Season>((clock.day() - 1) % days_per_year / days_per_season);
}

std::string_view name_of(Season season) {
    constexpr std::array<std::string_view, 4> names{"Spring", "Summer", "Autumn", "Winter"};
    return names.at(static_cast<int>(season));
}

Weather weather_at(std::uint32_t seed, Clock clock) {
    const auto spell = [&](Salt salt) {
        const auto tick = static_cast<std::int32_t>(clock.ticks);
        return static_cast<float>(value_noise(tick, 0, spell_bits, seed + salt)) / noise_one;
    };
    const Day day = day_of(clock);
    const Weather fine;
    const float begun = glm::smoothstep(first_change_days.x, first_change_days.y, days_of(clock));
    const float cloud = std::clamp(day.cloud + 0.6F * spell(Damp), least_cloud, 1.0F);
    const float falling = glm::smoothstep(raining_clouds.x, raining_clouds.y, cloud * begun);
    const float speed = usual_wind_m_per_s * (1 + 0.6F * spell(WindSpeed)) +
                        storm_wind_m_per_s * falling * (1 - day.frost);
    const float way = prevailing_radians + veering_radians * spell(WindWay);
    return {.wind = glm::mix(fine.wind, speed * glm::vec2(std::cos(way), std::sin(way)), begun),
            .cloud = std::lerp(fine.cloud, cloud, begun),
            .rain = falling * (1 - day.frost),
            .snowfall = falling * day.frost,
            .snow_cover = day.snow_cover};
}

float moon_age_at(Clock clock) {
    // It turns at noon, while the moon is down; the night before the game is as its first.
    const std::int64_t nights = (clock.ticks - ticks_per_day / 2) / ticks_per_day;
    const float age =
        first_moon_age + static_cast<float>(nights % nights_per_month) / nights_per_month;
    return age - std::floor(age);
}

}  // namespace fh::game
