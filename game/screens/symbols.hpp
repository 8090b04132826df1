#pragma once

namespace fh::ui {
class Image;
class Interface;
}  // namespace fh::ui

namespace fh::game {

/// Paints the white signs, to be tinted, as images named pause, play, fast, faster, fastest,
/// step_back, step_on, leap_back, leap_on, menu, close, rising, falling, divider, folder, zones,
/// swatch and bubble; and a map's `pin`, whose tip is the middle of its picture.
void paint_symbols(ui::Interface& interface);

/// Points to the north of a camera that faces this way.
[[nodiscard]] const ui::Image& compass_needle(ui::Interface& interface, float yaw_deg);

}  // namespace fh::game
