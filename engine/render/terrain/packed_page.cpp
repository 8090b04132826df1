#include "engine/render/terrain/packed_page.hpp"

#include <cmath>
#include <numbers>

#include "engine/core/result.hpp"

namespace fh::render {
namespace {

constexpr int widest_shape = 129;

/// A texel's place in a 2 by 2 dither, in eighths.
constexpr std::array<std::array<int, 2>, 2> dither{{{2, 5}, {6, 3}}};

constexpr std::uint32_t six_bits(std::uint8_t channel) {
    return (channel * 253U + 512) >> 10;
}

/// For sixteen times a shape's byte, which is 128 + 127 times the tilt: its level, in eighths.
using TiltLevels = std::array<std::uint16_t, 16 * 256>;

TiltLevels tilt_levels() {
    TiltLevels levels{};
    for (std::size_t sixteenths = 0; sixteenths < levels.size(); ++sixteenths) {
        const float tilt = (static_cast<float>(sixteenths) / 16 - 128) / 127;
        // The inverse of x + x * |x| in ground.glsl, scaled to reach from -1 to 1.
        const float level = std::copysign(std::sqrt(0.25F + std::abs(tilt)) - 0.5F, tilt) *
                            std::numbers::phi_v<float>;
        levels[sixteenths] = static_cast<std::uint16_t>(std::lrint(8 * (32 + 31 * level)));
    }
    return levels;
}

constexpr std::uint32_t cover_bits(std::uint8_t alpha) {
    return alpha <= bare_rock_alpha ? alpha / bare_rock_alpha : alpha >> 6;
}

}  // namespace

void pack_material(PageSize size, Page& page) {
    static const TiltLevels levels = tilt_levels();
    const auto tilt_bits = [](int sixteenths, int eighths) -> std::uint32_t {
        return (levels[sixteenths] + eighths) >> 3;
    };
    const int side = size.shape_side();
    FH_ASSERT(side <= widest_shape);
    std::array<glm::ivec2, widest_shape> quarters{};
    for (int row = 0; row < size.texels; ++row) {
        // A texel's middle is a quarter of the way from the nearest sample to the next.
        const Colour* nearer = &page.shape[(row + 1) / 2 * side];
        const Colour* further = nearer + (row % 2 == 0 ? side : -side);
        for (int column = 0; column < side; ++column)
            quarters[column] = {3 * nearer[column].r + further[column].r,
                                3 * nearer[column].g + further[column].g};

        const Colour* material = &page.material[row * size.texels];
        for (int column = 0; column < size.texels; column += 2) {
            std::uint32_t* words = &page.packed[size.packed_index(column, row)];
            for (const int east : {0, 1}) {
                const glm::ivec2 tilt =
                    3 * quarters[column / 2 + east] + quarters[column / 2 + 1 - east];
                const Colour texel = material[column + east];
                const int eighths = dither[row % 2][east];
                words[east] = six_bits(texel.r) | six_bits(texel.g) << 6 | six_bits(texel.b) << 12 |
                              tilt_bits(tilt.x, eighths) << 18 | tilt_bits(tilt.y, eighths) << 24 |
                              cover_bits(texel.a) << 30;
            }
        }
    }
}

}  // namespace fh::render
