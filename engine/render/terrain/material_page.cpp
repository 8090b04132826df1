#include "engine/render/terrain/material_page.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/render/terrain/rock.hpp"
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
constexpr int most_tone_steps = 4;
constexpr float tone_fraying = 1.1F;
/// Close up, drifts a stride long ruffle the tone, so that even snow and sand have edges.
constexpr float ruffle_tone = 0.24F;

/// Ground steeper than this takes its texture from the side.
constexpr float side_on_slope = 0.8F;
/// A texel that is drawn out further than this down a face fades to its swatch, or it would streak.
constexpr float most_stretch = 1.5F;
/// Strata show on rock from the first of these slopes, and fully from the second.
constexpr float least_strata_slope = 0.25F;
constexpr float full_strata_slope = 0.6F;
/// In texels.
constexpr float strata_raggedness = 0.9F;

/// The canopy texture's own level, and how much of the canopy is shown at each level of page.
constexpr int canopy_level = 3;
constexpr std::array<int, 7> canopy_by_level{0, 0, 0, 50, 130, 210, 256};

constexpr int coarsest_shaded_level = 4;
constexpr float least_shading_height_m = 0.5F;
constexpr float shade_overhang_m = 0.15F;
/// These three are in radii of the plant.
constexpr float full_shade_radii = 0.8F;
constexpr float half_shade_radii = 1.05F;
constexpr float shade_raggedness = 0.25F;
constexpr std::uint8_t half_shade = 150;

/// A square picture that repeats, and whose side is a power of two.
class Tiling {
public:
    explicit Tiling(const Picture& picture)
        : texels_(picture.pixels.data()),
          side_bits_(std::countr_zero(unsigned(picture.width))),
          last_(picture.width - 1) {}

    [[nodiscard]] Colour at(int x, int y) const {
        return texels_[(y & last_) << side_bits_ | (x & last_)];
    }

private:
    const Colour* texels_;
    int side_bits_;
    int last_;
};

/// One ground as a page of one level shows it.
class Swatches {
public:
    Swatches(const GroundLook& look, int level)
        : texture_(look.at_level(level)), mean_(look.swatch) {
        for (int step = -most_tone_steps; step <= most_tone_steps; ++step) {
            const Colour towards = step < 0 ? look.shade : look.light;
            shifts_[step + most_tone_steps] =
                glm::ivec3(towards.r - mean_.r, towards.g - mean_.g, towards.b - mean_.b) *
                std::abs(step) / tone_steps;
        }
    }

    [[nodiscard]] Colour at(glm::ivec2 texel) const { return texture_.at(texel.x, texel.y); }
    [[nodiscard]] Colour mean() const { return mean_; }

    /// Rock may go a step beyond its shade and its light.
    [[nodiscard]] Colour toned(Colour colour, float tone, bool is_rock) const {
        const int reach = is_rock ? most_tone_steps : tone_steps;
        const float steps = tone * tone_steps + (colour.a - 128) * (tone_fraying / 255);
        const glm::ivec3 shift =
            shifts_[std::clamp(static_cast<int>(steps + (most_tone_steps + 0.5F)),
                               most_tone_steps - reach, most_tone_steps + reach)];
        const auto byte = [](int value) {
            return static_cast<std::uint8_t>(std::clamp(value, 0, 255));
        };
        return {byte(colour.r + shift.r), byte(colour.g + shift.g), byte(colour.b + shift.b),
                is_rock ? bare_rock_alpha : std::uint8_t{0}};
    }

private:
    Tiling texture_;
    Colour mean_;
    std::array<glm::ivec3, 2 * most_tone_steps + 1> shifts_{};
};

