#pragma once

#include <cstdint>

namespace fh {

/// Steps of the simulation since the game began.
using Tick = std::int64_t;

constexpr int ticks_per_second = 20;

/// The value is the multiple of normal speed.
enum class Speed : std::uint8_t { Paused = 0, Normal = 1, Fast = 3, Faster = 10, Fastest = 255 };

/// What moves a game's time on.
enum class Pacing : std::uint8_t {
    OwnThread,  ///< The clock: 20 ticks a second times the speed.
    Frames,     ///< The same, but by the time that frames are said to take, so every run is alike.
    Stepped,    ///< Only being stepped. Commands apply at once.
};

}  // namespace fh
