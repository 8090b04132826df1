#include "game/art/creatures/builder.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "game/art/creatures/gaits.hpp"

namespace fh::game {
namespace {

using glm::vec2;
using glm::vec3;

/// As shares of a creature's head: its outline, and how much of a pixel its small outlines need.
constexpr float outline_share = 0.03F;
constexpr float error_share = 0.09F;
constexpr float skyward_share = 0.5F;
/// Keeps each face's texels off those of its neighbours in the coat.
constexpr float inset_texels = 0.2F;

Anatomy anatomy_of(const Traits& traits) {
    Anatomy anatomy = frame_of(traits);
    add_head_trimmings(anatomy, traits);
    add_trunk_trimmings(anatomy, traits);
    return anatomy;
}

Mesh mesh_of(const Block& block, const std::array<PixelRect, side_count>& patches,
             PixelRect region) {
    Mesh mesh;
    for (const Facet& facet : facets_of(block)) {
        const PixelRect patch = patches[static_cast<int>(facet.side)];
        const auto first = static_cast<std::uint16_t>(mesh.vertices.size());
        for (int corner = 0; corner < 4; ++corner) {
            const vec2 far(corner & 1, corner >> 1);
            mesh.vertices.push_back(
                {facet.corners[corner], facet.normal,
                 vec2(region.x + patch.x, region.y + patch.y) + inset_texels +
                     far * (vec2(patch.width, patch.height) - 2 * inset_texels)});
        }
        const auto& [a, b, c, d] = facet.corners;
        const bool turns_out = glm::dot(glm::cross(d - a, b - c), facet.normal) > 0;
        for (const int corner :
             turns_out ? std::array{0, 2, 3, 0, 3, 1} : std::array{0, 3, 2, 0, 1, 3})
            mesh.indices.push_back(static_cast<std::uint16_t>(first + corner));
    }
    return mesh;
}

/// Small parts are outlined only close up.
bool is_large(const Block& block) {
    return block.hide == Hide::Trunk || block.hide == Hide::Head || block.hide == Hide::Shell ||
           block.hide == Hide::Snout || (block.hide == Hide::Neck && !block.is_paired);
}

}  // namespace

FigureModel build_creature(const Traits& traits, std::uint32_t seed, const Finish& outline,
                           PixelRect region, Picture& coat) {
    const Anatomy anatomy = anatomy_of(traits);
    const CoatLayout layout = lay_out_coat(anatomy);
    coat = paint_coat(traits, anatomy, layout, seed);

    const float head = anatomy.head.size.x;
    Rig rig(outline);
    for (std::size_t index = 0; index < layout.size(); ++index) {
        const Block& block = anatomy.blocks[index];
        const Mesh left = mesh_of(block, layout[index], region);
        for (int side = 0; side < (block.is_paired ? 2 : 1); ++side) {
            Mesh mesh;
            append(mesh, left, {.scale = {1 - 2 * side, 1, 1}});
            const int bone = block.joint + (anatomy.joints[block.joint].side != 0 ? side : 0);

            rig.add(outline_of(welded(mesh), outline_share * head, outline),
                    {.bone = bone,
                     .only = is_large(block) ? std::nullopt : std::optional(Detail::Detailed)});
            lean_to_sky(mesh, skyward_share);
            rig.add(mesh, {.bone = bone});
        }
    }
    rig.add_socket("head", anatomy.head.joint, {.at = anatomy.head.at(0, 1, 0)});
    rig.add_socket("mouth", anatomy.head.joint, {.at = anatomy.snout_tip});
    rig.add_socket("back", anatomy.trunk.joint, {.at = anatomy.trunk.at(0, 1, 0)});

    const Bone sized = bone_of({.scale = vec3(traits.size_m)});
    return rig.bake(clips_for(traits, anatomy), error_share * head * traits.size_m,
                    [&](int clip, float phase, std::span<Bone> bones) {
                        // A joint with nothing on it may have no bone in the rig.
                        std::vector<Bone> posed(anatomy.joints.size());
                        pose_creature(traits, anatomy, clip, phase, posed);
                        for (std::size_t bone = 0; bone < bones.size(); ++bone)
                            bones[bone] = carried(sized, posed[bone]);
                    });
}

}  // namespace fh::game
