#pragma once

#include "engine/world/field.hpp"

// How fine the view from a place is. It reads the field alone, and reckons in integers.
namespace fh::game {

struct Outlook {
    int score = 0;  ///< Only for comparing places.
    int yaw_deg = 0;
};

/// The best way to look over a camp here: towards open water and a skyline of far hills, with
/// nothing near in the way and the morning sun behind the camera.
[[nodiscard]] Outlook outlook_from(const Field& field, Tile tile);

/// Into the field's arrays, of the sample nearest to the point.
[[nodiscard]] std::size_t sample_near(const Field& field, Point point);

/// Field::woods from which a sample is under trees.
constexpr int wooded = 128;

}  // namespace fh::game
