#pragma once

#include <cstdint>

namespace fh {

/// Steps of the simulation since the game began.
using Tick = std::int64_t;

constexpr int ticks_per_second = 20;

/// The value is the multiple of normal speed.
enum class Speed : std::uint8_t { Paused = 0, Normal = 1, Fast = 3, Faster = 10, Fastest = 255 };

}  // namespace fh
