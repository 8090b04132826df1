#pragma once

#include "engine/art/model.hpp"

namespace fh::game {

/// Where a load sits, in the arms of someone who stands at the origin.
constexpr glm::vec3 load_place{0, 0.62F, 0.44F};
constexpr float person_outline_m = 0.012F;
/// A person's simple meshes serve while this is no more than a pixel.
constexpr float person_error_m = 0.034F;

/// Models of a ModelBook, and paints. The torso and the trim have their origin at the hips.
struct Outfit {
    int torso = 0;  ///< Tinted by the clothes.
    int trim = 0;   ///< Tinted by the realm.
    int hand = 0;
    int boot = 0;
    Finish sleeve;
    Finish hose;
    Finish outline;
};

/// With every Clip and BodySocket, and no head.
[[nodiscard]] FigureModel build_body(const ModelBook& models, const Outfit& plan);

}  // namespace fh::game