class MaterialPainter {
public:
    MaterialPainter(const Survey& survey, const LandLooks& looks, const TerrainRules& rules,
                    NodeKey key, PageSize size)
        : survey_(survey),
          noise_(ripples()),
          crowns_(looks.canopy().at_level(std::max(key.level - canopy_level, 0))),
          level_(key.level),
          texel_m_(key.texel_m()),
          first_(glm::ivec2(key.corner.x, key.corner.z) / key.side_m * size.texels),
          page_texels_(size.texels),
          cell_texels_(size.texels / survey.steps()),
          per_texel_(1.0F / cell_texels_),
          // A tile's ground is that of its north-west corner, half a metre from its middle.
          lag_(survey.spacing_m() == 1 ? 0.5F : 0),
          canopy_(canopy_by_level[std::min<int>(key.level, canopy_by_level.size() - 1)]) {
        grounds_.reserve(rules.grounds.size());
        for (std::size_t ground = 0; ground < rules.grounds.size(); ++ground)
            grounds_.emplace_back(looks.ground(ground), level_);
        for (std::size_t biome = 0; biome < rules.biomes.size(); ++biome)
            canopy_tints_.emplace_back(looks.canopy_tint(biome) * 256.0F);
    }

    /// The texels of the square between four of the survey's samples.
    void paint(glm::ivec2 cell, std::span<Colour> page) const {
        const Corners corners = corners_of(cell);
        const Sample& first = *corners[0];
        // Most squares are far from any border and any cliff, and need little thought.
        const bool is_plain = first.is_amid_its_like && !has_face(first);
        const Swatches& ground = grounds_[first.ground];
        const float ruffle = freedom_on(first.slope);
        for (int row = 0; row < cell_texels_; ++row) {
            const float south = (row + 0.5F) * per_texel_;
            const float west_tone = glm::mix(corners[0]->tone, corners[2]->tone, south);
            const float east_tone = glm::mix(corners[1]->tone, corners[3]->tone, south);
            const glm::ivec2 start = cell * cell_texels_ + glm::ivec2(0, row);
            Colour* painted = &page[start.y * page_texels_ + start.x];
            for (int column = 0; column < cell_texels_; ++column) {
                const float east = (column + 0.5F) * per_texel_;
                const glm::ivec2 texel = first_ + start + glm::ivec2(column, 0);
                const float tone =
                    west_tone + (east_tone - west_tone) * east + ruffle * ruffle_at(texel);
                painted[column] =
                    is_plain
                        ? ground.toned(wooded(ground.at(texel), texel, first.canopy, first.biome),
                                       tone, first.is_rock)
                        : with_care(corners, cell, {east, south}, texel, tone);
            }
        }
    }

private:
    using Corners = std::array<const Sample*, 4>;
    using Weights = std::array<float, 4>;

    /// Whether it is steep enough for strata, or for its texture to be seen from the side.
    [[nodiscard]] static bool has_face(const Sample& sample) {
        const float least = sample.is_rock ? least_strata_slope : side_on_slope;
        return glm::dot(sample.slope, sample.slope) > least * least;
    }
    [[nodiscard]] float ruffle_at(glm::ivec2 texel) const {
        if (level_ > coarsest_noise_level) return 0;
        const glm::ivec2 at = texel << level_;
        const Colour drift = noise_.at((at.x + at.y / 2) / 3, at.y);
        return (drift.g - 128) * (ruffle_tone / 128);
    }
    [[nodiscard]] Corners corners_of(glm::ivec2 cell) const {
        const Sample* north = &survey_.at(cell.x, cell.y);
        const Sample* south = &survey_.at(cell.x, cell.y + 1);
        return {north, north + 1, south, south + 1};
    }
    [[nodiscard]] static Weights weights_of(glm::vec2 in) {
        return {(1 - in.x) * (1 - in.y), in.x * (1 - in.y), (1 - in.x) * in.y, in.x * in.y};
    }
    template <class Member>
    [[nodiscard]] static float blend(const Corners& corners, const Weights& weights,
                                     Member member) {
        return corners[0]->*member * weights[0] + corners[1]->*member * weights[1] +
               corners[2]->*member * weights[2] + corners[3]->*member * weights[3];
    }

    [[nodiscard]] Colour wooded(Colour ground, glm::ivec2 texel, int cover, BiomeId biome) const {
        const int share = cover * canopy_ / 255;
        if (share == 0) return ground;
        const Colour crown = crowns_.at(texel.x, texel.y);
        const glm::ivec3 tint = canopy_tints_[biome];
        const auto covered = [share](int below, int above) {
            return static_cast<std::uint8_t>(below +
                                             (((std::min(above >> 8, 255) - below) * share) >> 8));
        };
        return {covered(ground.r, crown.r * tint.r), covered(ground.g, crown.g * tint.g),
                covered(ground.b, crown.b * tint.b), ground.a};
    }

