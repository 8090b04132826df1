#pragma once

#include "engine/render/things/things.hpp"

namespace fh::render {

/// Meshes, drawn with one instanced draw for each that is in use.
class Props {
public:
    /// How a prop takes the weather. Sway is in multiples of wind_at() in wind.glsl.
    struct Yielding {
        float flutter = 1;  ///< Multiplies its vertices' own sway.
        float bend = 0;     ///< More sway, by the square of a vertex's height.
        float snow = 0;     ///< The depth on what faces up, as snow.glsl counts it.
    };

    explicit Props(Things& things);

    /// Uploads all of its meshes.
    void load(const Artwork& artwork);

    void clear();
    void add(const Prop& prop, const Viewpoint& view);
    /// With `in_sight` false it only casts its shadow.
    void add(const Prop& prop, const Viewpoint& view, Yielding yielding, bool in_sight);
    void draw(gpu::PassContext& pass, Turn turn, Slab slab = {});
    /// The same with the pipeline that is bound, which has these streams.
    void submit(gpu::PassContext& pass, Turn turn, Slab slab = {});
    /// Of the nearest translucent prop beyond this depth.
    [[nodiscard]] std::optional<float> next_translucent_depth(float beyond_m) const;
    [[nodiscard]] static std::vector<gpu::VertexStream> streams();

private:
    struct Instance {
        glm::vec4 origin_and_scale;
        glm::vec2 turn;
        Colour tint_and_opacity;
        Colour wash;
        Yielding yielding;
    };
    struct Entry {
        MeshId mesh;
        std::uint8_t turns;  // A bit for each.
        float depth_m;
        Instance instance;
    };
    struct Loaded {
        gpu::IndexedDraw draw;
        float radius_m = 0;
    };

    Things& things_;
    TurnPipelines pipelines_;
    gpu::Buffer vertices_;
    gpu::Buffer indices_;
    std::vector<Loaded> meshes_;

    std::vector<Entry> entries_;
    std::vector<const Entry*> order_;
    std::vector<Instance> instances_;
    std::vector<gpu::IndexedDraw> draws_;
};

}  // namespace fh::render
