#pragma once

#include <optional>

#include "engine/render/atlas_texture.hpp"
#include "engine/render/kit.hpp"
#include "engine/render/viewpoint.hpp"
#include "engine/scene/scene.hpp"

namespace fh::render {

/// The turns in which things are drawn. One thing may take part in several.
enum class Turn : std::uint8_t {
    Shadow,
    Cover,  ///< Solid, and drawn before the ground that it hides.
    Solid,
    Veil,         ///< The depth of translucent props, so that only their nearest faces show.
    Translucent,  ///< Far to near.
    Mask,         ///< Of what is outlined.
};
constexpr int turn_count = 6;

[[nodiscard]] constexpr std::uint8_t bit(Turn turn) {
    return 1U << static_cast<int>(turn);
}

/// No snow lies on a scene's smaller props and cards, which are people and what they handle.
constexpr float least_snowy_m = 2.6F;

/// What lies no nearer than one depth and nearer than another, as Things::depth_of() has them.
struct Slab {
    float from_m = -std::numeric_limits<float>::infinity();
    float to_m = std::numeric_limits<float>::infinity();

    [[nodiscard]] bool holds(float depth_m) const { return depth_m >= from_m && depth_m < to_m; }
};

/// The pipelines of one kind of thing, by turn. They are empty where nothing would use them.
using TurnPipelines = std::array<gpu::Pipeline, turn_count>;

/// Figures are never translucent.
enum class ThingKind : std::uint8_t { Prop, Card, Figure };

/// What props, cards and figures share: the atlas, and the fragment shader and state of each turn.
class Things {
public:
    explicit Things(const Kit& parts);

    [[nodiscard]] TurnPipelines make_pipelines(std::string_view vertex_shader,
                                               const std::vector<gpu::VertexStream>& streams,
                                               ThingKind kind) const;
    /// False if the turn has no pipeline.
    [[nodiscard]] bool bind(gpu::PassContext& pass, const TurnPipelines& pipelines,
                            Turn turn) const;
    void bind_textures(gpu::PassContext& pass, Turn turn) const;

    /// Starts a frame.
    void begin(const Artwork* artwork, const Viewpoint& view);
    /// What has more is behind.
    [[nodiscard]] float depth_of(glm::vec3 place) const { return glm::dot(place, backwards_); }
    void include_in_outline(const Box& box);
    /// Holds everything that is outlined in this frame.
    [[nodiscard]] const std::optional<Box>& outlined() const { return outlined_; }

    const Kit& kit;
    AtlasTexture atlas;
    gpu::Image scene_depth;  ///< For the mask; set with each frame graph.

private:
    std::optional<Box> outlined_;
    glm::vec3 backwards_{};
};

}  // namespace fh::render
