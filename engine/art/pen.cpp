#include "engine/art/pen.hpp"

#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace fh {

Pen::Pen(Picture& picture, TileRect area)
    : picture_(picture),
      area_(area),
      ink_(Picture::filled(picture.width, picture.height, {0, 0, 0, 0})) {}

void Pen::stroke(Point from, Point to, float half_width_m, Colour colour) {
    const glm::vec2 size(picture_.width, picture_.height);
    const auto pixel_of = [&](Point point) {
        const glm::vec2 within(to_metres(point.x) - area_.begin.x,
                               to_metres(point.z) - area_.begin.z);
        return within / glm::vec2(area_.width(), area_.depth()) * size - 0.5F;
    };
    const glm::vec2 start = pixel_of(from);
    const glm::vec2 way = pixel_of(to) - start;
    const float half_width = half_width_m / pixel_m();
    const float reach = std::max(half_width, 0.5F) + 0.5F;
    const glm::ivec2 low = glm::max(glm::ceil(glm::min(start, start + way) - reach), 0.0F);
    const glm::ivec2 high = glm::min(glm::floor(glm::max(start, start + way) + reach), size - 1.0F);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 out = glm::vec2(x, y) - start;
            const float along =
                std::clamp(glm::dot(out, way) / std::max(glm::dot(way, way), 1e-9F), 0.0F, 1.0F);
            const float cover = std::clamp(reach - glm::distance(out, along * way), 0.0F, 1.0F) *
                                std::min(2 * half_width, 1.0F);
            const auto alpha = static_cast<std::uint8_t>(cover * static_cast<float>(colour.a));
            if (alpha > ink_.at(x, y).a) ink_.at(x, y) = colour.with_alpha(alpha);
        }
    }
}

void Pen::lay_ink() {
    for (std::size_t pixel = 0; pixel < ink_.pixels.size(); ++pixel) {
        const Colour ink = std::exchange(ink_.pixels[pixel], {0, 0, 0, 0});
        if (ink.a > 0)
            picture_.pixels[pixel] =
                mix(picture_.pixels[pixel], ink.with_alpha(255), static_cast<float>(ink.a) / 255);
    }
}

}  // namespace fh
