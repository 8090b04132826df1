#include "engine/render/sky/cloud_field.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "engine/core/noise.hpp"

namespace fh::render {
namespace {

/// A cloud takes this much more cover to reach its full radius, and then swells far more slowly.
constexpr float growing = 0.2F;
constexpr float swelling = 1.5F;
constexpr float last_appearance = 0.68F;
constexpr float fair_margin = 0.22F;
constexpr float fair_until = 0.5F;
constexpr float raggedness = 0.3F;
constexpr std::uint32_t outline_salt = 301;

/// The inverse of radius_at(), for a share of the full radius.
float cover_to_reach(float share) {
    return share < 1 ? share * growing : growing + (share - 1) / swelling;
}

}  // namespace

float CloudField::Cloud::radius_at(float cover) const {
    const float age = std::max(cover - appears_at, 0.0F);
    return full_radius * (age < growing ? age / growing : 1 + (age - growing) * swelling);
}

CloudField::CloudField() {
    Random random = Random::named(3, "clouds");
    for (int index = 0; index < side * side; ++index) {
        Cloud& cloud = clouds_.emplace_back();
        cloud.in_cell.x = random.uniform(0.05F, 0.95F);
        cloud.in_cell.y = random.uniform(0.05F, 0.95F);
        cloud.appears_at = random.uniform(0, last_appearance);
        cloud.full_radius = std::lerp(0.22F, 0.62F, std::pow(random.uniform(), 1.5F));
        cloud.chance = static_cast<std::uint32_t>(random.next());
        const auto nearest = [](int cell) { return cell < side / 2 ? cell : cell - side; };
        const glm::vec2 middle =
            glm::vec2(nearest(index % side), nearest(index / side)) + cloud.in_cell;
        if (glm::length(middle) < cloud.radius_at(fair_until) + fair_margin)
            cloud.appears_at = std::max(cloud.appears_at, fair_until);
    }
}

std::vector<std::uint8_t> CloudField::map_covers(int texels) const {
    const float per_cell = static_cast<float>(texels) / side;
    std::vector<float> warp(static_cast<std::size_t>(texels) * texels);
    for (int index = 0; index < texels * texels; ++index) {
        const int noise = value_noise(index % texels, index / texels, 2, outline_salt);
        warp[index] = 1 + raggedness * static_cast<float>(noise) / noise_one;
    }
    std::vector<std::uint8_t> covers(warp.size(), 255);
    for (int index = 0; index < side * side; ++index) {
        const Cloud& cloud = clouds_[index];
        const glm::vec2 middle = (glm::vec2(index % side, index / side) + cloud.in_cell) * per_cell;
        const float radius = cloud.full_radius * per_cell;
        const int reach = static_cast<int>(cloud.radius_at(1) * per_cell / (1 - raggedness));
        const glm::ivec2 first = glm::ivec2(middle) - reach;
        for (int y = first.y; y <= first.y + 2 * reach; ++y) {
            for (int x = first.x; x <= first.x + 2 * reach; ++x) {
                const int texel = (y & (texels - 1)) * texels + (x & (texels - 1));
                const float share = glm::distance(glm::vec2(x, y) + 0.5F, middle) / radius;
                const float cover = cloud.appears_at + cover_to_reach(share * warp[texel]);
                covers[texel] =
                    static_cast<std::uint8_t>(std::min<float>(covers[texel], 255 * cover));
            }
        }
    }
    return covers;
}

}  // namespace fh::render
