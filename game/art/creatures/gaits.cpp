// How creatures move. The numbers here are the animation.

#include "game/art/creatures/gaits.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include "game/art/people/poses.hpp"

namespace fh::game {
namespace {

using glm::vec3;

enum class Act : std::uint8_t { Idle, Walk, Run, Eat, Sit, Sleep, Fight, Fall };

constexpr int gait_frames = 8;
/// A serpent has this many bends in its length.
constexpr float serpent_waves = 1.5F;

/// How one animal's feet fall.
struct Footfall {
    float stride = 0;
    float planted_share = 0;
    std::array<float, 4> lags{};  ///< Fore left, fore right, hind left, hind right.
    float bounce = 0;
};

/// The whole animal at one instant. Lengths are shares of its size.
struct Carriage {
    vec3 shift{};          ///< Of the trunk, over its feet.
    float pitch_deg = 0;   ///< Nose down.
    float swing_deg = 0;   ///< Of the trunk, from side to side.
    float reach_down = 0;  ///< 1 puts its mouth to the ground.
    float nod_deg = 0;
    float glance_deg = 0;
    float wag_deg = 0;
    float tail_lift_deg = 0;
    float spread = 0;  ///< Of its wings.
    float flap_deg = 0;
    float arms_deg = 0;
    float fore_folded = 0;
    float hind_folded = 0;
    float flown = 0;    ///< Its height off the ground, feet and all.
    float toppled = 0;  ///< 1 is on its side, or on its back if it is wider than it is high.
    float coiled = 0;
    float wave_phase = 0;
    std::optional<Footfall> steps;
};

float swell(float phase) {
    return 0.5F - 0.5F * std::cos(full_turn * phase);
}

float sine(float phase) {
    return std::sin(full_turn * phase);
}

float ramp(float from, float to, float phase) {
    return glm::smoothstep(from, to, phase);
}

Footfall footfall_of(const Traits& traits, const Anatomy& anatomy, bool runs) {
    const float leg = anatomy.leg_length + 0.12F;
    if (traits.plan == BodyPlan::Serpent) return {1 / serpent_waves};
    if (traits.plan == BodyPlan::Fish) return {runs ? 3 : 1.4F};
    if (traits.gait == Gait::Hop)
        return {
            leg * (runs ? 4.4F : 2.4F), 0.25F, {0.125F, 0.125F, 0, 0}, leg * (runs ? 0.9F : 0.45F)};
    if (!runs) return {leg * 1.35F, 0.625F, {0.75F, 0.25F, 0, 0.5F}, 0.015F};
    const bool gallops = traits.plan <= BodyPlan::Pawed && traits.gait != Gait::Sprawl;
    if (gallops) return {leg * 3.3F, 0.375F, {0.5F, 0.375F, 0, 0.875F}, leg * 0.14F};
    return {leg * 2.6F, 0.375F, {0.5F, 0, 0, 0.5F}, 0.03F};
}

Carriage moving(const Traits& traits, const Anatomy& anatomy, bool runs, float phase) {
    Carriage carriage{.wag_deg = 10 * sine(phase), .wave_phase = phase};
    if (traits.plan == BodyPlan::Fish) {
        carriage.swing_deg = -(runs ? 8.0F : 5.0F) * sine(phase + 0.15F);
        carriage.wag_deg = (runs ? 26.0F : 17.0F) * sine(phase);
        carriage.flap_deg = carriage.arms_deg = 20 * sine(phase);
        return carriage;
    }
    if (runs && traits.gait == Gait::Fly) {
        return {.pitch_deg = traits.upright_deg * 0.8F,
                .nod_deg = -traits.upright_deg * 0.8F,
                .tail_lift_deg = 8 * sine(phase),
                .spread = 1,
                .flap_deg = 10 + 42 * sine(phase),
                .fore_folded = -0.7F,
                .hind_folded = -0.7F,
                .flown = 0.8F - 0.07F * sine(phase),
                .wave_phase = phase};
    }
    const Footfall steps = footfall_of(traits, anatomy, runs);
    carriage.steps = steps;
    if (traits.gait == Gait::Hop) {
        const float airborne =
            std::max(0.0F, (phase - steps.planted_share) / (1 - steps.planted_share));
        carriage.flown = steps.bounce * sine(airborne / 2) * (phase < 0.875F ? 1.0F : 0.0F);
        carriage.pitch_deg = -12 * sine(airborne);
    } else if (runs && traits.plan <= BodyPlan::Pawed && traits.gait != Gait::Sprawl) {
        carriage.shift.y = steps.bounce * (swell(phase - 0.45F) - 0.6F);
        carriage.pitch_deg = -8 * sine(phase);
        carriage.reach_down = 0.12F;
        carriage.tail_lift_deg = 22 + 10 * sine(phase);
    } else if (traits.plan != BodyPlan::Serpent) {
        carriage.shift.y = -steps.bounce * swell(2 * phase);
        carriage.nod_deg = 4 * sine(2 * phase);
        carriage.swing_deg =
            (traits.gait == Gait::Sprawl || traits.plan == BodyPlan::Bird ? 6.0F : 1.5F) *
            sine(phase);
        carriage.spread = runs ? 0.45F : 0;
    }
    return carriage;
}

Carriage grazing(const Traits& traits, const Anatomy& anatomy, float phase) {
    Carriage carriage{.reach_down = 1 - 0.1F * swell(phase),
                      .nod_deg = 9 * sine(phase),
                      .wag_deg = 12 * sine(phase)};
    if (traits.plan == BodyPlan::Serpent) return carriage;
    carriage.pitch_deg = (traits.plan == BodyPlan::Bird ? 21.0F : 7.0F) + traits.upright_deg * 0.9F;
    if (traits.plan > BodyPlan::Pawed) return carriage;
    // A short neck is made up for by bowing.
    const vec3 neck = std::ranges::find(anatomy.joints, JointKind::Neck, &Joint::kind)->pivot;
    const float lacking = std::clamp(neck.y - glm::distance(neck, anatomy.snout_tip), 0.0F,
                                     0.4F * anatomy.leg_length);
    carriage.pitch_deg += 45 * lacking;
    carriage.shift.y = -0.5F * lacking;
    return carriage;
}

Carriage carriage_of(const Traits& traits, const Anatomy& anatomy, Act act, float phase) {
    const float lying = -anatomy.leg_length * 0.92F;
    const bool sits_up =
        traits.plan == BodyPlan::Pawed && traits.gait != Gait::Sprawl && traits.upright_deg < 20;
    switch (act) {
        case Act::Idle:
            return {
                .shift = {0, (traits.plan == BodyPlan::Fish ? 0.06F : -0.012F) * swell(phase), 0},
                .nod_deg = -5 * swell(phase),
                .glance_deg = 16 * sine(phase),
                .wag_deg = -14 * sine(phase),
                .flap_deg = 9 * swell(phase),
                .arms_deg = 10 * swell(phase)};
        case Act::Walk:
        case Act::Run:
            return moving(traits, anatomy, act == Act::Run, phase);
        case Act::Eat:
            return grazing(traits, anatomy, phase);
        case Act::Sit:
            if (!sits_up)
                return {.shift = {0, lying, 0},
                        .glance_deg = 8 * swell(phase),
                        .fore_folded = 1,
                        .hind_folded = 1,
                        .coiled = 0.6F};
            return {.shift = {0, lying * 0.35F, 0},
                    .pitch_deg = -glm::degrees(std::asin(std::min(-lying * 1.5F, 0.6F))),
                    .nod_deg = 22,
                    .glance_deg = 8 * swell(phase),
                    .tail_lift_deg = 50,
                    .hind_folded = 1};
        case Act::Sleep:
            return {.shift = {0, lying + 0.012F * swell(phase), 0},
                    .reach_down = traits.plan == BodyPlan::Bird ? 0.25F : 0.85F,
                    .nod_deg = -10,
                    .glance_deg = 34,
                    .wag_deg = 50,
                    .fore_folded = 1,
                    .hind_folded = 1,
                    .coiled = 1};
        case Act::Fight: {
            const float rears = ramp(0, 0.33F, phase) - ramp(0.33F, 0.5F, phase);
            const float strikes = ramp(0.33F, 0.5F, phase) - ramp(0.66F, 1, phase);
            const float lunge = traits.plan == BodyPlan::Serpent ? 0.3F : 1;
            return {.shift = vec3(0, -0.04F * strikes, 0.26F * strikes - 0.1F * rears) * lunge,
                    .pitch_deg = (9 * strikes - 16 * rears) * (lunge < 1 ? 0.0F : 1.0F),
                    .reach_down = 0.45F * strikes - 0.15F * rears,
                    .nod_deg = traits.horns == Horns::None ? -14 * strikes : 18 * strikes,
                    .tail_lift_deg = 20 + 25 * strikes,
                    .spread = 0.5F + 0.5F * rears,
                    .flap_deg = 35 * rears,
                    .arms_deg = 50 * rears};
        }
        case Act::Fall:
            return {.reach_down = 0.25F * phase,
                    .spread = 0.3F * swell(phase),
                    .flown = 0.12F * sine(phase / 2),
                    .toppled = ramp(0.1F, 0.9F, phase)};
    }
    return {};
}

/// Turns about a point.
Bone about(vec3 pivot, Placement turn) {
    turn.at +=
        pivot - Placement{{}, turn.turn_deg, turn.tilt_deg, turn.roll_deg, turn.scale}.move(pivot);
    return bone_of(turn);
}

/// Turns and stretches a joint's boxes to lie between two other points.
Bone spanning(const Joint& joint, vec3 from, vec3 to) {
    const vec3 rest = joint.end - joint.pivot;
    const vec3 across = std::abs(rest.x) > 0.4F * glm::length(rest)
                            ? glm::normalize(vec3(-rest.z, 0, rest.x))
                            : vec3(1, 0, 0);
    Bone posed = bone_towards(from, to, across);
    posed[1] *= glm::distance(from, to) / glm::length(rest);
    const glm::mat3 undone =
        glm::transpose(glm::mat3(bone_towards(joint.pivot, joint.end, across)));
    return carried(posed, Bone(undone[0], undone[1], undone[2], undone * -joint.pivot));
}

vec3 foot_of(const Joint& leg, const Traits& traits, const Anatomy& anatomy,
             const Carriage& carriage, float phase) {
    if (!carriage.steps) {
        // Folded legs point forwards, and those of a flier trail.
        const float folded = leg.rank == 0 ? carriage.fore_folded : carriage.hind_folded;
        const float length = anatomy.leg_length;
        return leg.end + vec3(0.04F * static_cast<float>(leg.side) * folded,
                              std::abs(folded) * (folded < 0 ? 0.7F * length : 0.05F),
                              folded * 0.75F * length);
    }
    const Footfall& steps = *carriage.steps;
    // An insect's feet fall in two sets, each of every other foot.
    const float lag = traits.plan == BodyPlan::Insect && traits.gait != Gait::Hop
                          ? 0.5F * static_cast<float>((leg.rank + (leg.side < 0 ? 1 : 0)) % 2)
                          : steps.lags[2 * std::min(leg.rank, 1) + (leg.side < 0 ? 1 : 0)];
    const float own = std::fmod(phase + 1 - lag, 1.0F);
    const float reach = steps.planted_share * steps.stride / 2;
    const float flown = (own - steps.planted_share) / (1 - steps.planted_share);
    if (flown <= 0) return leg.end + vec3(0, 0, reach - own * steps.stride);
    return leg.end + vec3(0, 0.28F * anatomy.leg_length * sine(flown / 2),
                          reach * (2 * ramp(0, 1, flown) - 1));
}

/// A wave that runs down a serpent as fast as it goes forward, so that it keeps to its own track.
vec3 on_coils(vec3 point, const Carriage& carriage) {
    const float width = 0.075F + 0.07F * carriage.coiled;
    return {width * sine(serpent_waves * (point.z - 0.5F) + carriage.wave_phase), point.y,
            point.z * (0.85F - 0.5F * carriage.coiled)};
}

Bone wing_bone(const Joint& wing, const Traits& traits, const Carriage& carriage) {
    const auto side = static_cast<float>(wing.side);
    const float folded = traits.plan == BodyPlan::Fish ? 0 : 1 - carriage.spread;
    if (traits.plan == BodyPlan::Bird) {
        const Bone lying_flat =
            about(wing.pivot,
                  {.turn_deg = -side * 92 * folded,
                   .tilt_deg = -86 * folded,
                   .roll_deg = -side * carriage.flap_deg * carriage.spread,
                   .scale = glm::mix(vec3(1), vec3(0.72F, 1, 0.82F) / traits.wing_size, folded)});
        return carried(about(wing.pivot, {.tilt_deg = -traits.upright_deg}), lying_flat);
    }
    const bool sweeps_back = traits.wings == Wings::Glassy;
    return about(wing.pivot, {.turn_deg = -side *
                                          (sweeps_back                      ? 52.0F
                                           : traits.wings == Wings::Painted ? 0.0F
                                                                            : 30.0F) *
                                          folded,
                              .roll_deg = -side * (carriage.flap_deg +
                                                   (sweeps_back ? 16.0F : 46.0F) * folded)});
}

/// How far the neck must bend for the mouth to touch the ground.
float grazing_deg(const Joint& neck, const Anatomy& anatomy, const Bone& parent) {
    const vec3 root = carried(parent, neck.pivot);
    const vec3 way = carried(parent, anatomy.snout_tip) - root;
    const float needed = std::acos(
        std::clamp((0.12F * anatomy.head.size.y - root.y) / glm::length(way), -0.85F, 1.0F));
    return std::max(0.0F, glm::degrees(needed - std::atan2(way.z, way.y)));
}

void pose_beast(const Traits& traits, const Anatomy& anatomy, const Carriage& carriage, float phase,
                std::span<Bone> bones) {
    for (std::size_t index = 0; index < anatomy.joints.size(); ++index) {
        const Joint& joint = anatomy.joints[index];
        const Bone parent = index == 0 ? Bone(1) : bones[joint.parent];
        const auto turned = [&](const Placement& turn) {
            return carried(parent, about(joint.pivot, turn));
        };
        switch (joint.kind) {
            case JointKind::Trunk:
                bones[index] = turned({.at = carriage.shift,
                                       .turn_deg = carriage.swing_deg,
                                       .tilt_deg = carriage.pitch_deg});
                break;
            case JointKind::Neck: {
                // A serpent's head looks the way that it goes, however its body winds.
                const Bone base = traits.plan == BodyPlan::Serpent
                                      ? bone_of({.at = carried(parent, joint.pivot) - joint.pivot})
                                      : parent;
                const bool has_neck = joint.pivot != joint.end;
                const float bend =
                    carriage.reach_down * (has_neck ? grazing_deg(joint, anatomy, base) : 8);
                bones[index] = carried(base, about(joint.pivot, {.tilt_deg = bend}));
                break;
            }
            case JointKind::Head: {
                const float stiff = traits.plan == BodyPlan::Fish ? 0.15F : 1;
                bones[index] =
                    turned({.turn_deg = carriage.glance_deg * stiff,
                            .tilt_deg = (carriage.nod_deg - 18 * carriage.reach_down) * stiff});
                break;
            }
            case JointKind::Tail:
                bones[index] = turned(
                    {.turn_deg = carriage.wag_deg,
                     .tilt_deg = traits.plan == BodyPlan::Fish ? 0 : carriage.tail_lift_deg});
                break;
            case JointKind::Wing:
                bones[index] = carried(parent, wing_bone(joint, traits, carriage));
                break;
            case JointKind::Arm:
                bones[index] = turned({.tilt_deg = -carriage.arms_deg});
                break;
            case JointKind::Leg:
                bones[index] = spanning(joint, carried(parent, joint.pivot),
                                        foot_of(joint, traits, anatomy, carriage, phase));
                break;
            case JointKind::Coil:
                bones[index] = carried(parent, spanning(joint, on_coils(joint.pivot, carriage),
                                                        on_coils(joint.end, carriage)));
                break;
        }
    }
    const Bulk& trunk = anatomy.trunk;
    const bool turns_over = traits.plan == BodyPlan::Insect || trunk.size.x > 1.3F * trunk.size.y;
    const float rests_at = (turns_over ? trunk.size.y : trunk.size.x) / 2;
    // A serpent lies flat already, and only its head drops.
    const float toppled = traits.plan == BodyPlan::Serpent ? 0 : carriage.toppled;
    const Bone whole =
        about(trunk.middle,
              {.at = {0, carriage.flown + (rests_at - trunk.middle.y) * toppled * toppled, 0},
               .roll_deg = (turns_over ? 180.0F : 90.0F) * toppled});
    for (Bone& bone : bones.first(anatomy.joints.size())) bone = carried(whole, bone);
}

/// As a person of its height, with longer arms. It needs no bed, and sleeps on its feet.
void pose_golem(const Traits& traits, const Anatomy& anatomy, Clip clip, float phase,
                std::span<Bone> bones) {
    constexpr float unit = 1 / golem_height_m;
    const Pose standing;
    const Pose pose = clip == Clip::Sleep ? Pose{.lean_deg = 9, .nod_deg = 26 + 2 * swell(phase)}
                                          : pose_at(clip, phase);
    const Bone trunk = about(anatomy.joints[0].pivot, {.at = (pose.hips - standing.hips) * unit,
                                                       .turn_deg = pose.twist_deg,
                                                       .tilt_deg = pose.lean_deg,
                                                       .roll_deg = pose.sway_deg});
    for (std::size_t index = 0; index < anatomy.joints.size(); ++index) {
        const Joint& joint = anatomy.joints[index];
        const int side = joint.side > 0 ? 1 : 0;
        const vec3 root = carried(trunk, joint.pivot);
        if (joint.kind == JointKind::Leg) {
            bones[index] =
                spanning(joint, root, joint.end + (pose.feet[side] - standing.feet[side]) * unit);
        } else if (joint.kind == JointKind::Arm) {
            const vec3 hand = joint.end + (pose.hands[side] - standing.hands[side]) *
                                              vec3(1.3F, 1.5F, 1.3F) * unit;
            bones[index] = spanning(
                joint, root,
                root + glm::normalize(hand - root) * glm::distance(joint.pivot, joint.end));
        } else if (joint.kind == JointKind::Head) {
            bones[index] =
                carried(trunk, about(joint.pivot, {.turn_deg = pose.glance_deg,
                                                   .tilt_deg = pose.nod_deg - pose.lean_deg}));
        } else {
            bones[index] = joint.kind == JointKind::Wing
                               ? carried(trunk, wing_bone(joint, traits, {}))
                               : trunk;
        }
    }
    const Bone toppling = bone_of({.at = vec3(0, anatomy.trunk.size.z / 2, 0.45F) * pose.toppled,
                                   .tilt_deg = -90 * pose.toppled});
    for (Bone& bone : bones.first(anatomy.joints.size())) bone = carried(toppling, bone);
}

void set_pace(BakedClip& clip, float seconds, int frames) {
    clip.seconds = seconds;
    clip.frames_per_second = static_cast<float>(frames) / seconds;
}

BakedClip act(std::string name, float seconds, int frames, int cards, bool has_end_cards = false) {
    BakedClip clip{.name = std::move(name), .card_frames = cards, .has_end_cards = has_end_cards};
    set_pace(clip, seconds, frames);
    return clip;
}

}  // namespace

std::vector<BakedClip> clips_for(BodyPlan plan) {
    if (plan == BodyPlan::Golem) {
        std::vector<BakedClip> clips(people_clips().begin(), people_clips().end());
        for (BakedClip& clip : clips) {
            set_pace(clip, clip.seconds, std::min(clip.rows() - 1, clip.stride_m > 0 ? 16 : 8));
            clip.card_frames = clip.name == "idle" ? 1 : std::min(clip.card_frames, 2);
            clip.has_end_cards = clip.name == "idle" || clip.name == "walk";
        }
        return clips;
    }
    std::vector clips{act("idle", 4, 4, 1, true),
                      act("walk", 1, gait_frames, 2, true),
                      act("run", 0.6F, gait_frames, 2),
                      act("eat", 0.9F, 4, 1),
                      act("sit", 5, 2, 1),
                      act("sleep", 3.4F, 2, 1),
                      act("fight", 0.9F, 6, 1),
                      act("fall", 0.7F, 5, 1)};
    clips.back().loops = false;
    return clips;
}

std::vector<BakedClip> clips_for(const Traits& traits, const Anatomy& anatomy) {
    std::vector<BakedClip> clips = clips_for(traits.plan);
    // Legs swing as pendulums do: four times the length takes twice the time.
    const float slowness = std::sqrt(traits.size_m * (anatomy.leg_length + 0.3F) / 0.8F);
    for (int index = 0; index < std::ssize(clips); ++index) {
        BakedClip& clip = clips[index];
        if (traits.plan == BodyPlan::Golem) {
            clip.stride_m *= traits.size_m / golem_height_m;
            set_pace(clip, clip.seconds * slowness, clip.rows() - 1);
        } else if (Act(index) == Act::Walk || Act(index) == Act::Run) {
            clip.stride_m =
                footfall_of(traits, anatomy, Act(index) == Act::Run).stride * traits.size_m;
            set_pace(clip, clip.seconds * slowness, gait_frames);
        }
    }
    return clips;
}

void pose_creature(const Traits& traits, const Anatomy& anatomy, int clip, float phase,
                   std::span<Bone> bones) {
    const int shown = std::max(clip, 0);
    if (traits.plan == BodyPlan::Golem)
        return pose_golem(traits, anatomy, Clip(shown), phase, bones);
    Carriage carriage = carriage_of(traits, anatomy, Act(shown), phase);
    if (traits.plan == BodyPlan::Serpent && Act(shown) == Act::Fall)
        carriage.reach_down = carriage.toppled;
    pose_beast(traits, anatomy, carriage, phase, bones);
}

}  // namespace fh::game
