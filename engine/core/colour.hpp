#pragma once

#include <cstdint>

namespace fh {

/// As shown on the screen (sRGB); alpha is not premultiplied.
struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    [[nodiscard]] constexpr Colour with_alpha(std::uint8_t alpha) const { return {r, g, b, alpha}; }
    friend constexpr bool operator==(const Colour&, const Colour&) = default;
};

/// An opaque colour from 0xRRGGBB.
[[nodiscard]] constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), 255};
}

/// Multiplying by this changes nothing.
constexpr Colour no_tint = rgb(0xffffff);

[[nodiscard]] constexpr Colour mix(Colour from, Colour to, float share) {
    const int weight = static_cast<int>(share * 256);
    const auto channel = [weight](int start, int end) {
        return static_cast<std::uint8_t>(start + (((end - start) * weight + 128) >> 8));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
            channel(from.a, to.a)};
}

}  // namespace fh
