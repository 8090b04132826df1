#include "engine/render/land_looks.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include "engine/core/random.hpp"
#include "engine/render/mips.hpp"

namespace fh::render {
namespace {

/// Lower tufts are pebbles and rosettes, which do not sway.
constexpr float least_swaying_tuft_m = 0.3F;
constexpr float tuft_suppleness = 0.7F;
/// Only this much of a card's height shows in a wood; the rest is trunk and shade.
constexpr float crown_share = 0.55F;
/// The shade between crowns is cool.
constexpr glm::vec3 canopy_shade{0.91F, 0.98F, 1.04F};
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

/// The mean colour of a tree's crown, multiplied by the square metres that one covers, which is
/// the fourth part.
glm::vec4 crown_of(const std::vector<Likeness>& variants, const Artwork& artwork) {
    glm::vec4 sum(0);
    for (const Likeness& variant : variants) {
        const Sprite& card = artwork[variant.card];
        const float texel_m2 = 1 / (card.pixels_per_m * card.pixels_per_m);
        for (int y = 0; y < card.region.height * crown_share; ++y) {
            for (int x = 0; x < card.region.width; ++x) {
                const Colour texel =
                    artwork.atlas.picture().at(card.region.x + x, card.region.y + y);
                if (texel.a >= 128) sum += glm::vec4(texel.r, texel.g, texel.b, 1) * texel_m2;
            }
        }
    }
    return sum / static_cast<float>(variants.size());
}

/// `crowns` is by kind of plant, and 0 for all but trees.
glm::vec3 tint_of(const Cover& woods, const std::vector<glm::vec4>& crowns, Colour canopy) {
    glm::vec4 sum(0);
    for (const PlantChance& chance : woods.plants)
        sum += crowns[chance.kind] * static_cast<float>(chance.per_mille);
    if (sum.w == 0) return glm::vec3(1);
    return glm::vec3(sum) * (canopy_shade / sum.w) /
           glm::max(glm::vec3(canopy.r, canopy.g, canopy.b), 1.0F);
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
            looks->scattered_.push_back(
                {.likeness = {.card = tuft, .height_m = height_m},
                 .suppleness = height_m > least_swaying_tuft_m ? tuft_suppleness : 0});
        }
    }
    std::vector<glm::vec4> crowns;
    for (const PlantKind& kind : rules.plants) {
        const auto art = std::ranges::find(artwork.plants, kind.name, &PlantArt::name);
        if (art == artwork.plants.end())
            return fail(ErrorCode::Invalid, "the plant '{}' has no models", kind.name);
        const float suppleness = kind.form == PlantForm::Rock ? 0 : 1 - art->stiffness;
        crowns.push_back(kind.form == PlantForm::Tree ? crown_of(art->wild, artwork)
                                                      : glm::vec4(0));
        looks->plants_.push_back({looks->add(art->wild, suppleness),
                                  looks->add(art->picked, suppleness), looks->add(art->felled, 0)});
    }
    looks->canopy_ = look_of_texture(artwork.canopy);
    for (const Biome& biome : rules.biomes) {
        looks->canopy_cover_.push_back(cover_of(biome.woods, rules));
        looks->canopy_tints_.push_back(tint_of(biome.woods, crowns, looks->canopy_.swatch));
    }
    for (const LandmarkArt& art : artwork.landmarks) {
        Mesh& mesh = looks->landmarks_[art.name] = artwork[art.likeness.simple];
        for (Vertex& vertex : mesh.vertices) vertex.position *= art.scale;
    }
    return looks;
}

const Mesh* LandLooks::landmark(const std::string& name) const {
    const auto found = landmarks_.find(name);
    return found == landmarks_.end() ? nullptr : &found->second;
}

LandLooks::Variants LandLooks::add(const std::vector<Likeness>& variants, float suppleness) {
    const Variants added{static_cast<std::uint16_t>(scattered_.size()),
                         static_cast<std::uint16_t>(variants.size())};
    for (const Likeness& likeness : variants) scattered_.push_back({likeness, true, suppleness});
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
