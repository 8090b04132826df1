#pragma once

namespace fh::ui {
class Interface;
}

namespace fh::game {

/// Paints the white signs, to be tinted, as images named pause, play, fast, faster, fastest, menu,
/// close, rising, falling, steady, swatch, folder and zones; and a map's `pin`, whose tip is the
/// middle of its picture.
void paint_symbols(ui::Interface& interface);

}  // namespace fh::game
