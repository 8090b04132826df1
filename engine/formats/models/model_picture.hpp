#pragma once

#include <glm/vec2.hpp>

#include "engine/formats/models/source_model.hpp"

namespace fh::models {

/// A picture may be this much longer than the side that is asked for, so that a texture of just
/// that side keeps its pixels, and has room for a margin and a patch of white.
constexpr int picture_slack = 16;

/// Takes a mesh's `uvs` to the picture's pixels.
struct TexelMap {
    glm::dvec2 scale{};
    glm::dvec2 offset{};
    bool has_holes = false;  ///< Whether any pixel that it may lead to is clear.

    [[nodiscard]] glm::vec2 operator()(glm::vec2 uv) const {
        return glm::dvec2(uv) * scale + offset;
    }
};

/// One picture for a whole model. It does not wrap, so it has as much of each texture as is
/// covered, repeats and all. Each pixel is solid or clear.
struct ModelPicture {
    Picture picture;
    std::vector<TexelMap> maps;  ///< By mesh.
    glm::vec2 white{};
};

[[nodiscard]] Result<ModelPicture> paint_picture(const SourceModel& source, int side);

/// Such a picture as if it had been painted for this side, if that is smaller.
[[nodiscard]] Picture shrunk(const Picture& picture, int side);

}  // namespace fh::models
