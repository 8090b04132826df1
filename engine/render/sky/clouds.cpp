#include "engine/render/sky/clouds.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/random.hpp"

namespace fh::render {
namespace {

constexpr Size panorama{2048, 320};
constexpr float edge_texels = 3;
constexpr float puff_flatness = 1.35F;
constexpr float belly = 0.15F;

/// Clouds at about one distance: the far ones are low, small and many.
struct Bank {
    int clouds;
    float lowest, highest;  // Their bases, in texels above the horizon.
    float half_width;
};
constexpr std::array<Bank, 4> banks{
    {{22, 6, 20, 34}, {13, 24, 56, 50}, {8, 56, 86, 70}, {5, 175, 215, 104}}};

struct Cloud {
    float x, base, half_width, height;
};

std::uint8_t level(float share) {
    return static_cast<std::uint8_t>(255 * std::clamp(share, 0.0F, 1.0F));
}

/// A ball lit from above, flattened at the cloud's base, in front of what is already there.
void paint_puff(Picture& picture, const Cloud& cloud, float x, float y, float radius) {
    const int reach = static_cast<int>(radius * puff_flatness + edge_texels);
    for (int row = static_cast<int>(y) - reach; row <= y + reach; ++row) {
        if (row < 0 || row >= panorama.height) continue;
        const float above_base = row - cloud.base;
        for (int column = static_cast<int>(x) - reach; column <= x + reach; ++column) {
            const float across = (column - x) / puff_flatness;
            const float up = row - y;
            // The underside is the same ball, squashed.
            const float down = up < 0 ? up * radius / (y - cloud.base + belly * radius) : up;
            const float inside =
                radius - std::sqrt(across * across + std::max(up * up, down * down));
            if (inside < -edge_texels) continue;
            Colour& texel = picture.at(column & (panorama.width - 1), panorama.height - 1 - row);
            const float lit =
                0.22F + 0.85F * above_base / cloud.height + (0.26F * up - 0.12F * across) / radius;
            const std::uint8_t cover = level(0.5F + inside / (2 * edge_texels));
            if (inside > 0 || cover > texel.a) texel.r = level(lit);
            texel.a = std::max(texel.a, cover);
        }
    }
}

/// A heap of puffs, from its crown down, so that the lower ones stand in front.
void paint_cloud(Picture& picture, const Cloud& cloud, Random& random) {
    constexpr int puffs = 34;
    const float lean = random.uniform(-0.35F, 0.35F);
    for (int puff = 0; puff < puffs; ++puff) {
        const float rise = std::pow(1 - (puff + 1.0F) / puffs, 1.7F);
        const float aside = random.uniform(-1, 1);
        const float radius =
            cloud.height * random.uniform(0.2F, 0.36F) * (1 - 0.6F * aside * aside * (1 - rise));
        paint_puff(picture, cloud,
                   cloud.x + cloud.half_width * (aside * (1 - 0.8F * rise) + lean * rise),
                   cloud.base + radius * 0.35F + rise * cloud.height * 0.66F, radius);
    }
}

}  // namespace

Picture paint_clouds() {
    Picture picture = Picture::filled(panorama.width, panorama.height);
    Random random = Random::named(3, "clouds");
    for (const Bank& bank : banks) {
        for (int index = 0; index < bank.clouds; ++index) {
            const float half_width = bank.half_width * random.uniform(0.45F, 1.2F);
            paint_cloud(picture,
                        {.x = (index + random.uniform(0, 0.8F)) * panorama.width / bank.clouds,
                         .base = random.uniform(bank.lowest, bank.highest),
                         .half_width = half_width,
                         .height = half_width * random.uniform(0.42F, 0.7F)},
                        random);
        }
    }
    return picture;
}

}  // namespace fh::render
