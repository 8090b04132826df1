#include "game/art/people/faces.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "engine/art/paint.hpp"
#include "game/art/people/people.hpp"

namespace fh::game {
namespace {

using glm::vec2;

constexpr Colour white = rgb(0xfbf8ef);
constexpr Colour gullet = rgb(0x7a3430);
constexpr Colour tongue = rgb(0xec8a82);
constexpr Colour heart = rgb(0xd8404c);
constexpr Colour water = rgb(0x9fd4f2);
constexpr Colour crease = rgb(0x8a5a44);

// Places are in texels from the middle of a cell: outwards, and down.
constexpr vec2 eye{11, 1.5F};
constexpr vec2 eye_radii{3.9F, 5.6F};
constexpr float brow_y = -8.5F;
constexpr float mouth_y = 14;
constexpr float line_width = 1.05F;

enum class Eyes : std::uint8_t { Open, Wide, Smiling, Shut, Screwed, Hearts };
enum class Mouth : std::uint8_t { Line, Grin, Gape, Wavy, Teeth };
enum class Drop : std::uint8_t { None, Tear, Sweat };

struct Expression {
    Eyes eyes = Eyes::Open;
    float lid = 0;        ///< How much of an open eye it hides.
    float brow_tilt = 0;  ///< How far the inner end is down, which tilts the lid too.
    float brow_lift = 0;
    Mouth mouth = Mouth::Line;
    float mouth_width = 5;
    float smile = 0;  ///< How far the corners are up.
    Drop drop = Drop::None;
};

constexpr Expression calm{.brow_tilt = -0.3F, .smile = 2.4F};
constexpr std::array<Expression, feeling_names.size()> expressions{{
    calm,
    {.eyes = Eyes::Smiling,
     .brow_tilt = -0.5F,
     .brow_lift = 1,
     .mouth = Mouth::Grin,
     .mouth_width = 6.5F},
    {.lid = 0.1F, .brow_tilt = 1, .brow_lift = -1, .mouth_width = 3.5F, .smile = 1.2F},
    {.lid = 0.5F, .brow_tilt = -1, .brow_lift = -1.5F, .mouth_width = 3.5F, .smile = -0.5F},
    {.brow_tilt = -2, .mouth = Mouth::Wavy, .mouth_width = 6},
    {.lid = 0.2F, .brow_tilt = -2.2F, .smile = -2.6F, .drop = Drop::Tear},
    {.lid = 0.3F, .brow_tilt = 2.6F, .brow_lift = -2.5F, .mouth = Mouth::Teeth, .mouth_width = 6},
    {.eyes = Eyes::Wide,
     .brow_tilt = -2,
     .brow_lift = 1.5F,
     .mouth = Mouth::Gape,
     .mouth_width = 3.6F,
     .drop = Drop::Sweat},
    {.eyes = Eyes::Hearts,
     .brow_tilt = -1,
     .brow_lift = 1,
     .mouth = Mouth::Grin,
     .mouth_width = 4.5F},
    {.eyes = Eyes::Screwed, .brow_tilt = -1.6F, .mouth = Mouth::Teeth, .drop = Drop::Sweat},
    {.eyes = Eyes::Shut,
     .brow_tilt = -0.8F,
     .brow_lift = -1,
     .mouth = Mouth::Gape,
     .mouth_width = 2},
    {.eyes = Eyes::Shut, .brow_tilt = calm.brow_tilt, .smile = calm.smile},
}};

/// Paints one cell. Whatever is painted is mirrored, unless a side is given.
class Brush {
public:
    Brush(Picture& sheet, int cell)
        : sheet_(sheet),
          left_(cell % face_columns * face_side),
          top_(cell / face_columns * face_side) {}

    /// Paints the texels within `reach` of `middle` whose offset from it is `inside`.
    template <class Inside>
    void fill(vec2 middle, float reach, Colour colour, int only_side, Inside inside) {
        constexpr int half = face_side / 2;
        for (int y = static_cast<int>(middle.y - reach) - 1; y <= middle.y + reach; ++y) {
            for (int x = std::max(0, static_cast<int>(middle.x - reach)); x <= middle.x + reach;
                 ++x) {
                if (!inside(vec2(x, y) + 0.5F - middle)) continue;
                if (only_side >= 0) sheet_.at(left_ + half + x, top_ + half + y) = colour;
                if (only_side <= 0) sheet_.at(left_ + half - 1 - x, top_ + half + y) = colour;
            }
        }
    }

    void oval(vec2 middle, vec2 radii, Colour colour, int only_side = 0) {
        fill(middle, std::max(radii.x, radii.y), colour, only_side,
             [&](vec2 offset) { return glm::length(offset / radii) <= 1; });
    }

