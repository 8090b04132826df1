#include "engine/render/terrain/material_page.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/render/water/ripples.hpp"

namespace fh::render {
namespace {

using Sample = Survey::Sample;

/// Where two grounds meet, this is the say that a texel's height has, against 1 for nearness.
constexpr float height_say = 0.55F;
/// Borders wander by up to this share of the survey's step, so that they do not show its grid.
constexpr float wander = 0.95F;
constexpr int coarsest_noise_level = 2;

/// Tone comes in flat steps, whose edges follow the texture's blades and pebbles.
constexpr int tone_steps = 3;
constexpr float tone_fraying = 1.1F;

/// The canopy texture's own level, and how much of the canopy is shown at each level of page.
constexpr int canopy_level = 3;
constexpr std::array<int, 7> canopy_by_level{0, 0, 0, 50, 130, 210, 256};

constexpr int coarsest_shaded_level = 4;
constexpr float least_shading_height_m = 0.5F;

Colour texel_of(const Picture& texture, int x, int y) {
    return texture.at(x & (texture.width - 1), y & (texture.height - 1));
}

class MaterialPainter {
public:
    MaterialPainter(const Survey& survey, const LandLooks& looks, NodeKey key, PageSize size)
        : survey_(survey),
          looks_(looks),
          noise_(ripples()),
          level_(key.level),
          first_(glm::ivec2(key.corner.x, key.corner.z) / key.side_m * size.texels),
          steps_per_texel_(static_cast<float>(survey.steps()) / size.texels),
          // A tile's ground is that of its north-west corner, half a metre from its middle.
          lag_(survey.spacing_m() == 1 ? 0.5F : 0),
          canopy_(canopy_by_level[std::min<int>(key.level, canopy_by_level.size() - 1)]) {}

    [[nodiscard]] Colour paint(int column, int row) const {
        const glm::ivec2 texel = first_ + glm::ivec2(column, row);
        glm::vec2 place = (glm::vec2(column, row) + 0.5F) * steps_per_texel_ - lag_;
        const glm::ivec2 in_noise = (texel << std::min(level_, coarsest_noise_level)) >> 1;
        const Colour push = texel_of(noise_, in_noise.x, in_noise.y);
        place += (glm::vec2(push.r, push.g) - 128.0F) * ((wander - lag_) / 128);
        const glm::ivec2 cell = glm::ivec2(place + 1.0F) - 1;
        const glm::vec2 in = place - glm::vec2(cell);
        const Corners corners{&survey_.at(cell.x, cell.y), &survey_.at(cell.x + 1, cell.y),
                              &survey_.at(cell.x, cell.y + 1), &survey_.at(cell.x + 1, cell.y + 1)};
        const Weights weights{(1 - in.x) * (1 - in.y), in.x * (1 - in.y), (1 - in.x) * in.y,
                              in.x * in.y};
        float tone = 0;
        float canopy = 0;
        for (int corner = 0; corner < 4; ++corner) {
            tone += corners[corner]->tone * weights[corner];
            canopy += corners[corner]->canopy * weights[corner];
        }

        const GroundLook& ground = looks_.ground(winner(corners, weights, texel));
        Colour colour = texel_of(ground.at_level(level_), texel.x, texel.y);
        const float fray = (colour.a - 128) * (tone_fraying / 255);
        if (canopy_ > 0 && canopy > 0) {
            const Picture& crowns = looks_.canopy().at_level(level_ - canopy_level);
            colour =
                mix(colour, texel_of(crowns, texel.x, texel.y), canopy * canopy_ / (255 * 256));
        }
        return toned(colour, ground, tone * tone_steps + fray);
    }

private:
    using Corners = std::array<const Sample*, 4>;
    using Weights = std::array<float, 4>;

