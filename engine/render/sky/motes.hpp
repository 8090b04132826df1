#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "engine/render/kit.hpp"

namespace fh::render {

/// Further than any land, in metres.
constexpr float heavens_m = 1e7F;

/// A list of small translucent shapes, which whatever is nearer hides. Places are from the camera.
class Motes {
public:
    /// Where the line between a disc's dark side and its lit one crosses its middle, from -1 to 1.
    static constexpr float fully_lit = -9;

    struct Disc {
        glm::vec3 middle{};
        glm::vec3 to_lit_rim{};
        glm::vec3 to_top{};
        Colour colour;
        float terminator = fully_lit;
        float seas = 0;  ///< How much darker they are.
    };

    [[nodiscard]] static gpu::Pipeline make_pipeline(const Kit& kit);

    explicit Motes(std::size_t most) { corners_.reserve(4 * most); }

    void clear() { corners_.clear(); }
    /// Upright in the picture.
    void add_speck(glm::vec3 place, glm::vec2 size_pixels, Colour colour);
    /// Fades towards its tail.
    void add_streak(glm::vec3 head, glm::vec3 tail, float width_pixels, Colour colour);
    void add_disc(const Disc& disc);
    void draw(const Kit& kit, gpu::PassContext& pass, const gpu::Pipeline& pipeline) const;

private:
    struct Corner {
        glm::vec3 place;
        glm::vec2 pixels;
        glm::vec4 shape;
        Colour colour;
    };

    std::vector<Corner> corners_;
};

}  // namespace fh::render
