#include "engine/render/atlas_texture.hpp"

#include <algorithm>

#include "engine/render/mips.hpp"

namespace fh::render {
namespace {

constexpr int band_rows = 64;

/// Blue comes first, as the image has it.
Colour premultiplied(Colour colour) {
    const auto scaled = [&](int channel) -> std::uint8_t { return channel * colour.a / 255; };
    return {scaled(colour.b), scaled(colour.g), scaled(colour.r), colour.a};
}

}  // namespace

AtlasTexture::AtlasTexture(gpu::Device& device, std::string name, Size size, int mips)
    : device_(device),
      image_(device.make_image(
          {.name = std::move(name), .size = size, .format = gpu::Format::Bgra8, .mips = mips})),
      mips_(mips),
      band_(2 * band_rows * size.width) {}

void AtlasTexture::follow(const Atlas& atlas) {
    if (atlas.revision() == revision_) return;
    const Picture& picture = atlas.picture();
    FH_ASSERT((Size{picture.width, picture.height} == gpu::description_of(image_).size));
    const PixelRect area = atlas.changed_since(std::exchange(revision_, atlas.revision()));
    for (int row = 0; row < area.height; row += band_rows)
        send(picture, {area.x, area.y + row, area.width, std::min(band_rows, area.height - row)});
}

void AtlasTexture::send(const Picture& picture, PixelRect band) {
    std::span<Colour> level(band_.data(), band.width * band.height);
    for (int row = 0; row < band.height; ++row) {
        std::copy_n(&picture.pixels[(band.y + row) * picture.width + band.x], band.width,
                    &level[row * band.width]);
    }
    std::ranges::transform(level, level.begin(), premultiplied);
    for (int mip = 1; mip < mips_; ++mip) {
        const std::span<Colour> next(level.data() + level.size(), level.size() / 4);
        halve(level, band.width >> (mip - 1), next);
        level = next;
    }
    device_.upload(image_, band, 0,
                   std::as_bytes(std::span(band_.data(), level.data() + level.size())));
}

}  // namespace fh::render
