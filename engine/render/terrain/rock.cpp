#include "engine/render/terrain/rock.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "engine/render/slanted_noise.hpp"

namespace fh::render {
namespace {

constexpr std::uint32_t rock_salt = 101;
constexpr int least_samples_across_facet = 4;
constexpr float crack_width_in_samples = 0.7F;
constexpr float crack_tone = -0.3F;
constexpr float facet_tones = 0.4F;

/// Beds within beds, from the thickest.
constexpr std::array<float, 4> bed_thicknesses_m{83, 21, 5.3F, 1.3F};
/// A bed shows from the first of these thicknesses in texels, and fully from the second.
constexpr float least_bed_texels = 2.5F;
constexpr float clear_bed_texels = 6;
constexpr float block_length_in_beds = 2.7F;
constexpr float bed_tones = 0.4F;
constexpr float block_tones = 0.4F;
constexpr float ledge_tone = 0.8F;
constexpr float undercut_tone = -1.1F;
constexpr float joint_tone = -0.8F;
/// Of a bed's thickness.
constexpr float ledge_share = 0.14F;
constexpr float joint_share = 0.035F;

/// From -0.5 to 0.5.
float centred(std::uint32_t byte) {
    return static_cast<float>(byte & 255) / 255 - 0.5F;
}

/// std::floor is a call on the oldest processors that we build for.
int whole_below(float value) {
    const int whole = static_cast<int>(value);
    return whole - (value < static_cast<float>(whole) ? 1 : 0);
}

/// How much of the span `width` wide round `at` lies between `from` and `to`.
float share_within(float at, float width, float from, float to) {
    return std::max(std::min(at + width / 2, to) - std::max(at - width / 2, from), 0.0F) / width;
}

/// All in thicknesses of the bed.
float bed_tone(FacePlace place, std::uint32_t salt) {
    const int bed = whole_below(place.up);
    const float up = place.up - static_cast<float>(bed);
    const std::uint32_t of_bed = hash_place(bed, 0, salt);
    // Each bed has blocks of its own length, and joints of its own slant.
    const float blocks_per_bed = (1 + centred(of_bed >> 8)) / block_length_in_beds;
    const float along =
        (place.across + up * centred(of_bed >> 16)) * blocks_per_bed + centred(of_bed >> 24);
    const int block = whole_below(along);
    const std::uint32_t of_block = hash_place(bed, block, salt + 1);
    float tone = bed_tones * centred(of_bed) + block_tones * centred(of_block);

    // A ledge runs out at both ends, and lies at a height of its own, or the rock would be masonry.
    const float in_block = along - static_cast<float>(block);
    if ((of_block >> 8 & 3) != 0) {
        const float lip = 0.58F + 0.3F * centred(of_block >> 16) +
                          0.3F * centred(of_block >> 24) * (in_block - 0.5F);
        const float depth = ledge_share * std::min(7 * in_block * (1 - in_block), 1.0F);
        tone += ledge_tone * share_within(up, place.texel_rise, lip, lip + 1.4F * depth) +
                undercut_tone * share_within(up, place.texel_rise, lip - depth, lip);
    }
    if ((of_block >> 10 & 1) != 0)
        tone += joint_tone * share_within(in_block, place.texel_width * blocks_per_bed, 0.1F,
                                          0.1F + joint_share * blocks_per_bed);
    return tone;
}

}  // namespace

Facets::Facet Facets::at(Tile tile) {
    Facet sum;
    for (Neighbourhood& near : scales_) {
        const int side_m = 1 << near.side_bits;
        if (side_m < least_samples_across_facet * spacing_m_) continue;
        const Tile cell{tile.x >> near.side_bits, tile.z >> near.side_bits};
        for (int index = 0; cell != near.cell && index < 9; ++index) {
            const glm::ivec2 step(index % 3 - 1, index / 3 - 1);
            const std::uint32_t bits = hash_place(cell.x + step.x, cell.z + step.y, rock_salt);
            near.bits[index] = bits;
            near.seeds[index] =
                (glm::vec2(step) + glm::vec2(centred(bits), centred(bits >> 8)) + 0.5F) *
                static_cast<float>(side_m);
        }
        near.cell = cell;

        const glm::vec2 within(tile.x & (side_m - 1), tile.z & (side_m - 1));
        float nearest = std::numeric_limits<float>::max();  // These two are squared.
        float second = nearest;
        std::uint32_t owner = 0;
        for (int index = 0; index < 9; ++index) {
            const float away = glm::dot(near.seeds[index] - within, near.seeds[index] - within);
            second = std::min(second, std::max(away, nearest));
            owner = away < nearest ? near.bits[index] : owner;
            nearest = std::min(nearest, away);
        }
        const bool cracked =
            std::sqrt(second) - std::sqrt(nearest) < crack_width_in_samples * spacing_m_;
        sum.tilt += 2.0F * glm::vec2(centred(owner >> 16), centred(owner >> 24));
        sum.tone += facet_tones * centred(owner << 4) + (cracked ? crack_tone : 0);
    }
    return sum;
}

float folding_at(Tile tile) {
    const auto fold = [&](int spacing_bits, float height_m) {
        return height_m * slanted_noise(tile, spacing_bits, rock_salt);
    };
    return fold(9, 60) + fold(6, 6) + fold(3, 0.7F);
}

float strata_tone(FacePlace place) {
    float tone = 0;
    const float texel_m = std::max(place.texel_rise, place.texel_width / 2);
    for (std::uint32_t salt = rock_salt; const float thickness_m : bed_thicknesses_m) {
        const float clarity =
            (thickness_m / texel_m - least_bed_texels) / (clear_bed_texels - least_bed_texels);
        if (clarity <= 0) break;
        const float per_m = 1 / thickness_m;
        tone += std::min(clarity, 1.0F) *
                bed_tone({place.across * per_m, place.up * per_m, place.texel_width * per_m,
                          place.texel_rise * per_m},
                         salt += 2);
    }
    return tone;
}

}  // namespace fh::render
