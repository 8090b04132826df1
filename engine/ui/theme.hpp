#pragma once

#include <glm/vec2.hpp>

#include "engine/scene/atlas.hpp"

namespace fh::ui {

namespace colours {
constexpr Colour ink = rgb(0x33261f);
constexpr Colour faded_ink = rgb(0x6b5238);
constexpr Colour red_ink = rgb(0x9a3426);
constexpr Colour green_ink = rgb(0x2f6e3c);
constexpr Colour cream = rgb(0xfbf1d6);
constexpr Colour gold = rgb(0xebcd78);
constexpr Colour leaf = rgb(0x62a940);
constexpr Colour ember = rgb(0xc9632b);
constexpr Colour night = rgb(0x141a33);
}  // namespace colours

/// A picture cut in nine: its corners are kept whole, and its edges and middle repeat.
struct Skin {
    static constexpr int texels_per_unit = 2;

    PixelRect region;
    float corner = 0;     ///< In units, from the picture's edge.
    float overhang = 0;   ///< How far the picture, with its shadow, reaches past the widget.
    bool hollow = false;  ///< The middle is clear, and is not drawn.
};

struct ButtonSkins {
    Skin resting;
    Skin hovered;
    Skin pressed;
    Skin disabled;
    Skin chosen;
};

/// The pieces of a tabletop game.
struct Theme {
    Skin card;   ///< Parchment in a nailed wooden frame.
    Skin slip;   ///< Loose parchment with a deckled edge.
    Skin plank;  ///< A dark board that holds other pieces.
    Skin well;   ///< A hollow in parchment.
    Skin frame;  ///< Goes round a picture.
    Skin bar;    ///< Pale, to be tinted.
    Skin focus;

    ButtonSkins wood;
    ButtonSkins lacquer;  ///< Red, for the one button that leads on.
    ButtonSkins token;    ///< A small tile of parchment.
    ButtonSkins inlay;    ///< The same, let into a plank; it covers all of its area.
};

[[nodiscard]] Theme paint_theme(Atlas& atlas);

}  // namespace fh::ui
