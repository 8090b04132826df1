#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/scene/picture.hpp"

namespace fh {

constexpr Colour ink = rgb(0x33261f);

struct Palette {
    Colour shade = no_tint;
    Colour base = no_tint;
    Colour light = no_tint;

    /// -1 is `shade`, 0 `base` and 1 `light`; it goes on a little way beyond both.
    [[nodiscard]] Colour tone(float level) const;
};

/// Pixel art as text. '.' is clear, '1' to '7' run through a palette ('2' is its shade, '4' its
/// base and '6' its light), and a letter is a fixed colour.
struct Drawing {
    std::vector<std::string> rows;

    [[nodiscard]] Size size() const {
        return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    }
};

/// The fixed colours, by letter.
using Inks = std::array<Colour, 128>;

/// One pass of the brush. Sizes are in texels.
struct Coat {
    enum class Kind : std::uint8_t {
        Mottle,   ///< Lightens and darkens in patches of `size`; long ones make a grain.
        Stamp,    ///< `count` copies of a drawing.
        Balls,    ///< `count` lit ovals of about `size`: pebbles, clumps of leaves, treetops.
        Facets,   ///< Cracked into lit pieces of about `size`.
        Courses,  ///< Rows of pieces of `size`, each lapping the one below: tiles, planks, straw.
        Lines,    ///< Strokes that repeat every `size`, from the bottom left.
    };

    Kind kind = Kind::Mottle;
    Palette palette;
    Size size{8, 8};
    int count = 0;
    float tone = 0;       ///< Of the palette, before shading.
    float vary = 0;       ///< How far the tone of each piece differs.
    float relief = 0.5F;  ///< The strength of its light and shade.
    float joints = 0;     ///< How dark the gaps between pieces are.
    int ragged = 0;       ///< How far the lower edge of a course wanders.
    int width = 1;        ///< Of lines.
    Drawing drawing;
    std::vector<std::array<int, 4>> lines;
};

/// How to make one picture.
struct Paint {
    enum class Ground : std::uint8_t {
        Solid,  ///< It tiles.
        Clear,  ///< It tiles, and is clear between the marks.
        Disc,   ///< Marks keep to an oval on a clear ground, and are lighter at its top.
    };

    Palette palette;
    Size size;
    Ground ground = Ground::Solid;
    Drawing drawing;  ///< If it has rows, it is the whole picture.
    std::vector<Coat> coats;
    std::uint64_t seed = 0;
};

[[nodiscard]] Picture paint(const Paint& recipe, const Inks& inks);

/// Shifts the colours so that their mean is `mean`, and sets alpha to each texel's height.
void level_as_ground(Picture& picture, Colour mean, std::uint64_t seed);

}  // namespace fh
