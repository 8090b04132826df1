#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <glm/vec3.hpp>

namespace fh::game {

enum class Clip : std::uint8_t {
    Stand,
    Walk,
    Hold,
    Carry,
    Chop,
    Pick,
    Dig,
    Hammer,
    Hoe,
    Reap,
    Stoop,
    Eat,
    Sit,
    Sleep,
};
constexpr int clip_count = static_cast<int>(Clip::Sleep) + 1;

struct ClipFacts {
    std::string_view name;
    int frames = 1;     ///< Poses kept as meshes.
    int cards = 1;      ///< Poses kept as cards.
    float seconds = 1;  ///< For one loop, unless it walks.
};

constexpr std::array<ClipFacts, clip_count> clip_facts{{
    {"stand", 6, 1, 2.6F},
    {"walk", 16, 4},
    {"hold", 1, 1},
    {"carry", 16, 4},
    {"chop", 12, 3, 1.1F},
    {"pick", 8, 2, 1.3F},
    {"dig", 12, 3, 1.2F},
    {"hammer", 8, 2, 0.6F},
    {"hoe", 10, 2, 1.2F},
    {"reap", 8, 2, 0.9F},
    {"stoop", 6, 1, 0.8F},
    {"eat", 6, 2, 1.6F},
    {"sit", 1, 1},
    {"sleep", 1, 1},
}};

/// The distance covered in one loop of a clip that walks. A planted foot keeps pace with it.
constexpr float stride_m = 1.7F;

/// A figure facing +z, in metres from the ground under it. Its right side comes first.
struct Pose {
    glm::vec3 hips{0, 0.46F, 0};
    float lean_deg = 0;  ///< Forwards.
    float twist_deg = 0;
    std::array<glm::vec3, 2> hands{{{-0.37F, 0.56F, 0.04F}, {0.37F, 0.56F, 0.04F}}};
    std::array<glm::vec3, 2> feet{{{-0.13F, 0, 0}, {0.13F, 0, 0}}};
    /// Of what the right hand holds, which is modelled upright with its edge to the front.
    float tool_tilt_deg = 0;
    float tool_turn_deg = 0;
};

/// `phase` goes from 0 to 1 in one loop.
[[nodiscard]] Pose pose_at(Clip clip, float phase);

}  // namespace fh::game
