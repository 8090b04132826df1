#pragma once

#include <cstddef>
#include <vector>

#include "engine/core/colour.hpp"

namespace fh {

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(const Size&, const Size&) = default;
};

/// Pixels, from the top left.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    friend constexpr bool operator==(const PixelRect&, const PixelRect&) = default;
};

/// Row by row, from the top left.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;

    [[nodiscard]] static Picture filled(int width, int height, Colour colour = {}) {
        return {width, height,
                std::vector<Colour>(static_cast<std::size_t>(width) * height, colour)};
    }

    [[nodiscard]] bool contains(int x, int y) const {
        return x >= 0 && y >= 0 && x < width && y < height;
    }
    [[nodiscard]] Colour& at(int x, int y) {
        return pixels[static_cast<std::size_t>(y) * width + x];
    }
    [[nodiscard]] Colour at(int x, int y) const {
        return pixels[static_cast<std::size_t>(y) * width + x];
    }
};

}  // namespace fh
