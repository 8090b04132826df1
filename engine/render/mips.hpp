#pragma once

#include <span>

#include "engine/core/colour.hpp"

namespace fh::render {

/// Averages each 2 by 2 block of `from`, whose rows are `width` long, into the start of `to`.
inline void halve(std::span<const Colour> from, int width, std::span<Colour> to) {
    const std::size_t rows = from.size() / width / 2;
    Colour* next = to.data();
    for (std::size_t row = 0; row < rows; ++row) {
        const Colour* upper = &from[2 * row * width];
        const Colour* lower = upper + width;
        for (int x = 0; x < width; x += 2) {
            const auto mean = [&](std::uint8_t Colour::* channel) -> std::uint8_t {
                return (upper[x].*channel + upper[x + 1].*channel + lower[x].*channel +
                        lower[x + 1].*channel + 2) /
                       4;
            };
            *next++ = {mean(&Colour::r), mean(&Colour::g), mean(&Colour::b), mean(&Colour::a)};
        }
    }
}

}  // namespace fh::render
