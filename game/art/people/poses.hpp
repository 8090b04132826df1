#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/scene/figure_model.hpp"

namespace fh::game {

/// A body's clips, in the order in which they are baked.
enum class Clip : std::uint8_t {
    Idle,
    Walk,
    Run,
    Hold,
    Carry,
    Chop,
    Pick,
    Dig,
    Hammer,
    Hoe,
    Sow,
    Reap,
    Stoop,
    Eat,
    Sit,
    Sleep,
    Fight,
    Cast,
    Fall,
};
constexpr int clip_count = static_cast<int>(Clip::Fall) + 1;

/// By Clip.
[[nodiscard]] std::span<const BakedClip> people_clips();

/// A figure facing +z, in metres from the ground under it. Its right side comes first.
struct Pose {
    glm::vec3 hips{0, 0.46F, 0};
    float lean_deg = 0;  ///< Forwards.
    float twist_deg = 0;
    float sway_deg = 0;  ///< To its left.
    float nod_deg = 0;   ///< Of the head, against the level.
    float glance_deg = 0;
    std::array<glm::vec3, 2> hands{{{-0.37F, 0.56F, 0.04F}, {0.37F, 0.56F, 0.04F}}};
    std::array<glm::vec3, 2> feet{{{-0.13F, 0, 0}, {0.13F, 0, 0}}};
    /// Of what the right hand holds, which is modelled upright with its edge to the front.
    float tool_tilt_deg = 0;
    float tool_turn_deg = 0;
    /// From 0, on its feet, to 1, flat on its back. All the rest is as if it still stood.
    float toppled = 0;
};

/// `phase` goes from 0 to 1 through the clip.
[[nodiscard]] Pose pose_at(Clip clip, float phase);

}  // namespace fh::game
