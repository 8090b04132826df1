#pragma once

#include "engine/core/noise.hpp"
#include "engine/world/tile.hpp"

namespace fh::render {

/// From -1 to 1, in patches about 2^`spacing_bits` metres across that do not line up with the
/// tiles.
[[nodiscard]] inline float slanted_noise(Tile tile, int spacing_bits, std::uint32_t salt) {
    const int noise =
        value_noise(tile.x + tile.z / 2, tile.z - tile.x / 2, spacing_bits, salt + spacing_bits);
    return static_cast<float>(noise) / noise_one;
}

}  // namespace fh::render
