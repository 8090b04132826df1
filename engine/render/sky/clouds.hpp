#pragma once

#include "engine/render/frame_uniforms.hpp"
#include "engine/render/kit.hpp"
#include "engine/render/sky/cloud_field.hpp"
#include "engine/world/land.hpp"

namespace fh::render {

/// Above the sea.
[[nodiscard]] double cloud_base_m(const Land& land);

/// A layer of clouds above the highest peak, each a card with a place in the world, and the map of
/// their shadows, which lie straight beneath them.
class Clouds {
public:
    /// For the kit.
    [[nodiscard]] static gpu::Image make_map(gpu::Device& device);

    explicit Clouds(const Kit& kit);

    void clear() { quads_.clear(); }
    /// Tells `frame` where the layer is, and gathers its cards if it is `shown`. `drift_m` is how
    /// far the wind has blown.
    void update(const Scene& scene, const Viewpoint& view, glm::dvec2 drift_m, bool shown,
                FrameUniforms& frame);

    [[nodiscard]] const gpu::Image& sheet() const { return sheet_; }
    void draw(gpu::PassContext& pass) const;

private:
    struct Corner {
        glm::vec4 middle_and_radius;
        glm::vec4 corner_and_texel;
        std::array<std::uint8_t, 4> traits;
    };
    using Quad = std::array<Corner, 4>;

    void add(const CloudField::Cloud& cloud, glm::vec3 middle, float radius_m, float opacity,
             float haze);

    const Kit& kit_;
    CloudField field_;
    gpu::Image sheet_;
    gpu::Pipeline pipeline_;
    std::vector<Quad> quads_;
};

}  // namespace fh::render
