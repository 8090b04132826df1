// The frame of each body plan. The numbers here are the drawing.

#include "game/art/creatures/anatomy.hpp"

#include <cmath>

#include <glm/trigonometric.hpp>

namespace fh::game {
namespace {

using glm::vec2;
using glm::vec3;

/// A trunk that is raised further than this stands on its hind legs.
constexpr float rearing_deg = 35;

void add_trunk(Anatomy& anatomy, const Bulk& trunk, float rear_share) {
    anatomy.trunk = trunk;
    anatomy.rump = trunk.at(0, 0.55F * rear_share, -0.92F);
    anatomy.add_joint({.pivot = trunk.middle});
    anatomy.blocks.push_back({Hide::Trunk, 0, trunk.at(0, 0, -1), trunk.at(0, 0, 1),
                              vec2(trunk.size) * rear_share, trunk.size, false, false});
}

struct HeadPlace {
    int parent = 0;
    vec3 root{};         ///< Of the neck.
    float length = 0;    ///< Of the neck.
    float lean_deg = 0;  ///< Of the neck, from upright.
    float thickness = 0;
    vec3 size{};
    float front_share = 1;
};

void add_head(Anatomy& anatomy, const HeadPlace& place) {
    const vec3 way{0, std::cos(glm::radians(place.lean_deg)),
                   std::sin(glm::radians(place.lean_deg))};
    const vec3 top = place.root + way * place.length;
    const int neck = anatomy.add_joint({JointKind::Neck, place.parent, place.root, top});
    if (place.thickness > 0) {
        const vec2 section = place.thickness * vec2(1, 1.15F);
        anatomy.blocks.push_back({Hide::Neck, neck, place.root - way * (place.thickness / 2), top,
                                  section, section * 0.85F});
    }
    anatomy.head = {
        top + vec3(0, place.size.y * 0.2F * way.y, place.size.z * (0.08F + 0.3F * way.z)),
        place.size, 0, anatomy.add_joint({JointKind::Head, neck, top})};
    const Bulk& head = anatomy.head;
    anatomy.blocks.push_back({Hide::Head, head.joint, head.at(0, 0, -1), head.at(0, 0, 1),
                              head.size, vec2(head.size) * place.front_share, false, false});
    anatomy.snout_tip = head.at(0, -0.4F, 1);
}

/// Straight down from the hip.
int add_legs(Anatomy& anatomy, vec3 hip, vec2 first, vec2 last, int rank, Hide hide = Hide::Leg) {
    const vec3 foot{hip.x, 0, hip.z};
    const int joint =
        anatomy.add_joints({.kind = JointKind::Leg, .pivot = hip, .end = foot, .rank = rank});
    anatomy.blocks.push_back({hide, joint, hip, foot, first, last, true});
    return joint;
}

/// Out to a knee, and down from there.
void add_splayed_legs(Anatomy& anatomy, vec3 hip, vec3 knee, float spread, float thickness,
                      int rank) {
    const vec3 foot = vec3(knee.x, 0, knee.z) + vec3(knee.x - hip.x, 0, knee.z - hip.z) * spread;
    const int joint =
        anatomy.add_joints({.kind = JointKind::Leg, .pivot = hip, .end = foot, .rank = rank});
    anatomy.blocks.push_back(
        {Hide::Neck, joint, hip, knee, vec2(thickness * 1.15F), vec2(thickness), true});
    anatomy.blocks.push_back({Hide::Leg, joint, knee + vec3(0, thickness / 2, 0), foot,
                              vec2(thickness * 1.1F), vec2(thickness * 0.8F), true, false});
}

/// The trunk's middle is set so that its lowest corner is `clearance` off the ground.
Bulk trunk_over(float clearance, vec3 size, float raised_deg) {
    const float raised = glm::radians(std::abs(raised_deg));
    return {{0, clearance + size.y / 2 * std::cos(raised) + 0.4F * size.z * std::sin(raised), 0},
            size,
            raised_deg};
}

void frame_beast(Anatomy& anatomy, const Traits& traits) {
    const bool hoofed = traits.plan == BodyPlan::Hoofed;
    const float leg = anatomy.leg_length = (hoofed ? 0.48F : 0.32F) * traits.legs;
    const vec3 size{0.45F * traits.girth, (hoofed ? 0.48F : 0.43F) * traits.girth * traits.depth,
                    1};
    const Bulk trunk = trunk_over(leg, size, traits.upright_deg);
    add_trunk(anatomy, trunk, 0.94F);

    const float thick = (hoofed ? 0.135F : 0.15F) * traits.girth;
    const float apart = 1 - 1.1F * thick / size.x;
    for (const int rank : {0, 1}) {
        const vec3 hip = trunk.at(apart, -0.45F, rank == 0 ? 0.74F : -0.72F);
        if (rank == 0 && traits.upright_deg > rearing_deg) {
            const vec3 shoulder = trunk.at(0.8F, -0.6F, 0.5F);
            const vec3 paw = shoulder + vec3(0, -0.2F, 0.24F);
            const int joint =
                anatomy.add_joints({.kind = JointKind::Arm, .pivot = shoulder, .end = paw});
            anatomy.blocks.push_back(
                {Hide::Leg, joint, shoulder, paw, vec2(thick * 0.8F), vec2(thick * 0.7F), true});
        } else if (traits.gait == Gait::Sprawl) {
            add_splayed_legs(anatomy, hip, hip + vec3(0.1F + thick, 0, rank == 0 ? 0.04F : -0.04F),
                             0.15F, thick * 0.85F, rank);
        } else {
            const float haunch = rank == 0 ? 1.1F : traits.gait == Gait::Hop ? 2.6F : 1.55F;
            const vec3 outside = hip + vec3(rank == 0 ? 0 : 0.15F * thick, 0, 0);
            const int joint = add_legs(anatomy, outside, {thick * 1.05F, thick * haunch},
                                       vec2(thick * (hoofed ? 0.8F : 1)), rank);
            if (rank == 0 || traits.gait != Gait::Hop) continue;
            const vec3 heel{outside.x, thick * 0.3F, outside.z};
            anatomy.blocks.push_back({Hide::Shank,
                                      joint,
                                      heel,
                                      heel + vec3(0, 0, 0.34F),
                                      {thick * 1.1F, thick * 0.6F},
                                      {thick * 1.2F, thick * 0.6F},
                                      true});
        }
    }
    const float head = (hoofed ? 0.34F : 0.42F) * traits.head;
    // The longer a neck is, the more upright it is carried.
    const float lean_deg = traits.gait == Gait::Sprawl
                               ? 80 / std::max(traits.neck, 1.0F)
                               : std::max(78 - 34 * traits.neck - traits.upright_deg, 12.0F);
    add_head(anatomy, {.root = trunk.at(0, 0.3F, 0.78F),
                       .length = (hoofed ? 0.32F : 0.2F) * traits.neck,
                       .lean_deg = lean_deg,
                       .thickness = std::min(head * 0.76F, size.x * 0.8F),
                       .size = head * vec3(1,
                                           traits.gait == Gait::Sprawl ? 0.72F
                                           : hoofed                    ? 1
                                                                       : 0.9F,
                                           hoofed ? 1 : 0.88F)});
}

void frame_bird(Anatomy& anatomy, const Traits& traits) {
    const float leg = anatomy.leg_length = 0.3F * traits.legs;
    const vec3 size{0.64F * traits.girth, 0.62F * traits.girth * traits.depth, 1};
    const Bulk trunk = trunk_over(leg - 0.06F, size, traits.upright_deg);
    add_trunk(anatomy, trunk, traits.upright_deg > 50 ? 1.05F : 0.72F);

    const vec3 hip{size.x * 0.24F, leg + size.y * 0.25F, -0.04F};
    const int joint = add_legs(anatomy, hip, vec2(0.085F), vec2(0.07F), 1, Hide::Shank);
    const vec3 heel{hip.x, 0.025F, hip.z - 0.04F};
    anatomy.blocks.push_back(
        {Hide::Shank, joint, heel, heel + vec3(0, 0, 0.26F), {0.08F, 0.05F}, {0.22F, 0.05F}, true});

    const float head = 0.46F * traits.head;
    const float stooped = 1 - std::clamp(traits.upright_deg / 70, 0.0F, 1.0F);
    add_head(anatomy, {.root = trunk.at(0, 0.35F * stooped, 0.7F),
                       .length = 0.32F * traits.neck,
                       .lean_deg = 16 * stooped,
                       .thickness = head * (traits.neck > 1.5F ? 0.56F : 0.8F),
                       .size = head * vec3(0.92F, 0.95F, 0.95F)});
}

void frame_fish(Anatomy& anatomy, const Traits& traits) {
    const vec3 size{0.36F * traits.girth, 0.58F * traits.depth, 0.8F};
    const Bulk trunk = trunk_over(0.3F, size, 0);
    add_trunk(anatomy, trunk, 0.9F);
    add_head(anatomy, {.root = trunk.at(0, 0, 1),
                       .lean_deg = 90,
                       .size = {size.x * 0.99F, size.y * 0.99F, 0.42F * traits.head},
                       .front_share = 0.55F});
    anatomy.snout_tip = anatomy.head.at(0, -0.1F, 1);

    const vec3 waist = trunk.at(0, 0, -0.9F);
    anatomy.rump = waist - vec3(0, 0, 0.46F);
    anatomy.rump_joint = anatomy.add_joint({JointKind::Tail, 0, waist});
    anatomy.blocks.push_back({Hide::Trunk, anatomy.rump_joint, waist,
                              anatomy.rump - vec3(0, 0, 0.04F), vec2(size) * 0.89F,
                              vec2(size) * 0.3F});
    if (traits.wings != Wings::None) return;
    const vec3 fin = trunk.at(0.9F, -0.55F, 0.6F);
    anatomy.blocks.push_back({Hide::Trim,
                              anatomy.add_joints({.kind = JointKind::Arm, .pivot = fin}),
                              fin,
                              fin + vec3(0.24F, -0.12F, -0.14F),
                              {0.14F, 0.03F},
                              {0.22F, 0.02F},
                              true});
}

void frame_serpent(Anatomy& anatomy, const Traits& traits) {
    constexpr int coils = 7;
    constexpr std::array<float, coils + 1> taper{0.85F, 1, 1, 1, 0.92F, 0.76F, 0.55F, 0.2F};
    const vec2 section = 0.07F * traits.girth * vec2(1, 0.9F * traits.depth);
    const auto point = [&](int coil) {
        return vec3(0, section.y * taper[coil] / 2, 0.5F - static_cast<float>(coil) / coils);
    };
    anatomy.add_joint({.pivot = {0, section.y / 2, 0}});
    for (int coil = 0; coil < coils; ++coil) {
        const int joint = anatomy.add_joint(
            {.kind = JointKind::Coil, .pivot = point(coil), .end = point(coil + 1), .rank = coil});
        // Each is a little long and a little narrower than the last, so that bends close cleanly.
        const vec3 lap{0, 0, section.x * 0.22F};
        anatomy.blocks.push_back({Hide::Trunk, joint, point(coil) + lap, point(coil + 1) - lap,
                                  section * taper[coil] * 0.97F, section * taper[coil + 1], false,
                                  coil > 0});
        anatomy.rump_joint = joint;
    }
    anatomy.trunk = {(point(2) + point(3)) / 2.0F, {section, 1.0F / coils}, 0, 3};
    anatomy.rump = point(coils);
    const float head = section.x * 1.45F * traits.head;
    add_head(anatomy, {.parent = 1,
                       .root = point(0),
                       .length = 0.1F * traits.neck,
                       .lean_deg = 14,
                       .thickness = section.x * 0.85F,
                       .size = head * vec3(1, 0.7F, 1.2F),
                       .front_share = 0.82F});
}

void frame_insect(Anatomy& anatomy, const Traits& traits) {
    const float leg = anatomy.leg_length = 0.2F * traits.legs;
    const vec3 size{0.52F * traits.girth, 0.42F * traits.depth, 0.62F};
    Bulk abdomen = trunk_over(leg, size, 0);
    abdomen.middle.z = -0.24F;
    add_trunk(anatomy, abdomen, 0.8F);
    const float high = leg + std::min(size.y / 2, 0.16F);
    const vec3 chest = vec3(0, high, 0.04F) + Placement{.tilt_deg = -traits.upright_deg}.move(
                                                  {0, 0, 0.32F + traits.upright_deg / 200});
    const vec2 thorax{std::min(size.x * 0.7F, 0.34F * traits.head + 0.06F),
                      std::min(size.y * 0.8F, 0.28F)};
    anatomy.blocks.push_back({Hide::Neck, 0, {0, high, 0.04F}, chest, thorax * 0.8F, thorax});

    for (int rank = 0; rank < traits.leg_pairs; ++rank) {
        const float ahead =
            1 - 2.0F * static_cast<float>(rank) / static_cast<float>(traits.leg_pairs - 1);
        const vec3 hip{thorax.x * 0.35F, high - 0.04F,
                       0.04F + 0.045F * static_cast<float>(traits.leg_pairs) * ahead};
        const float out = size.x * 0.4F + 0.1F * traits.legs;
        add_splayed_legs(anatomy, hip, hip + vec3(out, 0.07F * traits.legs, 0.2F * ahead), 0.4F,
                         0.05F, rank);
    }
    add_head(
        anatomy,
        {.root = chest, .lean_deg = 90, .size = 0.34F * traits.head * vec3(1.05F, 0.9F, 0.8F)});
}

void frame_golem(Anatomy& anatomy, const Traits& traits) {
    constexpr float unit = 1 / golem_height_m;
    const vec3 size = unit * vec3(0.84F * traits.girth, 0.76F, 0.52F * traits.girth * traits.depth);
    const Bulk trunk{{0, 0.86F * unit, 0}, size};
    anatomy.trunk = trunk;
    anatomy.rump = trunk.at(0, -0.7F, -0.6F);
    anatomy.leg_length = 0.46F * unit;
    anatomy.add_joint({.pivot = {0, anatomy.leg_length, 0}});
    anatomy.blocks.push_back({Hide::Trunk,
                              0,
                              trunk.at(0, -1.1F, 0),
                              trunk.at(0, 1, 0),
                              vec2(size.x, size.z) * 0.66F,
                              {size.x, size.z},
                              false,
                              false});

    const float thick = 0.23F * unit * traits.girth;
    add_legs(anatomy, {size.x * 0.2F, anatomy.leg_length * 1.1F, 0}, vec2(thick),
             thick * vec2(1.15F, 1.4F), 1);
    const vec3 shoulder = trunk.at(1, 0.68F, 0) + vec3(thick * 0.4F, 0, 0);
    const vec3 hand = shoulder + unit * vec3(0.08F, -0.74F, 0.04F);
    const int arm = anatomy.add_joints({.kind = JointKind::Arm, .pivot = shoulder, .end = hand});
    anatomy.blocks.push_back({Hide::Trunk, arm, shoulder + vec3(0, thick * 0.75F, 0),
                              shoulder - vec3(0, thick * 0.5F, 0), vec2(thick * 1.25F),
                              vec2(thick * 1.4F), true, false});
    anatomy.blocks.push_back(
        {Hide::Leg, arm, shoulder, hand, vec2(thick * 0.8F), vec2(thick * 1.3F), true});

    const float head = 0.4F * unit * traits.head;
    add_head(anatomy, {.root = trunk.at(0, 1, 0.15F),
                       .length = head * 0.2F * traits.neck,
                       .size = head * vec3(1, 0.95F, 0.95F)});
}

}  // namespace

vec3 Bulk::at(float x, float y, float z) const {
    return Placement{.at = middle, .tilt_deg = -raised_deg}.move(vec3(x, y, z) * size / 2.0F);
}

int Anatomy::add_joint(const Joint& joint) {
    joints.push_back(joint);
    return static_cast<int>(joints.size()) - 1;
}

int Anatomy::add_joints(Joint left) {
    left.side = 1;
    const int first = add_joint(left);
    left.side = -1;
    left.pivot.x *= -1;
    left.end.x *= -1;
    add_joint(left);
    return first;
}

Anatomy frame_of(const Traits& traits) {
    constexpr std::array framers{frame_beast,   frame_beast,  frame_bird, frame_fish,
                                 frame_serpent, frame_insect, frame_golem};
    Anatomy anatomy;
    framers.at(static_cast<int>(traits.plan))(anatomy, traits);
    return anatomy;
}

}  // namespace fh::game