    [[nodiscard]] Colour with_care(const Corners& own, glm::ivec2 cell, glm::vec2 in,
                                   glm::ivec2 texel, float tone) const {
        const glm::ivec2 in_noise = (texel << std::min(level_, coarsest_noise_level)) >> 1;
        const Colour noise = noise_.at(in_noise.x, in_noise.y);
        const float freedom = freedom_on(own[0]->slope);
        const glm::vec2 push = (glm::vec2(noise.r, noise.g) - 128.0F) * (freedom / 128);
        const glm::vec2 place = glm::vec2(cell) + in - lag_ + push * (wander - lag_);
        const glm::ivec2 wandered = glm::ivec2(place + 1.0F) - 1;
        const glm::vec2 within = place - glm::vec2(wandered);
        const Sample& owner = winner(wandered, within, texel);
        const Swatches& ground = grounds_[owner.ground];

        Colour colour = ground.at(texel);
        if (has_face(owner)) {
            const float slope = glm::length(owner.slope);
            const float height_m =
                blend(own, weights_of(in), owner.is_rock ? &Sample::bedding_m : &Sample::height_m);
            const float across = across_face(owner.slope, texel);
            if (slope > side_on_slope) {
                const float stretch = std::sqrt(1 + slope * slope);
                colour =
                    ground.at({static_cast<int>(across), static_cast<int>(-height_m / texel_m_)});
                const float kept = std::min(most_stretch / stretch, 1.0F);
                colour = mix(ground.mean().with_alpha(128), colour, kept * kept);
            }
            if (owner.is_rock) {
                const float rise_m = slope * texel_m_;
                tone +=
                    std::min(
                        (slope - least_strata_slope) / (full_strata_slope - least_strata_slope),
                        1.0F) *
                    strata_tone({(across + strata_raggedness * push.x) * texel_m_,
                                 height_m + strata_raggedness * push.y * rise_m, texel_m_, rise_m});
            }
        }
        return ground.toned(wooded(colour, texel, owner.canopy, owner.biome), tone, owner.is_rock);
    }

    /// The share of their noise that borders and tones keep. A face would draw it out into teeth.
    [[nodiscard]] static float freedom_on(glm::vec2 slope) {
        constexpr float gentle = side_on_slope * side_on_slope;
        return gentle / std::max(glm::dot(slope, slope), gentle);
    }

    /// In texels, along whichever of four level directions lies most nearly across the slope.
    [[nodiscard]] static float across_face(glm::vec2 slope, glm::ivec2 texel) {
        constexpr float square_on = 2.4F;
        constexpr float slanting = 0.75F;  // Both are as in cliffs.glsl.
        constexpr int period = 1 << 18;    // Keeps floats exact.
        const glm::vec2 at = texel & (period - 1);
        if (std::abs(slope.x) > square_on * std::abs(slope.y)) return at.y;
        if (std::abs(slope.y) > square_on * std::abs(slope.x)) return at.x;
        return (slope.x * slope.y > 0 ? at.x - at.y : at.x + at.y) * slanting;
    }

    /// Of the four samples along an axis round a place that is `in` past the second: a B-spline.
    [[nodiscard]] static Weights spline_at(float in) {
        const float out = 1 - in;
        const auto inner = [](float away) { return 2.0F / 3 - away * away * (1 - away / 2); };
        return {out * out * out / 6, inner(in), inner(out), in * in * in / 6};
    }

    /// How much of the sixteen samples round a place are of this ground. It rounds off the steps
    /// that a border takes from sample to sample, which a face would draw out into teeth.
    [[nodiscard]] float broad_share(GroundId ground, glm::ivec2 cell, glm::vec2 within) const {
        const Weights across = spline_at(within.x);
        const Weights down = spline_at(within.y);
        float share = 0;
        for (int row = 0; row < 4; ++row) {
            const Sample* line = &survey_.at(cell.x - 1, cell.y - 1 + row);
            for (int column = 0; column < 4; ++column)
                share += line[column].ground == ground ? across[column] * down[row] : 0;
        }
        return share;
    }

