#pragma once

#include <array>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "engine/gpu/resources.hpp"

namespace fh::render {

/// A rectangle of the picture for bounds.vert, which keeps a pass to the pixels that it can change.
struct Bounds {
    struct Corner {
        glm::vec2 point;
        glm::vec4 sphere;
    };

    /// `cover` is as Viewpoint::cover_of() gives it; `sphere` is passed to the fragment shader.
    explicit Bounds(glm::vec4 cover, glm::vec4 sphere = {})
        : corners{{{{cover.x, cover.y}, sphere},
                   {{cover.z, cover.y}, sphere},
                   {{cover.x, cover.w}, sphere},
                   {{cover.z, cover.w}, sphere}}} {}

    [[nodiscard]] static gpu::VertexStream stream() {
        return {{gpu::Attribute::Float2, gpu::Attribute::Float4}};
    }

    std::array<Corner, 4> corners;
};

}  // namespace fh::render
