#pragma once

#include <vector>

#include "engine/art/shapes.hpp"
#include "game/art/creatures/traits.hpp"

// A creature as boxes on joints. It stands at rest facing +z, and lengths are shares of its size.
namespace fh::game {

/// What a box is covered with.
enum class Hide : std::uint8_t {
    Trunk,
    Neck,
    Head,
    Snout,
    Leg,
    Shank,
    Ear,
    Tail,
    Wing,
    Horn,
    Trim,
    Shell,
    Flesh
};

/// It runs from one point to another, and may taper. Widths are across the creature, unless the
/// box itself runs across, and then they are along it.
struct Block {
    Hide hide = Hide::Trunk;
    int joint = 0;
    glm::vec3 from{};
    glm::vec3 to{};
    glm::vec2 first{};  ///< Width and thickness at `from`.
    glm::vec2 last{};
    /// If so, there is a mirror image on the right, on the next joint if this joint has a side.
    bool is_paired = false;
    bool is_rooted = true;  ///< Its first end is buried in another box.
};

enum class JointKind : std::uint8_t { Trunk, Neck, Head, Tail, Wing, Leg, Arm, Coil };

struct Joint {
    JointKind kind = JointKind::Trunk;
    int parent = 0;
    glm::vec3 pivot{};
    glm::vec3 end{};  ///< A foot, a hand, or the far end of a coil.
    int side = 0;     ///< 1 on the left, -1 on the right, and 0 in the middle.
    int rank = 0;     ///< Of a pair of legs or a coil, from the front.
};

/// A box that others are set on: its middle, its size and how far its front is raised.
struct Bulk {
    glm::vec3 middle{};
    glm::vec3 size{};
    float raised_deg = 0;
    int joint = 0;

    /// Each of x, y and z is from -1 to 1 across it.
    [[nodiscard]] glm::vec3 at(float x, float y, float z) const;
};

struct Anatomy {
    std::vector<Joint> joints;  ///< Each comes after its parent. The first is the trunk.
    std::vector<Block> blocks;
    Bulk trunk;
    Bulk head;
    glm::vec3 snout_tip{};
    glm::vec3 rump{};  ///< Where a tail grows, on `rump_joint`.
    int rump_joint = 0;
    float leg_length = 0;

    int add_joint(const Joint& joint);
    /// Adds its mirror image after it, and returns the left one.
    int add_joints(Joint left);
};

/// The trunk, legs, neck and head.
[[nodiscard]] Anatomy frame_of(const Traits& traits);
/// The mouth, ears, horns and whatever else grows on a head.
void add_head_trimmings(Anatomy& anatomy, const Traits& traits);
/// The tail, wings and whatever else grows on a trunk.
void add_trunk_trimmings(Anatomy& anatomy, const Traits& traits);

/// A golem moves as people do, and is this many of their metres tall.
constexpr float golem_height_m = 1.62F;

}  // namespace fh::game
