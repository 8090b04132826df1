// What grows on a trunk. The numbers here are the drawing.

#include "game/art/creatures/sketcher.hpp"

namespace fh::game {
namespace {

using glm::vec2;
using glm::vec3;

/// A serpent's size is its whole length, so what grows on it is measured by its girth.
float unit_of(const Anatomy& anatomy, const Traits& traits) {
    if (traits.plan == BodyPlan::Serpent) return 3.2F * anatomy.trunk.size.x;
    return traits.plan == BodyPlan::Golem ? 0.6F : 1;
}

void add_tail(Anatomy& anatomy, const Traits& traits) {
    if (traits.tail == Tail::None) return;
    const int joint = anatomy.add_joint({JointKind::Tail, anatomy.rump_joint, anatomy.rump});
    Sketcher tail(anatomy, Hide::Tail, joint, anatomy.rump,
                  unit_of(anatomy, traits) * traits.tail_size);
    // A long tail must not go into the ground.
    const float drop = std::min(1.0F, anatomy.rump.y / (0.62F * traits.tail_size));
    switch (traits.tail) {
        case Tail::None:
            break;
        case Tail::Stub:
            tail.grow({0, 0.1F, -0.17F}, 0.13F, 0.1F);
            break;
        case Tail::Tufted:
            tail.grow({0, -0.36F * drop, -0.16F}, 0.055F, 0.045F)
                .in(Hide::Trim)
                .grow({0, -0.16F * drop, -0.03F}, 0.11F, 0.07F);
            break;
        case Tail::Whip:
            tail.grow({0, -0.3F * drop, -0.32F}, 0.085F, 0.075F)
                .grow({0, 0.08F, -0.34F}, 0.073F, 0.06F);
            break;
        case Tail::Raised:
            tail.grow({0, 0.16F, -0.22F}, 0.1F, 0.1F).grow({0, 0.34F, -0.03F}, 0.097F, 0.085F);
            break;
        case Tail::Bushy:
            tail.grow({0, -0.16F * drop, -0.36F}, 0.12F, 0.22F)
                .in(Hide::Trim)
                .grow({0, -0.08F * drop, -0.18F}, 0.215F, 0.08F);
            break;
        case Tail::Plume:
            tail.grow({0, 0.3F, -0.3F}, 0.16F, 0.34F)
                .grow({0, 0.44F, 0.04F}, 0.35F, 0.38F)
                .in(Hide::Trim)
                .grow({0, 0.08F, -0.28F}, 0.34F, 0.18F);
            break;
        case Tail::Hair:
            tail.in(Hide::Trim)
                .grow({0, -0.05F, -0.17F}, 0.09F, 0.13F)
                .grow({0, -0.5F * drop, -0.06F}, 0.15F, 0.1F);
            break;
        case Tail::Paddle:
            tail.in(Hide::Trim)
                .grow({0, traits.plan == BodyPlan::Fish ? 0 : -0.3F * drop, -0.5F}, {0.16F, 0.08F},
                      {traits.plan == BodyPlan::Fish ? 0.8F : 0.36F, 0.05F});
            break;
        case Tail::Tapering: {
            const vec2 root = vec2(anatomy.trunk.size) * 0.58F / traits.tail_size;
            tail.grow({0, -0.26F * drop, -0.5F}, root, root * 0.62F)
                .grow({0, -0.12F * drop, -0.6F}, root * 0.6F, root * 0.12F);
            break;
        }
        case Tail::Fan:
            tail.in(Hide::Wing)
                .grow({0, traits.upright_deg > 50 ? 0 : 0.22F, -0.36F}, {0.3F, 0.14F},
                      {0.44F, 0.05F});
            break;
        case Tail::Train:
            tail.in(Hide::Trim)
                .grow({0, 0.06F, -0.5F}, {0.2F, 0.1F}, {0.26F, 0.06F})
                .grow({0, -0.16F * drop, -0.55F}, {0.25F, 0.055F}, {0.08F, 0.03F});
            break;
        case Tail::Forked:
            tail.in(Hide::Trim)
                .branch({0, 0.3F, -0.32F}, {0.06F, 0.2F}, {0.03F, 0.1F})
                .branch({0, -0.24F, -0.3F}, {0.055F, 0.2F}, {0.03F, 0.1F});
            break;
        case Tail::Sting:
            tail.grow({0, 0.26F, -0.3F}, 0.17F, 0.15F)
                .grow({0, 0.4F, 0.04F}, 0.145F, 0.13F)
                .grow({0, 0.08F, 0.28F}, 0.125F, 0.16F)
                .in(Hide::Horn)
                .grow({0, -0.14F, 0.14F}, 0.1F, 0.02F);
            break;
    }
}

/// They are drawn spread, and their joints fold them.
void add_wings(Anatomy& anatomy, const Traits& traits) {
    if (traits.wings == Wings::None) return;
    const Bulk& trunk = anatomy.trunk;
    vec3 root = trunk.at(0.8F, 0.85F, 0.5F);
    if (traits.plan == BodyPlan::Bird) root = trunk.at(1.08F, 0.2F, 0.72F);
    if (traits.plan == BodyPlan::Fish) root = trunk.at(0.9F, 0, 0.3F);
    if (traits.plan == BodyPlan::Insect) root = trunk.at(0.3F, 0.95F, 1.2F);
    if (traits.plan == BodyPlan::Golem) root = trunk.at(0.4F, 0.6F, -1);
    const int joint =
        anatomy.add_joints({.kind = JointKind::Wing, .parent = trunk.joint, .pivot = root});
    Sketcher wing(anatomy, Hide::Wing, joint, root, unit_of(anatomy, traits) * traits.wing_size,
                  true);
    wing.in_the_open();
    switch (traits.wings) {
        case Wings::Glassy:
            wing.grow({0.75F, 0, 0}, {0.14F, 0.02F}, {0.32F, 0.02F});
            break;
        case Wings::Painted:
            wing.branch({0.85F, 0, 0.26F}, {0.26F, 0.025F}, {0.8F, 0.025F})
                .branch({0.55F, -0.02F, -0.4F}, {0.24F, 0.025F}, {0.56F, 0.025F});
            break;
        case Wings::Leathern:
            wing.grow({0.5F, 0, 0.04F}, {0.36F, 0.04F}, {0.74F, 0.035F})
                .grow({0.7F, 0, 0.1F}, {0.73F, 0.033F}, {0.08F, 0.03F});
            break;
        default:
            wing.grow({0.6F, 0, 0}, {0.44F, 0.09F}, {0.56F, 0.07F})
                .grow({0.6F, 0, -0.04F}, {0.54F, 0.066F}, {0.2F, 0.04F});
    }
}

void add_mane(Anatomy& anatomy) {
    const auto neck = std::ranges::find(anatomy.joints, JointKind::Neck, &Joint::kind);
    const float width = anatomy.head.size.x;
    anatomy.blocks.push_back({Hide::Trim, static_cast<int>(neck - anatomy.joints.begin()),
                              neck->pivot + width * vec3(0, 0.2F, -0.5F),
                              anatomy.head.at(0, 1.15F, -0.75F), width * vec2(0.28F, 0.46F),
                              width * vec2(0.3F, 0.5F)});
}

void add_pincers(Anatomy& anatomy) {
    const vec3 root = anatomy.head.at(0.9F, -0.5F, -0.6F);
    Sketcher(anatomy, Hide::Neck, anatomy.add_joints({.kind = JointKind::Arm, .pivot = root}), root,
             1, true)
        .grow({0.24F, 0.02F, 0.14F}, 0.07F, 0.08F)
        .in(Hide::Trim)
        .branch({-0.03F, -0.02F, 0.32F}, 0.17F, 0.06F)
        .branch({-0.03F, 0.16F, 0.24F}, 0.11F, 0.04F);
}

void add_features(Anatomy& anatomy, const Traits& traits) {
    const Bulk& trunk = anatomy.trunk;
    const bool is_serpent = traits.plan == BodyPlan::Serpent;
    const auto on_back = [&](Hide hide, float z) {
        return Sketcher(anatomy, hide, trunk.joint, trunk.at(0, 0.95F, z), trunk.size.x);
    };
    if (traits.has(Feature::Mane)) add_mane(anatomy);
    if (traits.has(Feature::Pincers)) add_pincers(anatomy);
    if (traits.has(Feature::Hump))
        on_back(Hide::Trunk, traits.neck > 1.5F ? 0 : 0.4F)
            .grow({0, 0.36F, 0}, {0.92F, 1}, {0.56F, 0.55F});
    if (traits.has(Feature::Humps)) {
        for (const float z : {-0.5F, 0.3F})
            on_back(Hide::Trunk, z).grow({0, 0.48F, 0}, {0.75F, 0.7F}, {0.36F, 0.3F});
    }
    if (traits.has(Feature::Fin)) {
        Sketcher(anatomy, Hide::Trim, trunk.joint, trunk.at(0, 0.9F, 0.1F),
                 unit_of(anatomy, traits))
            .grow({0, 0.28F, -0.14F}, {0.05F, 0.46F}, {0.025F, 0.12F});
    }
    if (traits.has(Feature::Udder))
        Sketcher(anatomy, Hide::Flesh, 0, trunk.at(0, -0.95F, -0.3F), trunk.size.x)
            .grow({0, -0.2F, 0}, 0.42F, 0.32F);
    if (traits.has(Feature::Fleece)) {
        const vec2 section = vec2(trunk.size) + 0.14F;
        anatomy.blocks.push_back({Hide::Shell, trunk.joint, trunk.at(0, 0.05F, -1.1F),
                                  trunk.at(0, 0.05F, 1.04F), section, section, false, false});
    }
    if (traits.has(Feature::Shell)) {
        const float length = is_serpent ? 2.2F * trunk.size.x : trunk.size.z * 1.06F;
        const vec2 base{trunk.size.x * 1.22F, length};
        const vec3 top =
            trunk.at(0, 1, 0) + vec3(0, is_serpent ? length * 0.9F : trunk.size.x * 0.3F, 0);
        anatomy.blocks.push_back({Hide::Shell, trunk.joint,
                                  trunk.at(0, is_serpent ? 0.6F : -0.3F, 0), top, base,
                                  base * 0.68F, false, false});
    }
    if (traits.has(Feature::Spines)) {
        for (int spine = 0; spine < 4; ++spine) {
            const float z = 0.62F - 0.46F * static_cast<float>(spine);
            const Joint& coil = anatomy.joints[is_serpent ? 1 + spine : 0];
            const vec3 root = is_serpent
                                  ? (coil.pivot + coil.end) / 2.0F + vec3(0, trunk.size.y * 0.4F, 0)
                                  : trunk.at(0, traits.has(Feature::Fleece) ? 1.3F : 0.92F, z);
            Sketcher(anatomy, Hide::Trim, is_serpent ? 1 + spine : 0, root,
                     is_serpent ? 2.4F * trunk.size.x : 1)
                .grow({0, 0.19F, -0.07F}, {0.09F, 0.2F}, {0.02F, 0.03F});
        }
    }
    if (traits.has(Feature::Crystals)) {
        Sketcher(anatomy, Hide::Horn, trunk.joint, trunk.at(0.72F, 0.9F, -0.3F),
                 trunk.size.x * traits.horn_size, true)
            .branch({0.12F, 0.5F, -0.08F}, 0.2F, 0.05F)
            .branch({0.34F, 0.3F, 0}, 0.16F, 0.04F);
    }
}

}  // namespace

void add_trunk_trimmings(Anatomy& anatomy, const Traits& traits) {
    add_tail(anatomy, traits);
    add_wings(anatomy, traits);
    add_features(anatomy, traits);
}

}  // namespace fh::game
