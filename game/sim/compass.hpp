#pragma once

#include <array>

#include "engine/world/tile.hpp"
#include "game/rules/building_kind.hpp"

// Directions in integers, for the simulation.
namespace fh::game {

constexpr int bearings = 24;
constexpr int degrees_per_bearing = 360 / bearings;

/// The point `length` away from `from`. Bearings run clockwise from north, and wrap.
[[nodiscard]] constexpr Point along(Point from, int bearing, std::int64_t length) {
    constexpr int one = 4096;
    constexpr std::array<int, bearings / 2> sines{0,    1060, 2048, 2896, 3547, 3956,
                                                  4096, 3956, 3547, 2896, 2048, 1060};
    const auto sine = [&](int of) {
        const int wrapped = (of % bearings + bearings) % bearings;
        return wrapped < bearings / 2 ? sines[wrapped] : -sines[wrapped - bearings / 2];
    };
    return {from.x + static_cast<Fixed>(length * sine(bearing) / one),
            from.z - static_cast<Fixed>(length * sine(bearing + bearings / 4) / one)};
}

/// The same for any whole number of degrees. Between two bearings it falls short by up to 1%.
[[nodiscard]] constexpr Point along_degrees(Point from, int degrees, std::int64_t length) {
    const int bearing = floor_divide(degrees, degrees_per_bearing);
    const int past = degrees - bearing * degrees_per_bearing;
    const Point part = along(from, bearing + 1, length * past / degrees_per_bearing);
    return along(part, bearing, length * (degrees_per_bearing - past) / degrees_per_bearing);
}

/// The rotation whose door looks most nearly from `from` towards `to`.
[[nodiscard]] constexpr Rotation facing(Tile from, Tile to) {
    const Tile way = to - from;
    if (way.x * std::int64_t{way.x} > way.z * std::int64_t{way.z})
        return way.x > 0 ? Rotation::East : Rotation::West;
    return way.z < 0 ? Rotation::North : Rotation::South;
}

}  // namespace fh::game