    /// From `from` to `to`, with its middle `sag` lower.
    void stroke(vec2 from, vec2 to, float sag, float radius, Colour colour) {
        constexpr int dabs = 24;
        for (int dab = 0; dab <= dabs; ++dab) {
            const float along = static_cast<float>(dab) / dabs;
            oval(glm::mix(from, to, along) + vec2(0, 4 * sag * along * (1 - along)), vec2(radius),
                 colour);
        }
    }

private:
    Picture& sheet_;
    int left_;
    int top_;
};

void paint_open_eyes(Brush& brush, const Expression& look, const FaceStyle& style) {
    const float slope = -look.brow_tilt / 5;
    const float lid_y = eye_radii.y * (2 * look.lid - 1);
    const auto under_lid = [&](vec2 shift, vec2 radii, Colour colour, int side) {
        brush.fill(eye, eye_radii.y + 1, colour, side, [&](vec2 offset) {
            return glm::length((offset - shift) / radii) <= 1 &&
                   (look.lid == 0 || offset.y >= lid_y + slope * offset.x);
        });
    };
    under_lid({}, eye_radii, ink, 0);
    under_lid({0, 2.2F}, {2.6F, 2.4F}, style.eyes, 0);
    under_lid({0, 0.2F}, {2.2F, 2.6F}, ink, 0);
    // Both glints are on the same side, as the light is.
    for (const int side : {-1, 1})
        under_lid({-1.0F * side, std::max(-2.2F, lid_y + 2.6F)}, {1.6F, 1.7F}, white, side);
    const float reach = eye_radii.x + 0.6F;
    if (look.lid > 0) {
        brush.stroke(eye + vec2(-reach, lid_y - slope * reach),
                     eye + vec2(reach, lid_y + slope * reach), 0, 0.8F, ink);
    }
    const float lash_y = std::max(-3.0F, lid_y);
    if (style.has_lashes)
        brush.stroke(eye + vec2(3, lash_y), eye + vec2(6, lash_y - 1.6F), 0.4F, 0.85F, ink);
}

void paint_eyes(Brush& brush, const Expression& look, const FaceStyle& style) {
    const auto arc = [&](float y, float sag) {
        brush.stroke(eye + vec2(-4, y), eye + vec2(4, y), sag, 1.2F, ink);
        if (style.has_lashes) brush.stroke(eye + vec2(4, y), eye + vec2(6, y - 1), 0, 0.8F, ink);
    };
    switch (look.eyes) {
        case Eyes::Open:
            paint_open_eyes(brush, look, style);
            break;
        case Eyes::Wide:
            brush.oval(eye, eye_radii + 1.3F, ink);
            brush.oval(eye, eye_radii + 0.2F, white);
            brush.oval(eye, {1.8F, 2.3F}, ink);
            break;
        case Eyes::Smiling:
            arc(2, -4);
            break;
        case Eyes::Shut:
            arc(1, 2.2F);
            break;
        case Eyes::Screwed:
            for (const float y : {-3.2F, 3.2F})
                brush.stroke(eye + vec2(-3.5F, 0), eye + vec2(3.5F, y), 0, 1.15F, ink);
            break;
        case Eyes::Hearts:
            for (const float x : {-2.5F, 2.5F}) brush.oval(eye + vec2(x, -2), vec2(3.1F), heart);
            brush.fill(eye, 6, heart, 0, [](vec2 offset) {
                return offset.y > -1 && std::abs(offset.x) < 5.4F - offset.y * 0.95F;
            });
            brush.oval(eye + vec2(-2.6F, -2.6F), vec2(1.1F), white);
            break;
    }
}

void paint_mouth(Brush& brush, const Expression& look) {
    const float width = look.mouth_width;
    const vec2 middle{0, mouth_y};
    switch (look.mouth) {
        case Mouth::Line:
            brush.stroke(middle + vec2(-width, -look.smile / 2),
                         middle + vec2(width, -look.smile / 2), look.smile, line_width, gullet);
            break;
        case Mouth::Grin: {
            const vec2 top = middle - vec2(0, 2);
            const auto inside = [&](vec2 offset) {
                return offset.y > 0 && glm::length(offset) <= width;
            };
            brush.fill(top, width, gullet, 0, inside);
            brush.fill(top, width, tongue, 0, [&](vec2 offset) {
                return inside(offset + vec2(0, 1)) &&
                       glm::length(offset - vec2(0, width)) < 0.6F * width;
            });
            break;
        }
        case Mouth::Gape:
            brush.oval(middle + vec2(0, 1), {width, width * 1.15F}, gullet);
            break;
        case Mouth::Wavy:
            brush.stroke(middle - vec2(width / 3, 0), middle + vec2(width / 3, 0), -1.2F, 0.9F,
                         gullet);
            brush.stroke(middle + vec2(width / 3, 0), middle + vec2(width, 0), 1.2F, 0.9F, gullet);
            break;
        case Mouth::Teeth:
            brush.stroke(middle + vec2(2 - width, 1), middle + vec2(width - 2, 1), -1, 2.7F,
                         gullet);
            brush.stroke(middle + vec2(2 - width, 1), middle + vec2(width - 2, 1), -1, 1.5F, white);
            break;
    }
}

void paint_drop(Brush& brush, vec2 middle) {
    brush.oval(middle, vec2(2.3F), water, 1);
    brush.fill(middle, 6, water, 1, [](vec2 offset) {
        return offset.y < 0 && std::abs(offset.x) < 2.3F + offset.y * 0.42F;
    });
    brush.oval(middle + vec2(-0.5F, 0), vec2(0.8F), white, 1);
}

}  // namespace

Picture paint_faces(const FaceStyle& style) {
    Picture sheet =
        Picture::filled(face_sheet_size.width, face_sheet_size.height, ink.with_alpha(0));
    for (int cell = 0; cell < std::ssize(expressions); ++cell) {
        const Expression& look = expressions[cell];
        Brush brush(sheet, cell);
        if (style.has_wrinkles) {
            brush.stroke(eye + vec2(6, 1), eye + vec2(8.5F, 0), 0, 0.55F, crease);
            brush.stroke(eye + vec2(6, 3.4F), eye + vec2(8, 4.6F), 0, 0.55F, crease);
        }
        paint_eyes(brush, look, style);
        const vec2 brow{eye.x, brow_y - look.brow_lift};
        brush.stroke(brow + vec2(-4, look.brow_tilt), brow + vec2(4, -look.brow_tilt), -0.8F,
                     style.brow_width, style.brows);
        paint_mouth(brush, look);
        if (look.drop == Drop::Tear) paint_drop(brush, eye + vec2(3, 10));
        if (look.drop == Drop::Sweat) paint_drop(brush, eye + vec2(10, 2));
    }
    return sheet;
}

}  // namespace fh::game
