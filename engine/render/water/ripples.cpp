#include "engine/render/water/ripples.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/noise.hpp"

namespace fh::render {
namespace {

/// Crosses from the noise to a copy of it over the last cell, so that the edges meet.
float tiling_noise(int x, int y, int spacing_bits, std::uint32_t salt) {
    const auto share = [&](int along) {
        return std::max(0.0F, 1 + static_cast<float>(along - ripples_side) / (1 << spacing_bits));
    };
    const auto along_row = [&](int row) {
        const float here = value_noise(x, row, spacing_bits, salt);
        if (share(x) == 0) return here;
        return std::lerp(here, float(value_noise(x - ripples_side, row, spacing_bits, salt)),
                         share(x));
    };
    const float here = along_row(y);
    return (share(y) == 0 ? here : std::lerp(here, along_row(y - ripples_side), share(y))) /
           noise_one;
}

std::uint8_t channel(int x, int y, std::uint32_t salt) {
    // The finer octave runs slantwise, which hides the lattice.
    const float height = 0.75F * tiling_noise(x, y, 3, salt) +
                         0.45F * tiling_noise((x + y) % ripples_side,
                                              (y - x + ripples_side) % ripples_side, 3, salt + 1);
    return static_cast<std::uint8_t>(std::clamp(128 + 127 * height, 0.0F, 255.0F));
}

}  // namespace

const Picture& ripples() {
    static const Picture picture = [] {
        Picture noise = Picture::filled(ripples_side, ripples_side);
        for (int y = 0; y < ripples_side; ++y) {
            for (int x = 0; x < ripples_side; ++x)
                noise.at(x, y) = {channel(x, y, 1), channel(x, y, 3), 0, 255};
        }
        return noise;
    }();
    return picture;
}

Picture wavelets() {
    const auto at = [&noise = ripples()](int x, int y) {
        return noise.at(x & (ripples_side - 1), y & (ripples_side - 1));
    };
    Picture both = Picture::filled(wavelets_side, wavelets_side);
    for (int y = 0; y < wavelets_side; ++y) {
        for (int x = 0; x < wavelets_side; ++x) {
            const Colour fine = at(x, y);
            const Colour broad = mix(at(x / 2, y / 2), at((x + 1) / 2, (y + 1) / 2), 0.5F);
            both.at(x, y) = {fine.r, fine.g, broad.r, broad.g};
        }
    }
    return both;
}

}  // namespace fh::render
