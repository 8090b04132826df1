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
constexpr float most_sheen = 0.7F;
constexpr float whitest = 0.6F;

}  // namespace

void paint_threads(const Land& land, const LandLooks& looks, NodeKey key, int spacing_m,
                   PageSize size, Page& page) {
    if (spacing_m == 1) return;
    const Colour bed = looks.ground(land.rules().bed_ground).swatch;
    const double texel_m = key.texel_m();
    const auto in_texels = [&](Point point) {
        const glm::dvec2 within(to_metres(point.x) - key.corner.x,
                                to_metres(point.z) - key.corner.z);
        return glm::vec2(within / texel_m - 0.5);
    };
    // Alpha is cover. Reaches overlap, and must not add up.
    std::vector<Colour> threads;
    land.geography->waters().for_each_reach(
        key.tiles().grown(spacing_m), [&](const RiverReach& reach) {
            const double half_width_m = to_metres(reach.to.half_width);
            const auto half_width = static_cast<float>(half_width_m / texel_m);
            if (half_width_m > widest_half_in_steps * spacing_m || 2 * half_width < faintest_share)
                return;
            const float outer = std::max(half_width, least_radius) + 0.5F;
            const glm::vec2 from = in_texels(reach.from.at);
            const glm::vec2 to = in_texels(reach.to.at);
            const glm::ivec2 first = glm::max(glm::ceil(glm::min(from, to) - outer), 0.0F);
            const glm::ivec2 last =
                glm::min(glm::floor(glm::max(from, to) + outer), size.texels - 1.0F);
            if (first.x > last.x || first.y > last.y) return;

            threads.resize(page.material.size());
            const float strength = std::sqrt(
                std::min((2 * half_width - faintest_share) / (solid_share - faintest_share), 1.0F));
            const float depth_m = std::max(float(to_metres(reach.to.depth)), least_depth_m);
            const Colour water = seen_through_water(bed, depth_m, 0);
            const Colour colour = mix(
                mix(water, sheen, glm::mix(most_sheen, least_sheen, std::min(half_width, 1.0F))),
                foam_colour, whitest * Current::of(reach).white);
            const glm::vec2 run = to - from;
            const glm::vec2 per_run = run / std::max(glm::dot(run, run), 1e-6F);
            for (int row = first.y; row <= last.y; ++row) {
                for (int column = first.x; column <= last.x; ++column) {
                    const glm::vec2 out = glm::vec2(column, row) - from;
                    const float away =
                        glm::distance(out, run * std::clamp(glm::dot(out, per_run), 0.0F, 1.0F));
                    const auto cover = static_cast<std::uint8_t>(
                        255 * strength * std::clamp(outer - away, 0.0F, 1.0F));
                    Colour& texel = threads[row * size.texels + column];
                    if (cover > texel.a) texel = colour.with_alpha(cover);
                }
            }
        });
    for (std::size_t index = 0; index < threads.size(); ++index) {
        if (threads[index].a == 0) continue;
        Colour& texel = page.material[index];
        texel = mix(texel, threads[index].with_alpha(texel.a), threads[index].a / 255.0F);
    }
}

}  // namespace fh::render
