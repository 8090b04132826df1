#pragma once

#include "engine/render/debug/legends.hpp"
#include "engine/render/figures/figure_meshes.hpp"
#include "engine/render/shader_pass.hpp"
#include "engine/render/terrain/terrain.hpp"
#include "engine/render/things/cards.hpp"
#include "engine/render/things/props.hpp"

namespace fh::render {

/// One debug view. It draws the frame's own terrain and things a second time, placed by
/// their own vertex code and coloured by the shaders of this folder.
class Inspector {
public:
    static constexpr const char* pass_name = "debug_view";

    /// They outlive the inspector.
    struct World {
        const Things& things;
        const Terrain& terrain;
        Props& props;
        Cards& cards;
        FigureMeshes& figures;
    };

    Inspector(DebugView view, World world);

    [[nodiscard]] DebugView view() const { return view_; }
    void add_pass(ScenePasses& passes, const gpu::Image& firelit);
    /// Without a world, the scene is left as it is.
    void update(const Scene& scene, const Viewpoint& view, bool grid);

private:
    /// In the order of debug_view.glsl.
    enum class Coat : std::uint8_t { Surface, Hidden, Edges };
    enum class Part : std::uint8_t { Backdrop, Ground, Props, Cards, Figures };

    struct Draw {
        Part part;
        gpu::Pipeline pipeline;
    };

    /// Laid out as the values of debug_view.glsl.
    struct Values {
        std::array<glm::vec4, most_swatches> swatches{};
        std::array<glm::vec4, 3> grid_colours{};
        std::array<glm::vec4, 3> grids{};
        float swatch_count = 0;
        float grid_opacity = 0;
        float middle_m = 0;
        float level = 0;
        float stands_in = 0;
        float has_sea = 0;
        float is_quadrant = 0;
        float ring = 0;
    };

    void add_draw(Part part, Coat coat);
    void record(gpu::PassContext& pass, const ScenePasses& passes, const gpu::Image& firelit);

    DebugView view_;
    World world_;
    gpu::Target target_;
    std::vector<Draw> draws_;
    Values values_;
    bool has_world_ = false;
};

}  // namespace fh::render