    /// One ground takes the whole texel, as a mixture would be mud. Gives its nearest sample.
    [[nodiscard]] const Sample& winner(glm::ivec2 cell, glm::vec2 within, glm::ivec2 texel) const {
        const Corners corners = corners_of(cell);
        const Sample& nearest = *corners[(within.x > 0.5F ? 1 : 0) + (within.y > 0.5F ? 2 : 0)];
        const auto is_rival = [&](const Sample* other) { return other->ground != nearest.ground; };
        if (std::ranges::none_of(corners, is_rival)) return nearest;
        const Weights weights = weights_of(within);
        const float steepness = glm::dot(nearest.slope, nearest.slope);
        // On a steep face, blades and pebbles would be drawn out too.
        const float say = height_say / 255 / std::max(steepness, 1.0F);
        const auto score_of = [&](GroundId ground) {
            float score = grounds_[ground].at(texel).a * say;
            if (steepness > side_on_slope * side_on_slope)
                return score + broad_share(ground, cell, within);
            for (int corner = 0; corner < 4; ++corner)
                score += weights[corner] * static_cast<float>(corners[corner]->ground == ground);
            return score;
        };
        const Sample& rival = **std::ranges::find_if(corners, is_rival);
        return score_of(rival.ground) > score_of(nearest.ground) ? rival : nearest;
    }

    const Survey& survey_;
    Tiling noise_;
    Tiling crowns_;
    std::vector<Swatches> grounds_;
    std::vector<glm::ivec3> canopy_tints_;  // In 256ths.
    int level_;
    float texel_m_;
    glm::ivec2 first_;  // Of the page, counting this level's texels from the world's corner.
    int page_texels_;
    int cell_texels_;
    float per_texel_;
    float lag_;
    int canopy_;
};

/// A ragged disc under the plant, darker towards its middle.
void shade_under(const Plant& plant, const LandLooks& looks, NodeKey key, PageSize size,
                 Page& page) {
    const Likeness& likeness = looks.scattered(looks.look_of(plant)).likeness;
    if (likeness.height_m < least_shading_height_m) return;
    const float radius_m = std::min(
        likeness.radius_m * LandLooks::scale_of(plant) + shade_overhang_m, material_reach_m - 2.0F);
    const float radius = radius_m / key.texel_m();
    const Tile within = plant.tile - key.corner;
    const glm::vec2 middle = (glm::vec2(within.x, within.z) + 0.5F) / key.texel_m() - 0.5F;
    const float reach = (half_shade_radii + shade_raggedness) * radius;
    const glm::ivec2 from = glm::max(glm::ivec2(middle - reach), 0);
    const glm::ivec2 to = glm::min(glm::ivec2(middle + reach) + 1, size.texels - 1);
    const Tiling noise(ripples());
    for (int row = from.y; row <= to.y; ++row) {
        for (int column = from.x; column <= to.x; ++column) {
            const Colour ragged =
                noise.at((key.corner.x * ground_texels_per_m + (column << key.level)),
                         (key.corner.z * ground_texels_per_m + (row << key.level)));
            const float out = glm::distance(glm::vec2(column, row), middle) / radius +
                              (ragged.r - 128) * (shade_raggedness / 128);
            const std::uint8_t shade = out < full_shade_radii   ? 255
                                       : out < half_shade_radii ? half_shade
                                                                : 0;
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
    const MaterialPainter painter(survey, looks, land.rules(), key, size);
    for (int row = 0; row < survey.steps(); ++row) {
        for (int column = 0; column < survey.steps(); ++column)
            painter.paint({column, row}, page.material);
    }
    if (key.level > coarsest_shaded_level) return;
    LandReader(land).for_each_plant(key.tiles().grown(material_reach_m), [&](const Plant& plant) {
        shade_under(plant, looks, key, size, page);
    });
}

}  // namespace fh::render