    /// One ground takes the whole texel, as a mixture would be mud.
    [[nodiscard]] GroundId winner(const Corners& corners, const Weights& weights,
                                  glm::ivec2 texel) const {
        GroundId best = corners[0]->ground;
        if (corners[1]->ground == best && corners[2]->ground == best && corners[3]->ground == best)
            return best;
        float best_score = 0;
        for (const Sample* candidate : corners) {
            const Picture& texture = looks_.ground(candidate->ground).at_level(level_);
            float score = texel_of(texture, texel.x, texel.y).a * (height_say / 255);
            for (int corner = 0; corner < 4; ++corner)
                score += corners[corner]->ground == candidate->ground ? weights[corner] : 0;
            if (score > best_score) {
                best_score = score;
                best = candidate->ground;
            }
        }
        return best;
    }

    [[nodiscard]] static Colour toned(Colour colour, const GroundLook& ground, float steps) {
        const int step = std::clamp(static_cast<int>(steps + 16.5F) - 16, -tone_steps, tone_steps);
        const Colour towards = step < 0 ? ground.shade : ground.light;
        const auto moved = [&](std::uint8_t Colour::* channel) -> std::uint8_t {
            const int change = (towards.*channel - ground.swatch.*channel) * std::abs(step);
            return std::clamp(colour.*channel + change / tone_steps, 0, 255);
        };
        return {moved(&Colour::r), moved(&Colour::g), moved(&Colour::b), 0};
    }

    const Survey& survey_;
    const LandLooks& looks_;
    const Picture& noise_;
    int level_;
    glm::ivec2 first_;  // Of the page, counting this level's texels from the world's corner.
    float steps_per_texel_;
    float lag_;
    int canopy_;
};

/// A ragged disc under the plant, darker towards its middle.
void shade_under(const Plant& plant, const LandLooks& looks, NodeKey key, PageSize size,
                 Page& page) {
    const Likeness& likeness = looks.scattered(looks.look_of(plant)).likeness;
    if (likeness.height_m < least_shading_height_m) return;
    const float radius_m =
        std::min(likeness.radius_m * LandLooks::scale_of(plant) + 0.15F, material_reach_m - 2.0F);
    const float radius = radius_m / key.texel_m();
    const Tile within = plant.tile - key.corner;
    const glm::vec2 middle = (glm::vec2(within.x, within.z) + 0.5F) / key.texel_m() - 0.5F;
    const glm::ivec2 from = glm::max(glm::ivec2(middle - 1.3F * radius), 0);
    const glm::ivec2 to = glm::min(glm::ivec2(middle + 1.3F * radius) + 1, size.texels - 1);
    const Picture& noise = ripples();
    for (int row = from.y; row <= to.y; ++row) {
        for (int column = from.x; column <= to.x; ++column) {
            const Colour ragged =
                texel_of(noise, (key.corner.x * ground_texels_per_m + (column << key.level)),
                         (key.corner.z * ground_texels_per_m + (row << key.level)));
            const float out = glm::distance(glm::vec2(column, row), middle) / radius +
                              (ragged.r - 128) * (0.25F / 128);
            const std::uint8_t shade = out < 0.8F ? 255 : out < 1.05F ? 150 : 0;
            Colour& texel = page.material[row * size.texels + column];
            texel.a = std::max(texel.a, shade);
        }
    }
}

}  // namespace

void paint_material(const Survey& survey, const Land& land, const LandLooks& looks, NodeKey key,
                    PageSize size, Page& page) {
    if (page.facts.is_open_sea) {
        const Colour bed = looks.ground(land.rules().shore_ground).swatch;
        return void(std::ranges::fill(page.material, bed.with_alpha(0)));
    }
    const MaterialPainter painter(survey, looks, key, size);
    for (int row = 0; row < size.texels; ++row) {
        for (int column = 0; column < size.texels; ++column)
            page.material[row * size.texels + column] = painter.paint(column, row);
    }
    if (key.level > coarsest_shaded_level) return;
    LandReader(land).for_each_plant(key.tiles().grown(material_reach_m), [&](const Plant& plant) {
        shade_under(plant, looks, key, size, page);
    });
}

}  // namespace fh::render
