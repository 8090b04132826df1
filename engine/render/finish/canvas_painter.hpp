#pragma once

#include <glm/vec4.hpp>

#include "engine/render/atlas_texture.hpp"
#include "engine/render/kit.hpp"
#include "engine/scene/canvas.hpp"

namespace fh::render {

/// Draws the interface over the output, in one draw.
class CanvasPainter {
public:
    explicit CanvasPainter(const Kit& kit);

    void update(const Canvas& canvas);
    [[nodiscard]] const gpu::Image& atlas() const { return atlas_.image(); }
    void draw(gpu::PassContext& pass) const;

private:
    struct Corner {
        glm::vec4 pixel_and_texel;
        Colour tint;
        glm::vec2 ramp;
    };

    const Kit& kit_;
    AtlasTexture atlas_;
    gpu::Pipeline pipeline_;
    std::vector<Corner> corners_;
};

}  // namespace fh::render
