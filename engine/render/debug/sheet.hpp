#pragma once

#include <vector>

#include <glm/vec2.hpp>

#include "engine/scene/atlas.hpp"

namespace fh {

/// Flat triangles over the finished picture, in pixels of the window from its top left.
struct Sheet {
    struct Vertex {
        glm::vec2 pixel;
        glm::vec2 in_atlas;  ///< From 0 to 1.
        Colour colour;
    };
    /// Vertices that follow those of the run before, three to a triangle.
    struct Run {
        PixelRect clip;
        std::size_t count = 0;
    };

    const Atlas* atlas = nullptr;  ///< Of distance fields, and always of the same size.
    float sharpness = 1;           ///< As a CanvasQuad's.
    std::vector<Vertex> vertices;
    std::vector<Run> runs;
};

}  // namespace fh
