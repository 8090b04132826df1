#include "game/art/people/body.hpp"

#include <cmath>

#include <glm/geometric.hpp>

#include "engine/art/rig.hpp"
#include "game/art/people/people.hpp"

namespace fh::game {
namespace {

using glm::vec2;
using glm::vec3;

constexpr vec3 neck_on_torso{0, 0.56F, 0};
constexpr vec3 shoulder_on_torso{0.2F, 0.44F, 0};
constexpr vec3 hip_on_torso{0.11F, 0, 0};
constexpr vec3 ankle_on_foot{0, 0.09F, 0};
constexpr Placement sling_on_torso{.at = {0.1F, 0.12F, -0.32F}, .roll_deg = -42};
/// Someone on their back rests this high, and this far forward so that they lie about their place.
constexpr vec3 lying_shift{0, 0.24F, 0.72F};
constexpr float skyward_share = 0.8F;
/// A lifted foot points down by this much for each metre.
constexpr float toe_deg_per_m = 130;

struct Limb {
    std::array<float, 3> radii;  ///< At its root, its joint and its end.
    float length_m = 0;          ///< It stretches to reach further.
    vec3 bends_towards;          ///< On the left side.
};
constexpr Limb arm{{0.095F, 0.088F, 0.075F}, 0.44F, {0.8F, -0.5F, -0.6F}};
constexpr Limb leg{{0.11F, 0.092F, 0.072F}, 0.38F, {0.15F, 0.3F, 1}};

/// Three sides cut the corners off a limb, so it is made thicker.
constexpr float three_sided_girth = 1.35F;
/// A limb has a bone for each of its three rings.
constexpr int limb_bones = 3;
enum Part : std::uint8_t { Still, Trunk, Head, Load, FirstSide };
enum SidePart : std::uint8_t {
    Arm,
    Leg = Arm + limb_bones,
    Hand = Leg + limb_bones,
    Foot,
    SideCount
};

constexpr int bone_on(int side, SidePart part) {
    return FirstSide + side * SideCount + part;
}

void bend(std::span<Bone> rings, const Limb& limb, vec3 root, vec3 end, vec3 mirror) {
    const vec3 way = end - root;
    const vec3 across = glm::normalize(glm::cross(way, limb.bends_towards * mirror));
    const float slack = limb.length_m * limb.length_m - glm::dot(way, way);
    const vec3 joint = (root + end) / 2.0F + glm::normalize(glm::cross(across, way)) *
                                                 (std::sqrt(std::max(slack, 0.0F)) / 2);
    rings[0] = bone_towards(root, joint, across);
    rings[1] = bone_towards(joint, joint + way, across);
    rings[2] = bone_towards(end, end + (end - joint), across);
}

void set_bones(const Pose& pose, std::span<Bone> bones) {
    const Bone trunk = bone_of({.at = pose.hips,
                                .turn_deg = pose.twist_deg,
                                .tilt_deg = pose.lean_deg,
                                .roll_deg = pose.sway_deg});
    bones[Trunk] = trunk;
    bones[Head] = bone_of({.at = carried(trunk, neck_on_torso),
                           .turn_deg = pose.twist_deg + pose.glance_deg,
                           .tilt_deg = pose.nod_deg,
                           .roll_deg = pose.sway_deg});
    bones[Load] = bone_of({.at = {0, pose.hips.y - Pose{}.hips.y, 0}});
    for (int side = 0; side < 2; ++side) {
        const vec3 mirror{side == 0 ? -1 : 1, 1, 1};
        const vec3 foot = pose.feet[side];
        bend(bones.subspan(bone_on(side, Arm)), arm, carried(trunk, shoulder_on_torso * mirror),
             pose.hands[side], mirror);
        bend(bones.subspan(bone_on(side, Leg)), leg, carried(trunk, hip_on_torso * mirror),
             foot + ankle_on_foot, mirror);
        bones[bone_on(side, Hand)] = bone_of({.at = pose.hands[side],
                                              .turn_deg = side == 0 ? pose.tool_turn_deg : 0,
                                              .tilt_deg = side == 0 ? pose.tool_tilt_deg : 0});
        bones[bone_on(side, Foot)] = bone_of({.at = foot, .tilt_deg = toe_deg_per_m * foot.y});
    }
    const Bone toppling =
        bone_of({.at = lying_shift * pose.toppled, .tilt_deg = -90 * pose.toppled});
    for (Bone& bone : bones.subspan(Trunk)) bone = carried(toppling, bone);
}

void add_limb(Rig& rig, const Limb& limb, int first_bone, const Finish& finish, Detail detail) {
    const bool detailed = detail == Detail::Detailed;
    std::vector<vec2> profile;
    for (int ring = 0; ring < limb_bones; ring += detailed ? 1 : 2)
        profile.emplace_back(limb.radii[ring] * (detailed ? 1 : three_sided_girth), ring);
    rig.add(lathe(profile, detailed ? 7 : 3, finish),
            {.dye = int(Dye::Cloth), .only = detail, .outline_m = detailed ? person_outline_m : 0},
            [&](Vertex& vertex) {
                const float ring = std::round(vertex.position.y);
                vertex.position.y = 0;
                return first_bone + static_cast<int>(ring);
            });
}

}  // namespace

FigureModel build_body(const ModelBook& models, const Outfit& plan) {
    Rig rig(plan.outline);
    for (const Detail detail : {Detail::Simple, Detail::Detailed}) {
        for (const auto& [model, dye] :
             {std::pair{plan.torso, Dye::Cloth}, {plan.trim, Dye::Realm}}) {
            Mesh mesh = models.build(model, detail, 0);
            lean_to_sky(mesh, skyward_share);
            rig.add(mesh, {Trunk, int(dye), detail});
        }
        const Mesh hand = models.build(plan.hand, detail, 0);
        const Mesh boot = models.build(plan.boot, detail, 0);
        for (int side = 0; side < 2; ++side) {
            add_limb(rig, arm, bone_on(side, Arm), plan.sleeve, detail);
            add_limb(rig, leg, bone_on(side, Leg), plan.hose, detail);
            rig.add(hand, {bone_on(side, Hand), int(Dye::Skin), detail});
            rig.add(boot, {bone_on(side, Foot), int(Dye::Cloth), detail});
        }
    }
    rig.add_socket("head", Head);
    rig.add_socket("right_hand", bone_on(0, Hand));
    rig.add_socket("left_hand", bone_on(1, Hand));
    rig.add_socket("back", Trunk, sling_on_torso);
    rig.add_socket("arms", Load, {.at = load_place});
    rig.add_socket("ground", Still);
    return rig.bake(people_clips(), person_error_m,
                    [](int clip, float phase, std::span<Bone> bones) {
                        set_bones(clip < 0 ? Pose{} : pose_at(Clip(clip), phase), bones);
                    });
}

}  // namespace fh::game
