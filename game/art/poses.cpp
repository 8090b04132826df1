#include "game/art/poses.hpp"

#include <cmath>

#include "engine/art/shapes.hpp"

namespace fh::game {
namespace {

using glm::vec3;

/// People trot: each foot is down for this share of a stride.
constexpr float planted_share = 0.36F;
constexpr float step_height_m = 0.2F;
constexpr float bounce_m = 0.07F;

constexpr std::array<vec3, 2> cradling_hands{{{-0.3F, 0.66F, 0.4F}, {0.3F, 0.66F, 0.4F}}};
constexpr std::array<vec3, 2> braced_feet{{{-0.19F, 0, -0.13F}, {0.18F, 0, 0.16F}}};

float eased(float share) {
    return share * share * (3 - 2 * share);
}

float wave(float phase) {
    return 0.5F - 0.5F * std::cos(full_turn * phase);
}

Pose blended(const Pose& from, const Pose& to, float share) {
    const auto between = [share](auto start, auto end) { return start + (end - start) * share; };
    return {between(from.hips, to.hips),
            between(from.lean_deg, to.lean_deg),
            between(from.twist_deg, to.twist_deg),
            {between(from.hands[0], to.hands[0]), between(from.hands[1], to.hands[1])},
            {between(from.feet[0], to.feet[0]), between(from.feet[1], to.feet[1])},
            between(from.tool_tilt_deg, to.tool_tilt_deg),
            between(from.tool_turn_deg, to.tool_turn_deg)};
}

/// Starts at the blow, lifts slowly, and falls fast.
Pose swing(const Pose& struck, const Pose& raised, float phase) {
    constexpr float rests_until = 0.12F;
    constexpr float falls_from = 0.72F;
    if (phase < rests_until) return struck;
    if (phase < falls_from)
        return blended(struck, raised, eased((phase - rests_until) / (falls_from - rests_until)));
    const float fallen = (phase - falls_from) / (1 - falls_from);
    return blended(raised, struck, fallen * fallen);
}

Pose trot(float phase) {
    Pose pose{.lean_deg = 7};
    constexpr float reach = planted_share * stride_m / 2;
    for (int side = 0; side < 2; ++side) {
        const float own = std::fmod(phase + 0.5F * side, 1.0F);
        const float flown = (own - planted_share) / (1 - planted_share);
        vec3& foot = pose.feet[side];
        foot.z = flown < 0 ? reach - own * stride_m : reach * (2 * eased(flown) - 1);
        foot.y = flown < 0 ? 0 : step_height_m * std::sin(full_turn / 2 * flown);
        const float ahead = -std::cos(full_turn * own);
        pose.hands[side] += vec3(0, 0.08F + 0.06F * ahead, 0.05F + 0.24F * ahead);
    }
    pose.hips.y += bounce_m * wave(2 * phase - planted_share) - 0.03F;
    pose.twist_deg = 9 * std::cos(full_turn * phase);
    return pose;
}

Pose two_handed(vec3 grip, float lean_deg, float tilt_deg, float turn_deg) {
    const Placement tool{.at = grip, .turn_deg = turn_deg, .tilt_deg = tilt_deg};
    return {.hips = {0, 0.44F - lean_deg / 500, 0},
            .lean_deg = lean_deg,
            .twist_deg = turn_deg / 2,
            .hands = {grip, tool.move({0.04F, -0.15F, 0})},
            .feet = braced_feet,
            .tool_tilt_deg = tilt_deg,
            .tool_turn_deg = turn_deg};
}

Pose bent(float lean_deg, vec3 right_hand, vec3 left_hand, float tilt_deg = 0, float turn_deg = 0) {
    return {.hips = {0, 0.46F - lean_deg / 260, -lean_deg / 400},
            .lean_deg = lean_deg,
            .twist_deg = turn_deg / 3,
            .hands = {right_hand, left_hand},
            .feet = braced_feet,
            .tool_tilt_deg = tilt_deg,
            .tool_turn_deg = turn_deg};
}

Pose seated(vec3 right_hand) {
    return {.hips = {0, 0.13F, -0.1F},
            .lean_deg = 3,
            .hands = {right_hand, {0.24F, 0.3F, 0.24F}},
            .feet = {{{-0.2F, 0, 0.4F}, {0.2F, 0, 0.4F}}}};
}

}  // namespace

Pose pose_at(Clip clip, float phase) {
    Pose pose;
    switch (clip) {
        case Clip::Stand:
            pose.hips.y -= 0.02F * wave(phase);
            for (vec3& hand : pose.hands) hand.y -= 0.03F * wave(phase);
            return pose;
        case Clip::Walk:
            return trot(phase);
        case Clip::Carry:
            pose = trot(phase);
            pose.twist_deg = 0;
            [[fallthrough]];
        case Clip::Hold:
            pose.lean_deg = -4;
            for (int side = 0; side < 2; ++side)
                pose.hands[side] = cradling_hands[side] + vec3(0, pose.hips.y - Pose{}.hips.y, 0);
            return pose;
        case Clip::Chop:
            return swing(two_handed({-0.02F, 0.7F, 0.48F}, 13, 82, -8),
                         two_handed({-0.42F, 1.02F, 0.12F}, -7, -32, 55), phase);
        case Clip::Dig:
            return swing(two_handed({-0.04F, 0.6F, 0.54F}, 26, 102, 0),
                         two_handed({-0.38F, 1.26F, 0.2F}, -10, -38, 12), phase);
        case Clip::Hoe:
            return swing(two_handed({-0.1F, 0.6F, 0.36F}, 18, 122, 0),
                         two_handed({-0.14F, 0.86F, 0.48F}, 4, 66, 0), phase);
        case Clip::Hammer:
            return swing(bent(16, {-0.16F, 0.66F, 0.5F}, {0.2F, 0.56F, 0.48F}, 88),
                         bent(5, {-0.44F, 1.14F, 0.2F}, {0.2F, 0.58F, 0.46F}, -20), phase);
        case Clip::Pick:
            return blended(bent(14, {-0.3F, 0.56F, 0.3F}, {-0.05F, 0.66F, 0.36F}),
                           bent(26, {-0.34F, 0.54F, 0.26F}, {0.2F, 0.7F, 0.76F}), wave(phase));
        case Clip::Reap:
            return swing(bent(34, {0.08F, 0.42F, 0.62F}, {0.34F, 0.52F, 0.5F}, 85, -50),
                         bent(26, {-0.52F, 0.56F, 0.34F}, {0.26F, 0.56F, 0.6F}, 75, 50), phase);
        case Clip::Stoop:
            return blended(bent(42, {-0.24F, 0.22F, 0.56F}, {0.24F, 0.22F, 0.56F}),
                           bent(14, cradling_hands[0], cradling_hands[1]), wave(phase));
        case Clip::Eat:
            return blended(seated({-0.14F, 0.36F, 0.3F}), seated({-0.1F, 0.72F, 0.34F}),
                           wave(phase));
        default:
            return seated({-0.24F, 0.3F, 0.24F});
    }
}

}  // namespace fh::game
