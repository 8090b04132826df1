#pragma once

#include "engine/core/function_ref.hpp"
#include "engine/render/frame_uniforms.hpp"
#include "engine/render/kit.hpp"
#include "engine/render/terrain/counts.hpp"
#include "engine/render/terrain/culling.hpp"
#include "engine/render/terrain/draw_plan.hpp"
#include "engine/render/terrain/grid_mesh.hpp"
#include "engine/render/terrain/page_painters.hpp"
#include "engine/render/terrain/quadtree.hpp"
#include "engine/render/water/water_detail.hpp"
#include "engine/scene/scene.hpp"

namespace fh::render {

/// The ground and the sea, from underfoot to the horizon.
class Terrain {
public:
    explicit Terrain(const Kit& kit);

    /// For another world, or other looks.
    void forget(TileRect rim);
    void outdate(TileRect tiles);

    /// Chooses this frame's nodes, and orders and uploads pages. With `settle`, it returns only
    /// when nothing in sight is a stand-in.
    void update(const Scene& scene, const std::shared_ptr<const LandLooks>& looks,
                const Viewpoint& view, const FrameUniforms& frame, bool settle);
    void clear_draws();
    [[nodiscard]] const TerrainCounts& counts() const { return counts_; }

    [[nodiscard]] std::vector<gpu::Image> images() const;
    [[nodiscard]] const gpu::Image& wavelets_image() const { return wavelets_; }
    [[nodiscard]] const Culling& culling() const { return culling_; }
    /// In a pass that samples images(), and has the commands of culling().
    void draw(gpu::PassContext& pass, LayerSet hidden) const;
    /// The swell, from the sun. In a pass that samples images().
    void draw_shadows(gpu::PassContext& pass, LayerSet hidden) const;

    // For other shaders, built on place_vertex.glsl and ground.glsl.

    struct Drawn {
        int level = 0;
        int ring = 0;
        bool is_quadrant = false;
        bool stands_in = false;
        bool has_sea = false;
    };
    /// The streams, switches and culling of their pipeline.
    [[nodiscard]] gpu::PipelineDescription geometry() const;
    /// Draws this frame's pieces one by one with the pipeline that is bound.
    void draw_each(gpu::PassContext& pass, FunctionRef<void(const Drawn&)> before) const;

private:
    /// In the order in which they are drawn. A software device pays for all that a shader can do,
    /// so plain shading has a pipeline for each. Rich shading has three in all.
    enum class Shading : std::uint8_t { Cliff, Land, SnowyLand, SeaCliff, Sheltered, Lively, Calm };
    static constexpr int shadings = 7;

    struct Instance {
        glm::vec4 corner_and_side;
        std::array<std::int16_t, 4> samples;
        glm::vec3 shaping;
        glm::vec4 fading;
    };

    /// How much lighter each texel is than the swatch, for cliffs.glsl.
    void send_rock(const GroundLook& rock);
    void collect(bool wait);
    /// False if nothing that is in sight could be ordered.
    bool order(const Scene& scene, const std::shared_ptr<const LandLooks>& looks, int at_most,
               bool ahead);
    void make_pipelines();
    void list_draws(const Viewpoint& view);
    void list_wave_shadows(const Viewpoint& view, const FrameUniforms& frame);
    [[nodiscard]] Shading shading_of(const Piece& piece, const Viewpoint& view) const;
    [[nodiscard]] Instance instance_of(const Piece& piece, const Viewpoint& view) const;
    void bind_vertices(gpu::PassContext& pass, gpu::Slice instances) const;
    void bind_geometry(gpu::PassContext& pass, gpu::Slice instances) const;

    const Kit& kit_;
    PageSize size_;
    WaterDetail water_;
    Quadtree tree_;
    PagePainters painters_;
    DrawPlan plan_;
    Culling culling_;
    GridMesh mesh_;
    gpu::Image heights_;
    gpu::Image materials_;
    gpu::Buffer packed_;  // Rich shading fills the materials, and plain shading this.
    gpu::Image shapes_;
    gpu::Image currents_;
    gpu::Image wavelets_;
    gpu::Image rock_;
    bool has_rock_ = false;

    glm::dvec3 last_place_{};
    float stride_m_ = 0;  // Of the camera over the ground, since the last frame.
    bool snow_lies_ = false;
    bool rains_ = false;

    TerrainCounts counts_;
    std::vector<Instance> instances_;  // One for each piece of the plan.
    std::array<gpu::Pipeline, shadings> pipelines_;
    std::array<std::size_t, shadings> draw_counts_{};
    gpu::Pipeline wave_shadows_;  // Only for rich shading.
    std::vector<gpu::IndexedDraw> wave_draws_;
};

}  // namespace fh::render
