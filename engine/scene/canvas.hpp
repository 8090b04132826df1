#pragma once

#include <vector>

#include <glm/vec2.hpp>

#include "engine/scene/atlas.hpp"

namespace fh {

/// An upright rectangle of the interface, in pixels of the window from its top left.
struct CanvasQuad {
    glm::vec2 from{};
    glm::vec2 to{};
    glm::vec2 texel_from{};  ///< In the canvas's atlas, in pixels. Filtered bilinearly.
    glm::vec2 texel_to{};
    Colour colour = no_tint;  ///< Multiplies the texel.

    /// Above 0, the texel's alpha is a distance field, and coverage is
    /// clamp((alpha - edge) * sharpness + 0.5, 0, 1).
    float sharpness = 0;
    float edge = 0.5F;
};

constexpr Size canvas_atlas_size{2048, 2048};

/// The interface, drawn in order over the finished picture at the window's full size.
struct Canvas {
    const Atlas* atlas = nullptr;  ///< Of canvas_atlas_size.
    std::vector<CanvasQuad> quads;
};

}  // namespace fh
