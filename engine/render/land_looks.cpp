#include "engine/render/land_looks.hpp"

#include <algorithm>

#include "engine/core/random.hpp"
#include "engine/render/mips.hpp"

namespace fh::render {
namespace {

constexpr std::uint8_t tree_sway = 150;
constexpr std::uint8_t bush_sway = 50;
constexpr std::uint8_t tuft_sway = 60;
/// Woods with a tree on this many plots in a thousand hide all of their ground.
constexpr int closed_canopy_per_mille = 280;
constexpr float grain_fading = 0.35F;

Picture halved(const Picture& picture) {
    Picture half = Picture::filled(picture.width / 2, picture.height / 2);
    halve(picture.pixels, picture.width, half.pixels);
    return half;
}

/// Small blocks of the picture, shuffled over a larger one so that no repeat can be seen.
Picture grain_of(const Picture& picture, Colour mean) {
    constexpr int block = 4;
    Picture grain = Picture::filled(ground_texture_side, ground_texture_side);
    for (int y = 0; y < grain.height; ++y) {
        for (int x = 0; x < grain.width; ++x) {
            const std::uint32_t bits = hash_place(x / block, y / block, 0);
            const Colour texel = picture.at((x + bits) & (picture.width - 1),
                                            (y + (bits >> 8)) & (picture.height - 1));
            grain.at(x, y) = mix(texel, mean.with_alpha(texel.a), grain_fading);
        }
    }
    return grain;
}

Colour mean_of(const Picture& picture) {
    std::array<std::size_t, 3> sum{};
    for (const Colour pixel : picture.pixels)
        sum = {sum[0] + pixel.r, sum[1] + pixel.g, sum[2] + pixel.b};
    const auto mean = [&](int channel) {
        return static_cast<std::uint8_t>(sum.at(channel) / picture.pixels.size());
    };
    return {mean(0), mean(1), mean(2), 255};
}

GroundLook look_of_texture(const Picture& texture) {
    FH_ASSERT(texture.width == ground_texture_side && texture.height == ground_texture_side);
    GroundLook look{.levels = {texture, halved(texture)}};
    look.levels[2] = halved(look.levels[1]);
    look.swatch = mean_of(look.levels[2]);
    look.levels[3] = grain_of(look.levels[2], look.swatch);
    return look;
}

std::uint8_t cover_of(const Cover& woods, const TerrainRules& rules) {
    int trees = 0;
    for (const PlantChance& chance : woods.plants)
        trees += rules.plants[chance.kind].form == PlantForm::Tree ? chance.per_mille : 0;
    return std::min(255 * trees / closed_canopy_per_mille, 255);
}

}  // namespace

Result<std::shared_ptr<const LandLooks>> LandLooks::match(const TerrainRules& rules,
                                                          const Artwork& artwork) {
    auto looks = std::make_shared<LandLooks>();
    for (const GroundKind& kind : rules.grounds) {
        const auto art = std::ranges::find(artwork.grounds, kind.name, &GroundArt::name);
        if (art == artwork.grounds.end())
            return fail(ErrorCode::Invalid, "the ground '{}' has no texture", kind.name);
        GroundLook& look = looks->grounds_.emplace_back(look_of_texture(art->texture));
        look.shade = art->shade;
        look.light = art->light;
        look.tufts_per_m2 = art->tufts.empty() ? 0 : art->tufts_per_m2;
        for (const SpriteId tuft : art->tufts) {
            const float height_m = artwork[tuft].region.height / artwork[tuft].pixels_per_m;
            look.tufts.push_back(looks->scattered_.size());
            looks->scattered_.push_back({.likeness = {.card = tuft, .height_m = height_m},
                                         .sway = height_m > 0.3F ? tuft_sway : std::uint8_t{0}});
        }
    }
    for (const PlantKind& kind : rules.plants) {
        const auto art = std::ranges::find(artwork.plants, kind.name, &PlantArt::name);
        if (art == artwork.plants.end())
            return fail(ErrorCode::Invalid, "the plant '{}' has no models", kind.name);
        const std::uint8_t sway =
            std::array{tree_sway, bush_sway, std::uint8_t{0}}.at(static_cast<int>(kind.form));
        looks->plants_.push_back({looks->add(art->wild, sway), looks->add(art->picked, sway),
                                  looks->add(art->felled, 0)});
    }
    looks->canopy_ = look_of_texture(artwork.canopy);
    for (const Biome& biome : rules.biomes)
        looks->canopy_cover_.push_back(cover_of(biome.woods, rules));
    return looks;
}

LandLooks::Variants LandLooks::add(const std::vector<Likeness>& variants, std::uint8_t sway) {
    const Variants added{static_cast<std::uint16_t>(scattered_.size()),
                         static_cast<std::uint16_t>(variants.size())};
    for (const Likeness& likeness : variants) scattered_.push_back({likeness, true, sway});
    return added;
}

std::uint16_t LandLooks::look_of(const Plant& plant) const {
    const Variants variants = plants_[plant.kind][static_cast<int>(plant.state)];
    return variants.first + (plant.variety >> 8) % variants.count;
}

float LandLooks::scale_of(const Plant& plant) {
    constexpr float smallest = 0.78F;
    constexpr float largest = 1.18F;
    return smallest + (largest - smallest) * static_cast<float>(plant.variety & 255) / 255;
}

}  // namespace fh::render
