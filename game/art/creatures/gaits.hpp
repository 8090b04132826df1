#pragma once

#include "engine/art/rig.hpp"
#include "game/art/creatures/anatomy.hpp"

namespace fh::game {

/// The clips that any creature of this plan has, before they are fitted to one.
[[nodiscard]] std::vector<BakedClip> clips_for(BodyPlan plan);
/// With the strides and the pace that suit its legs and its size.
[[nodiscard]] std::vector<BakedClip> clips_for(const Traits& traits, const Anatomy& anatomy);

/// Sets a bone for each joint, in shares of the creature's size. A negative clip is its rest.
void pose_creature(const Traits& traits, const Anatomy& anatomy, int clip, float phase,
                   std::span<Bone> bones);

}  // namespace fh::game
