#pragma once

#include <cstdint>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "engine/scene/picture.hpp"

namespace fh {

/// Metres. A model stands on y = 0 round its origin, and its front faces +z (south, unturned).
struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{0, 1, 0};
    glm::vec2 texel{};  ///< In the atlas, in pixels. Nothing wraps. Alpha under half is cut out.
    Colour colour = no_tint;  ///< Multiplies the texel.
    std::uint8_t sway = 0;    ///< 255 moves a quarter of a metre in the wind.
    std::uint8_t glow = 0;    ///< 255 turns to firelight after dark: a window.
    std::uint8_t tint = 0;    ///< How far the colour is multiplied by the prop's tint.
    std::uint8_t unlit = 0;   ///< 255 ignores the sun: an outline or a flame.
};

/// Triangles run anticlockwise seen from outside; their backs are not drawn.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint16_t> indices;
};

/// A picture that faces the viewer. It carries its own shading; alpha under half is cut out.
struct Sprite {
    PixelRect region;
    glm::vec2 anchor{};  ///< The pixel of the region that lies at the thing's origin.
    float pixels_per_m = 16;
};

/// Indices into an Artwork's lists.
enum class MeshId : std::uint32_t {};
enum class SpriteId : std::uint32_t {};
enum class FigureId : std::uint32_t {};

}  // namespace fh
