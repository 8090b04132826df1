#pragma once

#include "engine/world/land.hpp"

// How fine the view from a place is. It reckons in integers.
namespace fh::game {

struct Outlook {
    int score = 0;  ///< Only for comparing places.
    int yaw_deg = 0;
};

/// The best way to look over a camp here: towards open water and a far range, with
/// nothing near in the way and the morning sun to one side. It reads no tiles.
[[nodiscard]] Outlook outlook_from(const Geography& geography, Tile tile);

/// Whether no tree stands between a camp here and the opening shot's camera.
[[nodiscard]] bool is_in_plain_view(const Land& land, Tile tile, int yaw_deg);

/// The level of the sea or the lake that covers the sample nearest to the point.
[[nodiscard]] std::optional<Fixed> standing_water(const Geography& geography, Point point);

/// Into the field's arrays, of the sample nearest to the point.
[[nodiscard]] std::size_t sample_near(const Field& field, Point point);

/// Field::woods from which a sample is under trees.
constexpr int wooded = 128;

}  // namespace fh::game
