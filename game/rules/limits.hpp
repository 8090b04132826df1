#pragma once

#include "game/rules/calendar.hpp"

/// What a pack may ask for. A save's own copy of the rules is held to the same.
namespace fh::game::limits {

struct Range {
    int low = 0;
    int high = 0;

    [[nodiscard]] constexpr bool holds(int value) const { return value >= low && value <= high; }
};

constexpr int kinds = 255;
constexpr Range ticks{1, 100 * ticks_per_day};
constexpr Range ticks_or_none{0, ticks.high};
constexpr Range amount{0, 100'000};
constexpr Range count{1, 1000};
constexpr Range count_or_none{0, count.high};
constexpr Range percent{1, 100};
constexpr Range walk_per_second{64, 2560};
constexpr Range evening_hour{12, nightfall_hour};
constexpr Range reach_m{40, 300};

}  // namespace fh::game::limits
