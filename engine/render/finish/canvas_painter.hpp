#pragma once

#include <glm/vec4.hpp>

#include "engine/render/atlas_texture.hpp"
#include "engine/render/kit.hpp"
#include "engine/scene/canvas.hpp"

namespace fh::render {

/// Draws the interface over the output.
class CanvasPainter {
public:
    explicit CanvasPainter(const Kit& kit);

    void update(const Canvas& canvas);
    [[nodiscard]] const gpu::Image& atlas() const { return atlas_.image(); }
    void draw(gpu::PassContext& pass) const;

    // For triangles from another atlas.

    struct Corner {
        glm::vec2 pixel;
        glm::vec4 place_and_ramp;
        Colour tint;
    };
    /// The slope and start of the ramp from a texel's alpha to coverage.
    [[nodiscard]] static glm::vec2 ramp_of(const CanvasQuad& quad);
    void bind_painting(gpu::PassContext& pass, const gpu::Image& atlas) const;

private:
    /// Quads that follow one another and share a pipeline.
    struct Run {
        bool is_copy;
        std::size_t first;
        std::size_t count;
    };

    void add(const CanvasQuad& quad, bool is_copy);

    const Kit& kit_;
    AtlasTexture atlas_;
    gpu::Pipeline paint_;
    gpu::Pipeline copy_;  // For the large untinted quads that make up panels.
    std::vector<Corner> corners_;
    std::vector<Run> runs_;
    std::vector<const CanvasQuad*> waiting_;
};

}  // namespace fh::render
