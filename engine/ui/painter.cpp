#include "engine/ui/painter.hpp"

#include <glm/common.hpp>

namespace fh::ui {
namespace {

/// A piece this near to its skin's own length is stretched whole: its edges change too little to
/// see, and a software rasteriser pays for every triangle.
constexpr float most_stretch = 0.25F;

/// One axis of a skin: two caps, with whole repeats of the middle squeezed to fit between them.
class Slices {
public:
    struct Slice {
        glm::vec2 pixels;
        glm::vec2 texels;
    };

    Slices(glm::vec2 pixels, int first_texel, int texel_count, const Skin& skin, float scale)
        : pixels_(pixels),
          texels_(first_texel, first_texel + texel_count),
          cap_texels_(skin.corner * Skin::texels_per_unit),
          cap_pixels_(
              std::min(std::round(skin.corner * scale), std::floor((pixels.y - pixels.x) / 2))) {
        const float period_pixels =
            (static_cast<float>(texel_count) - 2 * cap_texels_) / Skin::texels_per_unit * scale;
        repeats_ = std::max(1, static_cast<int>(std::round(inner_pixels() / period_pixels)));
        const float own_pixels = static_cast<float>(texel_count) / Skin::texels_per_unit * scale;
        whole_ = !skin.hollow && std::abs((pixels.y - pixels.x) / own_pixels - 1) <= most_stretch;
    }

    [[nodiscard]] int count() const { return whole_ ? 1 : repeats_ + 2; }
    [[nodiscard]] bool is_cap(int index) const { return index == 0 || index > repeats_; }

    [[nodiscard]] Slice operator[](int index) const {
        if (whole_) return {pixels_, texels_};
        if (index == 0) return {{pixels_.x, seam(0)}, {texels_.x, texels_.x + cap_texels_}};
        if (index > repeats_)
            return {{seam(repeats_), pixels_.y}, {texels_.y - cap_texels_, texels_.y}};
        return {{seam(index - 1), seam(index)}, {texels_.x + cap_texels_, texels_.y - cap_texels_}};
    }

private:
    [[nodiscard]] float inner_pixels() const { return pixels_.y - pixels_.x - 2 * cap_pixels_; }
    [[nodiscard]] float seam(int index) const {
        return pixels_.x + cap_pixels_ +
               std::round(inner_pixels() * float(index) / float(repeats_));
    }

    glm::vec2 pixels_;
    glm::vec2 texels_;
    float cap_texels_;
    float cap_pixels_;
    int repeats_ = 1;
    bool whole_ = false;
};

}  // namespace

Rect Painter::snapped(Rect area) const {
    return {glm::round(area.from * scale_), glm::round(area.to * scale_)};
}

Painter Painter::within(Rect area) const {
    Painter inner = *this;
    inner.clip_ = clip_.clipped_to(snapped(area));
    return inner;
}

void Painter::add(CanvasQuad quad) {
    const Rect shown = Rect{quad.from, quad.to}.clipped_to(clip_);
    if (shown.empty() || quad.colour.a == 0) return;
    const glm::vec2 texels_per_pixel = (quad.texel_to - quad.texel_from) / (quad.to - quad.from);
    quad.texel_from += (shown.from - quad.from) * texels_per_pixel;
    quad.texel_to += (shown.to - quad.to) * texels_per_pixel;
    quad.from = shown.from;
    quad.to = shown.to;
    quads_.push_back(quad);
}

void Painter::fill(Rect area, Colour colour) {
    const Rect pixels = snapped(area);
    const glm::vec2 texel(white_.x + 1, white_.y + 1);
    add({pixels.from, pixels.to, texel, texel + 1.0F, colour});
}

void Painter::image(Rect area, const Image& image, Colour tint) {
    if (image.empty()) return;
    const Rect pixels = Rect::at(snapped(area).from, glm::round(area.size() * scale_));
    const PixelRect region = image.region_for(pixels.size().x);
    const glm::vec2 texel(region.x, region.y);
    add({pixels.from, pixels.to, texel, texel + glm::vec2(region.width, region.height), tint});
}

void Painter::skin(Rect area, const Skin& skin, Colour tint) {
    const Rect pixels = snapped(area.inset(glm::vec2(-skin.overhang)));
    if (pixels.empty()) return;
    const PixelRect& region = skin.region;
    const Slices across({pixels.from.x, pixels.to.x}, region.x, region.width, skin, scale_);
    const Slices down({pixels.from.y, pixels.to.y}, region.y, region.height, skin, scale_);
    for (int row = 0; row < down.count(); ++row) {
        for (int column = 0; column < across.count(); ++column) {
            if (skin.hollow && !across.is_cap(column) && !down.is_cap(row)) continue;
            const Slices::Slice x = across[column];
            const Slices::Slice y = down[row];
            add({{x.pixels[0], y.pixels[0]},
                 {x.pixels[1], y.pixels[1]},
                 {x.texels[0], y.texels[0]},
                 {x.texels[1], y.texels[1]},
                 tint});
        }
    }
}

}  // namespace fh::ui
