#include "engine/render/sky/cloud_sheet.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "engine/core/random.hpp"

namespace fh::render {
namespace {

// Lengths are in half widths of a shape's tile, from its middle.

constexpr Size tile{256, 128};
constexpr int puffs = 34;
constexpr int billows = 2;
constexpr float edge = 0.06F;
constexpr float base = -0.34F;
constexpr float puff_flatness = 1.3F;
constexpr float belly = 0.15F;

struct Puff {
    glm::vec3 middle;
    float radius;
};

/// How a texel of one puff looks.
struct Touch {
    float inside;
    float lit;
};

std::uint8_t level(float share) {
    return static_cast<std::uint8_t>(255 * std::clamp(share, 0.0F, 1.0F));
}

/// A ball lit from above, and flattened at the cloud's base.
Touch from_the_side(const Puff& puff, float cloud_height, glm::vec2 at) {
    const float across = (at.x - puff.middle.x) / puff_flatness;
    const float up = at.y - puff.middle.y;
    const float down =
        std::max(-up, 0.0F) * puff.radius / (puff.middle.y - base + belly * puff.radius);
    return {puff.radius - glm::length(glm::vec2(across, std::max(std::abs(up), down))),
            0.2F + 0.85F * (at.y - base) / cloud_height + 0.28F * up / puff.radius};
}

Touch in_plan(const Puff& puff, glm::vec2 at) {
    const glm::vec2 away = (at - glm::vec2(puff.middle.x, puff.middle.z)) / puff_flatness;
    return {puff.radius - glm::length(away), 0.58F + 0.3F * away.y / puff.radius};
}

/// In front of what is already there.
void lay(Touch touch, std::uint8_t& lit, std::uint8_t& cover) {
    const std::uint8_t own = level(0.5F + touch.inside / (2 * edge));
    if (touch.inside > 0 || own > cover) lit = level(touch.lit);
    cover = std::max(cover, own);
}

void paint_puff(Picture& sheet, int shape, const Puff& puff, float cloud_height) {
    constexpr float half_width = tile.width / 2.0F;
    const float reach = (puff.radius + edge) * puff_flatness;
    const int first = std::max(static_cast<int>((1 + puff.middle.x - reach) * half_width), 0);
    const int end =
        std::min(static_cast<int>((1 + puff.middle.x + reach) * half_width), tile.width);
    for (int row = 0; row < tile.height; ++row) {
        const float y = (tile.height / 2.0F - row) / half_width;
        const bool in_side = std::abs(y - puff.middle.y) < reach;
        const bool in_top = std::abs(2 * y - puff.middle.z) < reach;
        if (!in_side && !in_top) continue;
        for (int column = first; column < end; ++column) {
            const float x = column / half_width - 1;
            Colour& texel = sheet.at(column, shape * tile.height + row);
            if (in_side) lay(from_the_side(puff, cloud_height, {x, y}), texel.r, texel.g);
            if (in_top) lay(in_plan(puff, {x, 2 * y}), texel.b, texel.a);
        }
    }
}

/// A heap of puffs, from its crown down, so that the lower ones stand in front.
void paint_cloud(Picture& sheet, int shape, Random& random) {
    constexpr float half_width = 0.74F;
    const float height = std::lerp(0.4F, 0.7F, static_cast<float>(shape) / (cloud_shapes - 1));
    const float lean = random.uniform(-0.35F, 0.35F);
    for (int index = 0; index < puffs; ++index) {
        const float rise = std::pow(1 - (index + 1.0F) / puffs, 1.7F);
        const float aside = random.uniform(-1, 1);
        const float behind = random.uniform(-0.75F, 0.75F) * std::sqrt(1 - aside * aside);
        const float radius = (0.2F + 0.6F * height) * random.uniform(0.2F, 0.34F) *
                             (1 - 0.5F * aside * aside * (1 - rise));
        const float spread = half_width * (1 - 0.8F * rise);
        const Puff puff{{aside * spread + lean * rise * half_width,
                         base + radius * 0.35F + rise * height * 0.66F, behind * spread},
                        radius};
        // Small billows peep over its shoulders.
        for (int billow = 0; billow < billows; ++billow) {
            const float angle = random.uniform(0.1F, 3);
            const float size = random.uniform(0.3F, 0.55F);
            const glm::vec3 way{puff_flatness * std::cos(angle), std::sin(angle),
                                puff_flatness * std::sin(angle) * (behind < 0 ? -1 : 1)};
            paint_puff(sheet, shape, {puff.middle + way * (0.75F * radius), size * radius}, height);
        }
        paint_puff(sheet, shape, puff, height);
    }
}

}  // namespace

Picture paint_cloud_sheet() {
    Picture sheet = Picture::filled(tile.width, tile.height * cloud_shapes);
    Random random = Random::named(3, "cloud shapes");
    for (int shape = 0; shape < cloud_shapes; ++shape) paint_cloud(sheet, shape, random);
    return sheet;
}

}  // namespace fh::render
