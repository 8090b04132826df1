#include "engine/render/water/threads.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/render/water/soundings.hpp"
#include "engine/render/water/tints.hpp"

namespace fh::render {
namespace {

constexpr float widest_half_in_steps = 1.5F;
/// In texels. Any thinner, and a slanting line would come and go.
constexpr float least_radius = 0.7F;
/// A thread is drawn stronger than its share of a texel, as the eye picks out far water by its
/// shine. It is gone at the first of these shares, and solid from the second.
constexpr float faintest_share = 0.008F;
constexpr float solid_share = 0.3F;
/// A grey bed would muddy it.
constexpr float least_depth_m = 1;
/// The thinner it is, the more it shines: water's own colour is as dark as the land's.
constexpr Colour sheen = rgb(0x8fd0f0);
constexpr float least_sheen = 0.15F;
constexpr float most_sheen = 0.6F;
constexpr float whitest = 0.6F;
/// A thin one has dark banks, which set it off from pale ground.
constexpr Colour bank_colour = rgb(0x1f4d3a);
constexpr float darkest_bank = 0.4F;
constexpr float bank_texels = 1;

/// One reach, in texels from the middle of the page's first.
struct Stroke {
    glm::vec2 from;
    glm::vec2 to;
    float radius = 0;  ///< At which its cover has fallen to nothing.
    Colour colour;
    float strength = 0;
    float bank_strength = 0;
};

/// The most that any stroke gives a texel. Reaches overlap, and must not add up.
struct Ink {
    Colour colour;
    float cover = 0;
    float bank = 0;
};

Stroke stroke_of(const RiverReach& reach, NodeKey key, Colour bed) {
    const auto in_texels = [&](Point point) {
        const glm::dvec2 within(to_metres(point.x) - key.corner.x,
                                to_metres(point.z) - key.corner.z);
        return glm::vec2(within) / key.texel_m() - 0.5F;
    };
    const float half_width = static_cast<float>(to_metres(reach.to.half_width)) / key.texel_m();
    const float thinness = std::max(1 - half_width, 0.0F);
    const float strength = std::sqrt(
        std::clamp((2 * half_width - faintest_share) / (solid_share - faintest_share), 0.0F, 1.0F));
    const float depth_m = std::max(static_cast<float>(to_metres(reach.to.depth)), least_depth_m);
    const Colour water = mix(seen_through_water(bed, depth_m, 0), sheen,
                             glm::mix(least_sheen, most_sheen, thinness));
    return {in_texels(reach.from.at),
            in_texels(reach.to.at),
            std::max(half_width, least_radius) + 0.5F,
            mix(water, foam_colour, whitest * Current::of(reach).white),
            strength,
            strength * thinness * darkest_bank};
}

/// `inks` stays empty until a stroke touches the page.
void draw(const Stroke& stroke, int side, std::vector<Ink>& inks) {
    const float outer = stroke.radius + bank_texels;
    const glm::ivec2 first = glm::max(glm::ceil(glm::min(stroke.from, stroke.to) - outer), 0.0F);
    const glm::ivec2 last =
        glm::min(glm::floor(glm::max(stroke.from, stroke.to) + outer), side - 1.0F);
    const glm::vec2 run = stroke.to - stroke.from;
    const glm::vec2 per_run = run / std::max(glm::dot(run, run), 1e-6F);
    if (first.x > last.x || first.y > last.y) return;
    inks.resize(static_cast<std::size_t>(side) * side);
    TileRect{{first.x, first.y}, {last.x + 1, last.y + 1}}.for_each([&](Tile texel) {
        const glm::vec2 out = glm::vec2(texel.x, texel.z) - stroke.from;
        const float away = glm::distance(out, run * std::clamp(glm::dot(out, per_run), 0.0F, 1.0F));
        const float cover = stroke.strength * std::min(stroke.radius - away, 1.0F);
        Ink& ink = inks[texel.z * side + texel.x];
        ink.bank = std::max(ink.bank, stroke.bank_strength * std::min(outer - away, 1.0F));
        if (cover > ink.cover) ink = {stroke.colour, cover, ink.bank};
    });
}

}  // namespace

void paint_threads(const Land& land, const LandLooks& looks, NodeKey key, int spacing_m,
                   PageSize size, Page& page) {
    if (spacing_m == 1) return;
    const Colour bed = looks.ground(land.rules().bed_ground).swatch;
    std::vector<Ink> inks;
    const TileRect near = key.tiles().grown(2 * spacing_m);
    land.geography->waters().for_each_reach(near, [&](const RiverReach& reach) {
        const double half_width_m = to_metres(reach.to.half_width);
        const TileRect line =
            TileRect::spanning(Tile::under(reach.from.at), Tile::under(reach.to.at));
        if (half_width_m <= widest_half_in_steps * spacing_m &&
            2 * half_width_m > faintest_share * key.texel_m() && line.overlaps(near))
            draw(stroke_of(reach, key, bed), size.texels, inks);
    });
    for (std::size_t index = 0; index < inks.size(); ++index) {
        const auto [colour, cover, bank] = inks[index];
        if (cover == 0 && bank == 0) continue;
        Colour& texel = page.material[index];
        texel = mix(mix(texel, bank_colour, bank), colour, cover).with_alpha(texel.a);
    }
}

}  // namespace fh::render
