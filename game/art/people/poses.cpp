#include "game/art/people/poses.hpp"

#include <algorithm>
#include <cmath>

#include "engine/art/shapes.hpp"

namespace fh::game {
namespace {

using glm::vec3;

struct Gait {
    float stride_m = 0;
    float planted_share = 0;  ///< Of a stride, for each foot.
    float step_height_m = 0;
    float bounce_m = 0;
    float lean_deg = 0;
    float arm_swing_m = 0;
    float arm_lift_m = 0;
};
constexpr Gait walking{1.5F, 0.4375F, 0.15F, 0.05F, 4, 0.22F, 0.05F};
constexpr Gait running{2.2F, 0.3125F, 0.3F, 0.12F, 16, 0.32F, 0.2F};

constexpr std::array<vec3, 2> cradling_hands{{{-0.3F, 0.66F, 0.4F}, {0.3F, 0.66F, 0.4F}}};
constexpr std::array<vec3, 2> braced_feet{{{-0.19F, 0, -0.13F}, {0.18F, 0, 0.16F}}};

float eased(float share) {
    return share * share * (3 - 2 * share);
}

float wave(float phase) {
    return 0.5F - 0.5F * std::cos(full_turn * phase);
}

Pose blended(const Pose& from, const Pose& to, float share) {
    const auto between = [&](auto part) { return from.*part + (to.*part - from.*part) * share; };
    const auto both = [&](auto part) {
        return std::array{glm::mix((from.*part)[0], (to.*part)[0], share),
                          glm::mix((from.*part)[1], (to.*part)[1], share)};
    };
    return {between(&Pose::hips),
            between(&Pose::lean_deg),
            between(&Pose::twist_deg),
            between(&Pose::sway_deg),
            between(&Pose::nod_deg),
            between(&Pose::glance_deg),
            both(&Pose::hands),
            both(&Pose::feet),
            between(&Pose::tool_tilt_deg),
            between(&Pose::tool_turn_deg),
            between(&Pose::toppled)};
}

struct Key {
    float phase = 0;
    Pose pose;
    bool is_blow = false;  ///< It is reached at full speed.
};

/// The first key is at 0, and the last at 1.
Pose through(std::initializer_list<Key> keys, float phase) {
    const Key* to =
        std::min(std::ranges::upper_bound(keys, phase, {}, &Key::phase), keys.end() - 1);
    const Key* from = to - 1;
    const float share = (phase - from->phase) / (to->phase - from->phase);
    return blended(from->pose, to->pose, to->is_blow ? share * share : eased(share));
}

/// Starts at the blow, lifts slowly, and falls fast.
Pose swing(const Pose& struck, const Pose& raised, float phase) {
    return through({{0, struck}, {0.12F, struck}, {0.72F, raised}, {1, struck, true}}, phase);
}

Pose stride(const Gait& gait, float phase) {
    Pose pose{.lean_deg = gait.lean_deg};
    const float reach = gait.planted_share * gait.stride_m / 2;
    for (int side = 0; side < 2; ++side) {
        const float own = std::fmod(phase + 0.5F * side, 1.0F);
        const float flown = (own - gait.planted_share) / (1 - gait.planted_share);
        vec3& foot = pose.feet[side];
        foot.z = flown < 0 ? reach - own * gait.stride_m : reach * (2 * eased(flown) - 1);
        foot.y = flown < 0 ? 0 : gait.step_height_m * std::sin(full_turn / 2 * flown);
        const float ahead = -std::cos(full_turn * own);
        pose.hands[side] +=
            vec3(0, gait.arm_lift_m * (1 + 0.6F * ahead), 0.05F + gait.arm_swing_m * ahead);
    }
    pose.hips.y += gait.bounce_m * (wave(2 * phase - gait.planted_share) - 0.6F);
    pose.twist_deg = 9 * std::cos(full_turn * phase);
    pose.sway_deg = -3 * std::sin(full_turn * phase);
    pose.glance_deg = -pose.twist_deg;
    return pose;
}

Pose cradling(Pose pose) {
    pose.lean_deg = -4;
    pose.twist_deg = pose.glance_deg = 0;
    for (int side = 0; side < 2; ++side)
        pose.hands[side] = cradling_hands[side] + vec3(0, pose.hips.y - Pose{}.hips.y, 0);
    return pose;
}

Pose idling(float phase) {
    Pose pose = through({{0, {}},
                         {0.2F, {}},
                         {0.3F, {.twist_deg = 6, .glance_deg = 26}},
                         {0.5F, {.twist_deg = 6, .nod_deg = -5, .glance_deg = 26}},
                         {0.65F, {.twist_deg = -5, .sway_deg = 2, .glance_deg = -22}},
                         {0.85F, {.twist_deg = -5, .sway_deg = 2, .glance_deg = -22}},
                         {1, {}}},
                        phase);
    const float breath = wave(2 * phase);
    pose.hips.y -= 0.02F * breath;
    for (vec3& hand : pose.hands) hand.y -= 0.03F * breath;
    return pose;
}

Pose two_handed(vec3 grip, float lean_deg, float tilt_deg, float turn_deg) {
    const Placement tool{.at = grip, .turn_deg = turn_deg, .tilt_deg = tilt_deg};
    return {.hips = {0, 0.44F - lean_deg / 500, 0},
            .lean_deg = lean_deg,
            .twist_deg = turn_deg / 2,
            .nod_deg = lean_deg / 2,
            .glance_deg = -turn_deg / 3,
            .hands = {grip, tool.move({0.04F, -0.15F, 0})},
            .feet = braced_feet,
            .tool_tilt_deg = tilt_deg,
            .tool_turn_deg = turn_deg};
}

Pose bent(float lean_deg, vec3 right_hand, vec3 left_hand, float tilt_deg = 0, float turn_deg = 0) {
    return {.hips = {0, 0.46F - std::abs(lean_deg) / 260, -lean_deg / 400},
            .lean_deg = lean_deg,
            .twist_deg = turn_deg / 3,
            .nod_deg = lean_deg / 2,
            .hands = {right_hand, left_hand},
            .feet = braced_feet,
            .tool_tilt_deg = tilt_deg,
            .tool_turn_deg = turn_deg};
}

Pose seated(vec3 right_hand, float nod_deg, float sway_deg = 0) {
    return {.hips = {0, 0.15F, -0.1F},
            .lean_deg = 3,
            .sway_deg = sway_deg,
            .nod_deg = nod_deg,
            .hands = {right_hand, {0.3F, 0.3F, 0.24F}},
            .feet = {{{-0.2F, 0, 0.4F}, {0.2F, 0, 0.4F}}}};
}

Pose sowing(float phase) {
    constexpr vec3 at_bag{0.3F, 0.6F, 0.26F};
    const Pose dipping = bent(10, {0.14F, 0.68F, 0.34F}, at_bag, 0, -45);
    return through({{0, dipping},
                    {0.25F, dipping},
                    {0.42F, bent(12, {-0.15F, 0.8F, 0.56F}, at_bag), true},
                    {0.6F, bent(2, {-0.66F, 0.92F, 0.22F}, at_bag, 0, 70)},
                    {1, dipping}},
                   phase);
}

Pose fighting(float phase) {
    const Pose guard = bent(6, {-0.36F, 0.74F, 0.32F}, {0.26F, 0.84F, 0.34F}, 35, 10);
    Pose lunge = bent(24, {-0.1F, 0.7F, 0.78F}, {0.44F, 0.7F, -0.04F}, 100, -45);
    lunge.hips.z = 0.12F;
    lunge.feet[0] = {-0.17F, 0, 0.36F};
    return through({{0, guard},
                    {0.35F, bent(-9, {-0.52F, 1.22F, -0.02F}, {0.24F, 0.86F, 0.42F}, -50, 50)},
                    {0.5F, lunge, true},
                    {0.65F, lunge},
                    {1, guard}},
                   phase);
}

Pose casting(float phase) {
    const Pose gathered = bent(12, {-0.14F, 0.7F, 0.36F}, {0.14F, 0.7F, 0.36F}, 10);
    Pose raised = bent(-12, {-0.56F, 1.28F, 0.08F}, {0.56F, 1.28F, 0.08F}, -12);
    raised.hips.y = 0.5F;
    raised.nod_deg = -16;
    const Pose thrust = bent(16, {-0.2F, 0.92F, 0.7F}, {0.34F, 0.88F, 0.6F}, 55);
    return through({{0, gathered},
                    {0.375F, raised},
                    {0.5F, raised},
                    {0.625F, thrust, true},
                    {0.8F, thrust},
                    {1, gathered}},
                   phase);
}

Pose falling(float phase) {
    const Pose reeling{.lean_deg = -16,
                       .nod_deg = -18,
                       .hands = {{{-0.5F, 0.96F, 0.24F}, {0.46F, 1.06F, 0.2F}}},
                       .feet = {{{-0.14F, 0.12F, 0.22F}, {0.13F, 0, 0}}},
                       .toppled = 0.12F};
    const Pose flat{.nod_deg = 14,
                    .glance_deg = 20,
                    .hands = {{{-0.62F, 0.98F, -0.12F}, {0.6F, 0.74F, -0.12F}}},
                    .feet = {{{-0.24F, 0.02F, -0.08F}, {0.2F, 0, -0.08F}}},
                    .toppled = 1};
    Pose bounced = flat;
    bounced.toppled = 0.94F;
    for (vec3& foot : bounced.feet) foot += vec3(0, 0.1F, 0.36F);
    return through({{0, {}}, {0.25F, reeling}, {0.58F, flat, true}, {0.75F, bounced}, {1, flat}},
                   phase);
}

BakedClip loop(std::string name, float seconds, int frames, int cards, float stride_m = 0) {
    return {.name = std::move(name),
            .seconds = seconds,
            .frames_per_second = static_cast<float>(frames) / seconds,
            .stride_m = stride_m,
            .card_frames = cards};
}

BakedClip lying(BakedClip clip, bool loops) {
    clip.loops = loops;
    clip.has_end_cards = false;
    return clip;
}

}  // namespace

std::span<const BakedClip> people_clips() {
    static const std::array<BakedClip, clip_count> clips{
        loop("idle", 6, 20, 2),
        loop("walk", 0.5F, 16, 4, walking.stride_m),
        loop("run", 0.5F, 16, 4, running.stride_m),
        loop("hold", 3, 2, 1),
        loop("carry", 0.5F, 16, 4, walking.stride_m),
        loop("chop", 1.1F, 12, 3),
        loop("pick", 1.3F, 6, 2),
        loop("dig", 1.2F, 12, 3),
        loop("hammer", 0.6F, 8, 2),
        loop("hoe", 1.2F, 8, 2),
        loop("sow", 1.4F, 12, 2),
        loop("reap", 0.9F, 8, 2),
        loop("stoop", 0.8F, 6, 1),
        loop("eat", 1.6F, 6, 2),
        loop("sit", 5, 4, 1),
        lying(loop("sleep", 3.6F, 2, 1), true),
        loop("fight", 0.9F, 14, 3),
        loop("cast", 1.8F, 16, 3),
        lying(loop("fall", 1, 12, 3), false)};
    return clips;
}

Pose pose_at(Clip clip, float phase) {
    switch (clip) {
        case Clip::Idle:
            return idling(phase);
        case Clip::Walk:
            return stride(walking, phase);
        case Clip::Run:
            return stride(running, phase);
        case Clip::Hold:
            return cradling({.hips = {0, 0.46F - 0.02F * wave(phase), 0}});
        case Clip::Carry:
            return cradling(stride(walking, phase));
        case Clip::Chop:
            return swing(two_handed({-0.02F, 0.7F, 0.48F}, 13, 82, -8),
                         two_handed({-0.44F, 1.0F, 0.16F}, -7, -32, 55), phase);
        case Clip::Pick:
            return blended(bent(14, {-0.34F, 0.6F, 0.3F}, {-0.05F, 0.66F, 0.36F}),
                           bent(26, {-0.38F, 0.58F, 0.26F}, {0.2F, 0.7F, 0.76F}), wave(phase));
        case Clip::Dig:
            return swing(two_handed({-0.04F, 0.6F, 0.54F}, 26, 102, 0),
                         two_handed({-0.44F, 1.16F, 0.24F}, -10, -38, 12), phase);
        case Clip::Hammer:
            return swing(bent(16, {-0.16F, 0.66F, 0.5F}, {0.2F, 0.56F, 0.48F}, 88),
                         bent(5, {-0.5F, 1.1F, 0.2F}, {0.2F, 0.58F, 0.46F}, -20), phase);
        case Clip::Hoe:
            return swing(two_handed({-0.1F, 0.6F, 0.36F}, 18, 122, 0),
                         two_handed({-0.14F, 0.86F, 0.48F}, 4, 66, 0), phase);
        case Clip::Sow:
            return sowing(phase);
        case Clip::Reap:
            return swing(bent(34, {0.08F, 0.42F, 0.62F}, {0.34F, 0.52F, 0.5F}, 85, -50),
                         bent(26, {-0.52F, 0.56F, 0.34F}, {0.26F, 0.56F, 0.6F}, 75, 50), phase);
        case Clip::Stoop:
            return blended(bent(42, {-0.24F, 0.22F, 0.56F}, {0.24F, 0.22F, 0.56F}),
                           bent(14, cradling_hands[0], cradling_hands[1]), wave(phase));
        case Clip::Eat:
            return blended(seated({-0.2F, 0.38F, 0.32F}, 0), seated({-0.14F, 0.68F, 0.36F}, 10),
                           wave(phase));
        case Clip::Sit:
            return seated({-0.3F, 0.3F, 0.24F}, -3 * wave(phase), 3 * std::sin(full_turn * phase));
        case Clip::Sleep:
            return {.nod_deg = 26 + 4 * wave(phase),
                    .hands = {{{-0.14F, 0.7F, 0.24F}, {0.14F, 0.64F, 0.24F}}},
                    .feet = {{{-0.13F, 0.08F, -0.08F}, {0.13F, 0.08F, -0.08F}}},
                    .toppled = 1};
        case Clip::Fight:
            return fighting(phase);
        case Clip::Cast:
            return casting(phase);
        case Clip::Fall:
            return falling(phase);
    }
    return {};
}

}  // namespace fh::game
