#pragma once

#include <cstdint>
#include <string_view>

#include "engine/scene/weather.hpp"
#include "game/rules/calendar.hpp"

namespace fh::game {

constexpr int days_per_season = 3;

/// A game begins in spring.
enum class Season : std::uint8_t { Spring, Summer, Autumn, Winter };

[[nodiscard]] Season season_of(Clock clock);
[[nodiscard]] std::string_view name_of(Season season);

/// For the picture only. It changes gradually, and a game's first day is fine until the evening.
[[nodiscard]] Weather weather_at(std::uint32_t seed, Clock clock);
/// As Scene::moon_age. It holds through each night.
[[nodiscard]] float moon_age_at(Clock clock);

}  // namespace fh::game
