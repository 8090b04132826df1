#include "engine/render/terrain/survey.hpp"

#include <algorithm>

#include "engine/core/noise.hpp"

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

void Survey::take(const Land& land, const LandLooks& looks, NodeKey key) {
    steps_ = std::min(key.side_m, most_steps_);
    spacing_m_ = key.side_m / steps_;
    LandReader reader(land);
    auto sample = samples_.begin();
    for (int row = -margin; row <= steps_ + margin; ++row) {
        for (int column = -margin; column <= steps_ + margin; ++column) {
            const Tile tile = key.corner + Tile{column * spacing_m_, row * spacing_m_};
            const Surface surface = reader.surface(tile);
            *sample++ = {
                .height_m = static_cast<float>(to_metres(surface.height)),
                .tone = surface.height > 0 ? tone_at(tile, spacing_m_) : 0,
                .ground = surface.ground,
                .canopy = surface.wooded ? looks.canopy_cover(surface.biome) : std::uint8_t{0}};
        }
    }
    derive_relief();
}

void Survey::derive_relief() {
    const int side = this->side();
    const float per_m = 1.0F / static_cast<float>(spacing_m_);
    for (int row = 1; row < side - 1; ++row) {
        for (int index = row * side + 1; index < (row + 1) * side - 1; ++index) {
            Sample& here = samples_[index];
            const float west = samples_[index - 1].height_m;
            const float east = samples_[index + 1].height_m;
            const float north = samples_[index - side].height_m;
            const float south = samples_[index + side].height_m;
            here.gradient = glm::vec2(east - west, south - north) * (per_m / 2);
            const float bend = (here.height_m - (west + east + north + south) / 4) * per_m;
            here.tone += std::clamp(bend * tone_per_bend, -0.8F, 0.8F);
        }
    }
}

}  // namespace fh::render
