#include "engine/ui/image.hpp"

#include <algorithm>

namespace fh::ui {
namespace {

constexpr int smallest_side = 12;
constexpr std::size_t most_levels = 4;

/// Colours are weighed by their alpha, so that hidden ones do not show at the edges.
Picture halved(const Picture& picture) {
    Picture half = Picture::filled(picture.width / 2, picture.height / 2);
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            int red = 0;
            int green = 0;
            int blue = 0;
            int weights = 0;
            int alpha = 0;
            for (int corner = 0; corner < 4; ++corner) {
                const Colour colour = picture.at(2 * x + corner % 2, 2 * y + corner / 2);
                const int weight = colour.a + 1;
                red += colour.r * weight;
                green += colour.g * weight;
                blue += colour.b * weight;
                weights += weight;
                alpha += colour.a;
            }
            half.at(x, y) = {std::uint8_t(red / weights), std::uint8_t(green / weights),
                             std::uint8_t(blue / weights), std::uint8_t(alpha / 4)};
        }
    }
    return half;
}

}  // namespace

void Image::paint(Atlas& atlas, const Picture& picture) {
    if (!empty() && (levels_[0].width != picture.width || levels_[0].height != picture.height))
        levels_.clear();
    Picture level = picture;
    for (std::size_t i = 0; i < most_levels; ++i) {
        if (i < levels_.size()) {
            atlas.repaint(levels_[i], level);
        } else {
            const auto region = atlas.add(level);
            if (!region) break;
            levels_.push_back(*region);
        }
        if (std::min(level.width, level.height) < 2 * smallest_side) break;
        level = halved(level);
    }
}

PixelRect Image::region_for(float width_pixels) const {
    PixelRect best = levels_.front();
    for (const PixelRect& level : levels_) {
        if (static_cast<float>(level.width) >= width_pixels) best = level;
    }
    return best;
}

}  // namespace fh::ui
