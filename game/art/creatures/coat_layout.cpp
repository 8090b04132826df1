#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "engine/art/rig.hpp"
#include "game/art/creatures/coat.hpp"

namespace fh::game {
namespace {

using glm::vec2;
using glm::vec3;

/// Eyes need this many texels across a head, whatever its size.
constexpr float head_texels = 11;
constexpr float most_texels_to_a_trunk = 26;
constexpr float coarser = 0.93F;

struct Patch {
    PixelRect* place = nullptr;
    vec2 size{};
    bool is_of_head = false;
};

/// In shelves. False if they do not fit.
bool pack(std::vector<Patch>& patches, float density, float head_density) {
    for (const Patch& patch : patches) {
        const vec2 texels =
            glm::max(glm::round(patch.size * (patch.is_of_head ? head_density : density)), 1.0F);
        *patch.place = {0, 0, static_cast<int>(texels.x), static_cast<int>(texels.y)};
    }
    std::ranges::sort(patches, {}, [](const Patch& patch) {
        return std::pair{-patch.place->height, patch.place};
    });
    PixelRect shelf;
    for (const Patch& patch : patches) {
        PixelRect& place = *patch.place;
        if (shelf.width + place.width > coat_size.width) shelf = {0, shelf.y + shelf.height};
        place.x = shelf.width;
        place.y = shelf.y;
        shelf.width += place.width;
        shelf.height = std::max(shelf.height, place.height);
        if (shelf.width > coat_size.width || shelf.y + shelf.height > coat_size.height)
            return false;
    }
    return true;
}

}  // namespace

std::vector<Facet> facets_of(const Block& block) {
    const vec3 way = glm::normalize(block.to - block.from);
    const bool runs_across = std::abs(way.x) > std::max(std::abs(way.y), std::abs(way.z));
    const Bone frame =
        bone_towards(block.from, block.to, runs_across ? vec3(0, 0, 1) : vec3(1, 0, 0));
    // The upper face is the one that looks up, or else forwards.
    const vec3 upper = frame[2].y + 0.2F * frame[2].z < 0 ? -frame[2] : frame[2];
    const auto corner = [&](int end, float across, float up) {
        const vec2 half = (end == 0 ? block.first : block.last) / 2.0F;
        return (end == 0 ? block.from : block.to) + frame[0] * (across * half.x) +
               upper * (up * half.y);
    };
    std::vector<Facet> facets;
    const auto add = [&](Side side, std::array<vec3, 4> corners, vec3 outwards) {
        const vec3 normal =
            glm::normalize(glm::cross(corners[3] - corners[0], corners[1] - corners[2]));
        facets.push_back({side, corners, glm::dot(normal, outwards) < 0 ? -normal : normal});
    };
    for (const float x : {1.0F, -1.0F})
        add(Side::Flank, {corner(0, x, 1), corner(1, x, 1), corner(0, x, -1), corner(1, x, -1)},
            frame[0] * x);
    for (const float y : {1.0F, -1.0F})
        add(y > 0 ? Side::Upper : Side::Lower,
            {corner(0, -1, y), corner(1, -1, y), corner(0, 1, y), corner(1, 1, y)}, upper * y);
    for (int end = 1; end >= (block.is_rooted ? 1 : 0); --end) {
        add(end == 1 ? Side::Last : Side::First,
            {corner(end, -1, 1), corner(end, 1, 1), corner(end, -1, -1), corner(end, 1, -1)},
            end == 1 ? way : -way);
    }
    return facets;
}

CoatLayout lay_out_coat(const Anatomy& anatomy) {
    CoatLayout layout(anatomy.blocks.size());
    std::vector<Patch> patches;
    for (std::size_t index = 0; index < layout.size(); ++index) {
        const Block& block = anatomy.blocks[index];
        const float length = glm::distance(block.from, block.to);
        const vec2 widest = glm::max(block.first, block.last);
        const std::array<vec2, side_count> sizes{
            {{length, widest.y}, {length, widest.x}, {length, widest.x}, block.last, block.first}};
        const bool is_of_head =
            block.hide == Hide::Head || block.hide == Hide::Snout || block.hide == Hide::Ear;
        for (int side = 0; side < (block.is_rooted ? side_count - 1 : side_count); ++side)
            patches.push_back({&layout[index][side], sizes[side], is_of_head});
    }
    float density = most_texels_to_a_trunk / anatomy.trunk.size.z;
    float head_density = head_texels / std::max(anatomy.head.size.x, anatomy.head.size.y);
    while (!pack(patches, density, std::max(density, head_density))) {
        density *= coarser;
        if (head_density > 3 * density) head_density *= coarser;
    }
    return layout;
}

}  // namespace fh::game
