#include "engine/ui/theme.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/core/function_ref.hpp"
#include "engine/core/random.hpp"

namespace fh::ui {
namespace {

struct Ramp {
    Colour shade;
    Colour base;
    Colour light;

    /// From -1 to 1.
    [[nodiscard]] Colour at(float level) const {
        return mix(base, level < 0 ? shade : light, std::min(std::abs(level), 1.0F));
    }
    [[nodiscard]] Ramp towards(Colour colour, float share) const {
        return {mix(shade, colour, share), mix(base, colour, share), mix(light, colour, share)};
    }
};

constexpr Ramp timber{rgb(0x4d3324), rgb(0x7d5433), rgb(0xb07f4a)};
constexpr Ramp dark_timber{rgb(0x33231b), rgb(0x553826), rgb(0x8a6038)};
constexpr Ramp red_lacquer{rgb(0x6c2c29), rgb(0xa64833), rgb(0xdb8355)};
constexpr Ramp parchment{rgb(0xc2a570), rgb(0xecddb8), rgb(0xf9f1da)};
constexpr Ramp gilt{rgb(0xb4822f), rgb(0xf0cd6c), rgb(0xffeeb0)};
constexpr Ramp brass{rgb(0x6b4a24), rgb(0xcda449), rgb(0xfbebb0)};
constexpr Colour edge_ink = rgb(0x2a1d18);
constexpr float inlay_margin = 0.6F;
constexpr Colour dust = rgb(0xa89c88);

/// Sizes in units. The pattern inside repeats every `period`, so the slices tile.
struct Cut {
    float corner = 8;
    glm::vec2 period{32, 32};
    float radius = 4;
    float shadow = 3;
    bool hollow = false;
    bool inlaid = false;  ///< Set in a square of dark wood, so that none of it is clear.
};

/// A place on a piece.
struct Spot {
    glm::vec2 place;
    glm::vec2 from_corner;  ///< Along each axis, to the nearest side.
    glm::vec2 outward;      ///< Towards the nearest edge.
    float depth;            ///< Inside that edge.
    glm::vec2 period;

    /// From -1 to 1, in patches of about this size.
    [[nodiscard]] float noise(glm::vec2 patch, std::uint32_t salt) const {
        const glm::vec2 cells = glm::max(glm::round(period / patch), 1.0F);
        const glm::vec2 along = (place / period + 1.0F) * cells;
        const glm::ivec2 cell(along);
        const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, along - glm::vec2(cell));
        const auto value = [&](int right, int down) {
            const glm::ivec2 wrapped = (cell + glm::ivec2(right, down)) % glm::ivec2(cells);
            return static_cast<float>(hash_place(wrapped.x, wrapped.y, salt) >> 24) / 127.5F - 1;
        };
        return glm::mix(glm::mix(value(0, 0), value(1, 0), share.x),
                        glm::mix(value(0, 1), value(1, 1), share.x), share.y);
    }
    /// How squarely the nearest edge faces the light, which comes from the top left.
    [[nodiscard]] float lit() const { return glm::dot(outward, glm::vec2(-0.45F, -0.89F)); }
    /// 1 at a depth of `from` or less, and 0 at `to`.
    [[nodiscard]] float rim(float from, float to) const {
        return 1 - glm::smoothstep(from, to, depth);
    }
};

float coverage(float depth) {
    return std::clamp(depth * Skin::texels_per_unit + 0.5F, 0.0F, 1.0F);
}

Colour faded(Colour colour, float share) {
    return colour.with_alpha(static_cast<std::uint8_t>(static_cast<float>(colour.a) * share));
}

Spot spot_at(glm::vec2 place, glm::vec2 size, const Cut& cut) {
    const glm::vec2 from_corner = glm::min(place, size - place);
    const glm::vec2 past = cut.radius - from_corner;
    glm::vec2 outward = past.x > past.y ? glm::vec2(1, 0) : glm::vec2(0, 1);
    if (past.x > 0 && past.y > 0) outward = glm::normalize(past);
    return {place, from_corner, outward * glm::sign(place - size / 2.0F),
            cut.radius - glm::dot(past, outward), cut.period};
}

/// `surface` gives each spot's colour, and may roughen the edge by changing its depth.
Skin paint_skin(Atlas& atlas, const Cut& cut, FunctionRef<Colour(Spot&)> surface) {
    constexpr float shadow_alpha = 120;
    const glm::vec2 size = cut.period + 2 * cut.corner;
    const glm::ivec2 texels((size + 2 * cut.shadow) * float{Skin::texels_per_unit});
    Picture picture = Picture::filled(texels.x, texels.y);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const glm::vec2 place =
                (glm::vec2(x, y) + 0.5F) / float{Skin::texels_per_unit} - cut.shadow;
            Spot spot = spot_at(place, size, cut);
            if (cut.inlaid) spot.depth -= inlay_margin;
            Colour colour = surface(spot);
            if (const float solid = coverage(spot.depth); solid < 1 && cut.shadow > 0) {
                const float under = spot_at(place - glm::vec2(0, cut.shadow / 3), size, cut).depth;
                const float dark = glm::smoothstep(-cut.shadow * 0.66F, 1.0F, under);
                colour = mix(colours::night.with_alpha(std::uint8_t(shadow_alpha * dark)), colour,
                             solid);
            } else if (cut.inlaid) {
                colour = mix(dark_timber.at(-0.3F), colour, solid);
            } else {
                colour = faded(colour, solid);
            }
            picture.at(x, y) = colour;
        }
    }
    return {atlas.add(picture).value(), cut.corner + cut.shadow, cut.shadow, cut.hollow};
}

