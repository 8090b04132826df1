#pragma once

#include <cstdint>

#include "engine/core/random.hpp"

namespace fh {

constexpr int noise_bits = 12;
constexpr int noise_one = 1 << noise_bits;

/// Smooth integer noise from -noise_one to noise_one, on a lattice 2^`spacing_bits` apart (at most
/// 2^19). Saved worlds depend on this never changing.
[[nodiscard]] constexpr int value_noise(std::int32_t x, std::int32_t z, int spacing_bits,
                                        std::uint32_t salt) {
    const auto eased = [spacing_bits](std::int32_t along) {
        const int t = ((along & ((1 << spacing_bits) - 1)) << noise_bits) >> spacing_bits;
        return (((t * t) >> noise_bits) * (3 * noise_one - 2 * t)) >> noise_bits;
    };
    const auto corner = [=](int east, int south) {
        const std::uint32_t bits =
            hash_place((x >> spacing_bits) + east, (z >> spacing_bits) + south, salt);
        return static_cast<int>(bits >> (31 - noise_bits)) - noise_one;
    };
    const auto blend = [](int from, int to, int t) {
        return from + (((to - from) * t) >> noise_bits);
    };
    const int across = eased(x);
    return blend(blend(corner(0, 0), corner(1, 0), across),
                 blend(corner(0, 1), corner(1, 1), across), eased(z));
}

}  // namespace fh
