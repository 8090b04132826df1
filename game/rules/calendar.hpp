#pragma once

#include <cstdint>

namespace fh::game {

constexpr int ticks_per_hour = 400;
constexpr int ticks_per_day = 24 * ticks_per_hour;

constexpr int dawn_hour = 3;
constexpr int nightfall_hour = 21;
/// When a new game opens.
constexpr int morning_hour = 8;

/// A moment, counted from the midnight before the game began.
struct Clock {
    std::int64_t ticks = 0;

    /// From 1.
    [[nodiscard]] constexpr int day() const { return static_cast<int>(ticks / ticks_per_day) + 1; }
    [[nodiscard]] constexpr int ticks_today() const {
        return static_cast<int>(ticks % ticks_per_day);
    }
    /// From 0 up to 24; for pictures and words only.
    [[nodiscard]] constexpr float hour() const {
        return static_cast<float>(ticks_today()) / ticks_per_hour;
    }
    /// Until the clock next shows this hour; never 0.
    [[nodiscard]] constexpr int ticks_until(int hour) const {
        return (hour * ticks_per_hour - ticks_today() + ticks_per_day - 1) % ticks_per_day + 1;
    }
    [[nodiscard]] constexpr bool is_night() const {
        return ticks_until(dawn_hour) < ticks_until(nightfall_hour);
    }
};

}  // namespace fh::game