float grain(const Spot& spot, bool upright) {
    const auto streak = [&](float length, float width, std::uint32_t salt) {
        return spot.noise(upright ? glm::vec2(width, length) : glm::vec2(length, width), salt);
    };
    const float crack = glm::smoothstep(0.55F, 0.85F, streak(20, 0.8F, 3));
    return 0.24F * streak(40, 2.6F, 1) + 0.14F * streak(14, 0.9F, 2) - 0.3F * crack;
}

float mottle(const Spot& spot) {
    return 0.13F * spot.noise({22, 18}, 4) + 0.08F * spot.noise({5, 4}, 5) +
           0.07F * spot.noise({1.4F, 0.9F}, 6);
}

Colour inked(const Spot& spot, Colour colour) {
    return mix(edge_ink, colour, coverage(spot.depth - 1));
}

/// A domed brass nail, this far in from each corner.
Colour nailed(const Spot& spot, Colour colour, glm::vec2 inset, float radius) {
    const glm::vec2 inward = spot.from_corner - inset;
    const float distance = glm::length(inward);
    if (distance > radius + 1.5F) return colour;
    const glm::vec2 side = glm::step(spot.place - 0.01F, spot.from_corner) * 2.0F - 1.0F;
    const float lit = glm::dot(inward * side, glm::vec2(-0.6F, -0.9F)) / radius;
    colour = mix(colour, edge_ink, 0.75F * coverage(radius + 0.8F - distance));
    return mix(colour, brass.at(lit), coverage(radius - distance));
}

/// Four mitred laths.
Colour lath(const Spot& spot, float width) {
    const bool upright = spot.from_corner.x < spot.from_corner.y;
    const float bevels = spot.rim(1.8F, 3) - (1 - spot.rim(width - 3, width - 1.6F));
    const float mitre = coverage(0.4F - std::abs(spot.from_corner.x - spot.from_corner.y));
    const Colour wood = timber.at(grain(spot, upright) + 0.8F * bevels * spot.lit() - mitre);
    const Colour edged = mix(inked(spot, wood), edge_ink, coverage(spot.depth - width + 0.9F));
    return nailed(spot, edged, glm::vec2(width / 2 + 0.3F), width * 0.23F);
}

Colour card_surface(Spot& spot) {
    constexpr float width = 9;
    if (spot.depth < width) return lath(spot, width);
    const float shaded = spot.rim(width, width + 3.5F) * (0.55F + 0.35F * spot.lit());
    const float aged = spot.rim(width, width + 14) * (0.4F + 0.2F * spot.noise({9, 9}, 7));
    return parchment.at(mottle(spot) - shaded - aged);
}

