#pragma once

#include <cstdint>
#include <string_view>

#include "game/art/people/people.hpp"
#include "game/rules/banner.hpp"

/// Pictures for the interface, painted when asked for, on a clear ground and outlined in ink.
namespace fh::game {

struct BuildingVariant;
struct GameArt;

/// `name` is that of an item, a building, or an entry of `[icons]` in art/things.toml: select,
/// build, fell, forage, dig, erase, demolish, people, sun, moon, alert, hunger, rest, dice, land
/// and flat. Any other name gives `alert`.
[[nodiscard]] Picture paint_icon(const GameArt& art, std::string_view name, int side);

struct CursorPicture {
    Picture picture;
    int hot_x = 0;
    int hot_y = 0;
};

/// A pointer, with the icon of this name beside it unless that is `select`. 32 suits 720p.
[[nodiscard]] CursorPicture paint_cursor(const GameArt& art, std::string_view icon, int side);

struct Sitter {
    std::uint32_t looks = 0;
    Feeling feeling = Feeling::Calm;
    Colour realm = tinctures[0];

    friend bool operator==(const Sitter&, const Sitter&) = default;
};

/// Head and shoulders.
[[nodiscard]] Picture paint_portrait(const GameArt& art, const Sitter& sitter, int side);

/// A hanging cloth, best at 3 wide to 4 high.
[[nodiscard]] Picture paint_banner(const GameArt& art, const Banner& banner, Size size);

/// One of a building's models, painted as the icon of its kind is.
[[nodiscard]] Picture paint_building(const GameArt& art, const BuildingVariant& variant, int side);

}  // namespace fh::game
