#include "engine/render/terrain/survey.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "engine/core/noise.hpp"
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
constexpr std::array<int, 3> facet_side_bits{3, 5, 7};
constexpr float facet_tilt = 0.27F;

/// One flat face of broken rock: a cell of a jittered grid.
struct Facet {
    glm::vec2 tilt{};
    float tone = 0;
};

Facet facet_at(Tile tile, int side_bits, int spacing_m) {
    const float side_m = static_cast<float>(1 << side_bits);
    const Tile cell{tile.x >> side_bits, tile.z >> side_bits};
    const glm::vec2 within(tile.x - cell.x * side_m, tile.z - cell.z * side_m);
    const auto fractions = [](std::uint32_t bits) {
        return glm::vec2(bits & 255, bits >> 8 & 255) / 255.0F;
    };
    float nearest_m = 4 * side_m;
    float second_m = nearest_m;
    std::uint32_t owner = 0;
    TileRect{{-1, -1}, {2, 2}}.for_each([&](Tile step) {
        const std::uint32_t bits = hash_place(cell.x + step.x, cell.z + step.z, tone_salt);
        const float away_m =
            glm::distance(within, (glm::vec2(step.x, step.z) + fractions(bits)) * side_m);
        second_m = std::min(second_m, std::max(away_m, nearest_m));
        if (away_m < nearest_m) owner = bits;
        nearest_m = std::min(nearest_m, away_m);
    });
    const bool cracked = second_m - nearest_m < 0.7F * spacing_m;
    return {fractions(owner >> 16) * 2.0F - 1.0F, (owner & 15) / 25.0F - (cracked ? 0.6F : 0.25F)};
}

/// Breaks a cliff into faces within faces, which the light then picks out.
void shatter(Survey::Sample& sample, Tile tile, int spacing_m) {
    const float strength = facet_tilt * (1 + glm::length(sample.gradient));
    for (const int side_bits : facet_side_bits) {
        if (const int samples_across = (1 << side_bits) / spacing_m; samples_across < 4) continue;
        const Facet facet = facet_at(tile, side_bits, spacing_m);
        sample.gradient += facet.tilt * strength;
        sample.tone += facet.tone;
    }
}

float tone_at(Tile tile, int spacing_m) {
    float tone = 0;
    for (const auto [bits, strength] : tone_octaves) {
        if (spacing_m >= 1 << bits) continue;
        // Slantwise, or the patches would line up with the tiles.
        tone += strength *
                value_noise(tile.x + tile.z / 2, tile.z - tile.x / 2, bits, tone_salt + bits);
    }
    return tone / noise_one;
}

}  // namespace

Survey::Survey(PageSize size) : most_steps_(size.texels / 2), steps_(most_steps_) {
    samples_.resize(side() * side());
}

void Survey::take(const Land& land, const LandLooks& looks, NodeKey key, bool with_water) {
    steps_ = std::min(key.side_m, most_steps_);
    spacing_m_ = key.side_m / steps_;
    LandReader reader(land);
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
                .level_m = static_cast<float>(to_metres(water.level)),
                .top_m = static_cast<float>(to_metres(std::max(surface.height, water.level))),
                .reach = water.reach};
        }
    }
    derive_relief(key, land.rules().cliff_ground);
}

void Survey::derive_relief(NodeKey key, GroundId rock) {
    const int side = this->side();
    const float per_m = 1.0F / static_cast<float>(spacing_m_);
    for (int row = 1; row < side - 1; ++row) {
        for (int column = 1; column < side - 1; ++column) {
            const int index = row * side + column;
            Sample& here = samples_[index];
            const float west = samples_[index - 1].height_m;
            const float east = samples_[index + 1].height_m;
            const float north = samples_[index - side].height_m;
            const float south = samples_[index + side].height_m;
            here.gradient = glm::vec2(east - west, south - north) * (per_m / 2);
            const float bend = (here.height_m - (west + east + north + south) / 4) * per_m;
            here.tone += std::clamp(bend * tone_per_bend, -0.8F, 0.8F);
            const Tile within{(column - margin) * spacing_m_, (row - margin) * spacing_m_};
            if (here.ground == rock) shatter(here, key.corner + within, spacing_m_);
        }
    }
}

}  // namespace fh::render