Colour slip_surface(Spot& spot) {
    spot.depth += 0.6F * spot.noise({6, 6}, 8) + 0.45F * spot.noise({1.8F, 1.8F}, 9) - 0.6F;
    const Colour paper = parchment.at(0.35F + mottle(spot) - 0.9F * spot.rim(0, 6));
    return mix(paper, timber.base, 0.8F * spot.rim(0.2F, 1.3F));
}

Colour plank_surface(Spot& spot) {
    const Colour wood = dark_timber.at(grain(spot, false) + spot.rim(1.8F, 3.2F) * spot.lit());
    return nailed(spot, inked(spot, wood), {5, 5}, 1.5F);
}

Colour well_surface(Spot& spot) {
    const float shaded = spot.rim(1, 4) * (0.35F + 0.35F * spot.lit());
    const Colour floor = parchment.at(mottle(spot) * 0.6F - 0.42F - shaded);
    return mix(timber.base, floor, coverage(spot.depth - 1));
}

Colour frame_surface(Spot& spot) {
    constexpr float width = 6;
    if (spot.depth < width) return lath(spot, width);
    return faded(edge_ink, 0.4F * spot.rim(width, width + 3));
}

Colour bar_surface(Spot& spot) {
    constexpr Ramp pale{rgb(0x8a8a96), rgb(0xe2e2e0), no_tint};
    return pale.at(spot.rim(1, 2.6F) * spot.lit());
}

Colour focus_surface(Spot& spot) {
    const Colour ring = mix(inked(spot, rgb(0xffd98a)), edge_ink, coverage(spot.depth - 3));
    return faded(ring, coverage(3.5F - spot.depth));
}

ButtonSkins paint_buttons(Atlas& atlas, const Cut& cut, const Ramp& ramp, bool wooden) {
    const auto button = [&](const Ramp& colours, float lift, float relief) {
        return paint_skin(atlas, cut, [&](Spot& spot) {
            const float texture = wooden ? 0.8F * grain(spot, false) : 0.7F * mottle(spot);
            const float bevel = spot.rim(2, 3.4F) * (spot.lit() * relief - 0.15F);
            return inked(spot, colours.at(lift + texture + bevel));
        });
    };
    const Ramp chosen = wooden ? red_lacquer : gilt;
    return {.resting = button(ramp, 0, 1),
            .hovered = button(ramp.towards(gilt.light, wooden ? 0.08F : 0.6F), 0.55F, 1),
            .pressed = button(ramp, -0.35F, -0.8F),
            .disabled = button(ramp.towards(dust, 0.65F), 0, 0.5F),
            .chosen = button(chosen, 0, -0.7F)};
}

}  // namespace

Theme paint_theme(Atlas& atlas) {
    const Cut button{.corner = 8, .period = {96, 20}, .radius = 5, .shadow = 3};
    const Cut token{.corner = 7, .period = {28, 28}, .radius = 5, .shadow = 0};
    const Cut inlay{.corner = 7, .period = {28, 28}, .radius = 5, .shadow = 0, .inlaid = true};
    return {
        .card = paint_skin(atlas, {.corner = 24, .period = {96, 96}, .radius = 5, .shadow = 6},
                           &card_surface),
        .slip = paint_skin(atlas, {.period = {96, 24}, .radius = 3}, &slip_surface),
        .plank = paint_skin(atlas, {.period = {128, 28}, .radius = 5}, &plank_surface),
        .well = paint_skin(atlas, {.corner = 4, .period = {48, 24}, .radius = 3, .shadow = 0},
                           &well_surface),
        .frame = paint_skin(atlas, {.corner = 10, .period = {64, 64}, .radius = 3, .hollow = true},
                            &frame_surface),
        .bar = paint_skin(atlas, {.corner = 3, .period = {32, 4}, .radius = 2, .shadow = 0},
                          &bar_surface),
        .focus = paint_skin(atlas, {.radius = 7, .shadow = 0, .hollow = true}, &focus_surface),
        .wood = paint_buttons(atlas, button, timber, true),
        .lacquer = paint_buttons(atlas, button, red_lacquer, true),
        .token = paint_buttons(atlas, token, parchment, false),
        .inlay = paint_buttons(atlas, inlay, parchment, false),
    };
}

}  // namespace fh::ui
