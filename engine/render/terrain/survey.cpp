#include "engine/render/terrain/survey.hpp"

#include <algorithm>
#include <span>

#include <glm/geometric.hpp>

#include "engine/render/slanted_noise.hpp"
#include "engine/render/terrain/rock.hpp"
#include "engine/world/rim.hpp"

namespace fh::render {
namespace {

struct Octave {
    int spacing_bits;
    float strength;
};
/// Broad patches of lighter and darker ground, from a stride across to a hillside.
constexpr std::array<Octave, 4> tone_octaves{{{2, 0.3F}, {4, 0.42F}, {6, 0.36F}, {9, 0.3F}}};
constexpr std::uint32_t tone_salt = 101;
/// Ridges lean to the light tone and gullies to the shade, by their change of slope.
constexpr float tone_per_bend = 7;
constexpr float most_bend_tone = 0.8F;
/// Steep ground is darker, and high ground lighter.
constexpr float slope_tone = -0.25F;
constexpr float height_tone = 0.35F;
constexpr float lightest_height_m = 1800;
/// Slopes are banded along their contours, as if by sheep tracks and terraces.
constexpr std::array<float, 3> contour_intervals_m{3, 17, 90};
constexpr float contour_tone = 0.2F;
constexpr float fullest_contour_slope = 0.3F;
constexpr float facet_tilt = 0.24F;
/// Snow is too pale for the sun to lighten, so its form is all in its shade. Slopes go towards
/// that, and most those that turn aside from the noon sun.
constexpr std::uint8_t least_snow_blue = 225;
constexpr float snow_tone_per_bend = 4;
constexpr float snow_slope_tone = -0.3F;
constexpr float snow_aside_tone = -2;
constexpr float snow_patchiness = 0.5F;

float contours_at(float height_m, float slope, int spacing_m) {
    // A band needs a few samples to itself, or it would be noise.
    constexpr float least_samples = 3;
    const float rise_m = slope * spacing_m;
    float tone = 0;
    for (const float interval_m : contour_intervals_m) {
        if (interval_m <= least_samples * rise_m) continue;
        const float turns = height_m / interval_m;
        const float wave = 4 * std::abs(turns - static_cast<int>(turns) - 0.5F) - 1;
        tone += wave * (1 - least_samples * rise_m / interval_m);
    }
    return tone * contour_tone * std::min(slope / fullest_contour_slope, 1.0F);
}

float relief_tone(const Survey::Sample& here, float bend, int spacing_m) {
    const float slope = glm::length(here.slope);
    return std::clamp(bend * tone_per_bend, -most_bend_tone, most_bend_tone) +
           slope_tone * std::min(slope, 1.0F) +
           height_tone * std::min(here.height_m / lightest_height_m, 1.0F) +
           (here.is_rock ? 0 : contours_at(here.height_m, slope, spacing_m));
}

float snow_tone(const Survey::Sample& here, float bend) {
    return snow_patchiness * here.tone +
           std::clamp(bend * snow_tone_per_bend, -most_bend_tone, most_bend_tone) +
           snow_slope_tone * std::min(glm::length(here.slope), 1.0F) +
           snow_aside_tone * std::min(std::abs(here.slope.x), 0.6F);
}

float tone_at(Tile tile, int spacing_m) {
    float tone = 0;
    for (const auto [bits, strength] : tone_octaves) {
        if (spacing_m < 1 << bits) tone += strength * slanted_noise(tile, bits, tone_salt);
    }
    return tone;
}

}  // namespace

Survey::Survey(PageSize size) : most_steps_(size.texels / 2), steps_(most_steps_) {
    samples_.resize(side() * side());
}

void Survey::take(const Land& land, const LandLooks& looks, NodeKey key, bool with_water) {
    steps_ = std::min(key.side_m, most_steps_);
    spacing_m_ = key.side_m / steps_;
    LandReader reader(land);
    const TerrainRules& rules = land.rules();
    const TileRect bounds = land.bounds();
    auto sample = samples_.begin();
    for (int row = -margin; row <= steps_ + margin; ++row) {
        for (int column = -margin; column <= steps_ + margin; ++column) {
            const Tile tile = key.corner + Tile{column * spacing_m_, row * spacing_m_};
            const Surface surface = surface_or_beyond(reader, bounds, tile);
            const Water water = with_water ? surface.water : Water{};
            *sample++ = {
                .height_m = static_cast<float>(to_metres(surface.height)),
                .tone = surface.height > 0 ? tone_at(tile, spacing_m_) : 0,
                .ground = surface.ground,
                .canopy = surface.wooded ? looks.canopy_cover(surface.biome) : std::uint8_t{0},
                .biome = surface.biome,
                .is_rock = surface.ground == rules.cliff_ground ||
                           surface.ground == rules.biomes[surface.biome].cliff_ground,
                .level_m = static_cast<float>(to_metres(water.level)),
                .top_m = static_cast<float>(to_metres(std::max(surface.height, water.level))),
                .reach = water.reach};
        }
    }
    sink_cliffs();
    find_likeness();
    derive_relief(looks, key);
}

void Survey::sink_cliffs() {
    const int side = this->side();
    const auto is_wet = [](const Sample& sample) { return sample.height_m <= sample.level_m; };
    for (int row = 1; row < side - 1; ++row) {
        for (int index = row * side + 1; index < (row + 1) * side - 1; ++index) {
            Sample& bed = samples_[index];
            if (!is_wet(bed)) continue;
            for (const int step : {-side, -1, 1, side}) {
                const Sample& shore = samples_[index + step];
                if (!shore.is_rock || is_wet(shore)) continue;
                bed.ground = shore.ground;
                bed.is_rock = true;
            }
        }
    }
}

void Survey::find_likeness() {
    const int side = this->side();
    const auto are_alike = [](const Sample& a, const Sample& b) {
        return a.ground == b.ground && a.is_rock == b.is_rock && a.canopy == b.canopy &&
               (a.canopy == 0 || a.biome == b.biome);
    };
    // For each column, how many rows in a run have had four like samples that end there.
    constexpr int block = 4;
    std::vector<int> rows_alike(side);
    for (int row = 0; row < side; ++row) {
        Sample* line = &samples_[row * side];
        int run = 1;
        for (int column = 1; column < side; ++column) {
            run = are_alike(line[column], line[column - 1]) ? run + 1 : 1;
            int& rows = rows_alike[column];
            if (rows > 0 && !are_alike(line[column], line[column - side])) rows = 0;
            rows = run >= block ? rows + 1 : 0;
            if (rows >= block) line[column - 2 * side - 2].is_amid_its_like = true;
        }
    }
}

void Survey::derive_relief(const LandLooks& looks, NodeKey key) {
    const int side = this->side();
    const float per_m = 1.0F / static_cast<float>(spacing_m_);
    const bool has_rock =
        std::ranges::any_of(std::span(samples_).first(side * side), &Sample::is_rock);
    Facets facets(spacing_m_);
    for (int row = 1; row < side - 1; ++row) {
        for (int column = 1; column < side - 1; ++column) {
            const int index = row * side + column;
            Sample& here = samples_[index];
            const float west = samples_[index - 1].height_m;
            const float east = samples_[index + 1].height_m;
            const float north = samples_[index - side].height_m;
            const float south = samples_[index + side].height_m;
            here.gradient = here.slope = glm::vec2(east - west, south - north) * (per_m / 2);
            const float bend = (here.height_m - (west + east + north + south) / 4) * per_m;
            if (looks.ground(here.ground).swatch.b >= least_snow_blue)
                here.tone = snow_tone(here, bend);
            else if (here.height_m > 0)
                here.tone += relief_tone(here, bend, spacing_m_);

            const Tile tile =
                key.corner + Tile{(column - margin) * spacing_m_, (row - margin) * spacing_m_};
            here.bedding_m =
                here.height_m +
                (has_rock && (here.is_rock || !here.is_amid_its_like) ? folding_at(tile) : 0);
            if (!here.is_rock) continue;
            const Facets::Facet facet = facets.at(tile);
            here.gradient += facet.tilt * (facet_tilt * (1 + glm::length(here.slope)));
            here.tone += facet.tone;
        }
    }
}

}  // namespace fh::render
