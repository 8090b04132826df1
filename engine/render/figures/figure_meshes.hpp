#pragma once

#include "engine/render/things/things.hpp"
#include "engine/scene/posing.hpp"

namespace fh::render {

/// Figures as meshes, posed by the vertex shader. There is one instanced draw for each level of
/// each model in use, however many figures share it.
class FigureMeshes {
public:
    /// One model at one place, in metres from the camera.
    struct Placed {
        FigureId model{};
        int level = 0;
        glm::vec3 origin{};
        glm::quat turn{1, 0, 0, 0};
        float scale = 1;
        float girth = 1;
        float widening = 0;  ///< Of its outline, in the model's own units.
        RowBlend blend;
    };

    explicit FigureMeshes(Things& things);

    /// `artwork` lasts until the next is loaded. A model's motion is sent when it is first shown.
    void load(const Artwork& artwork);

    void clear() { entries_.clear(); }
    /// `look` gives the dyes and the cell, and `turns` has a bit for each turn that it is drawn in.
    void add(const Placed& placed, const Figure& look, std::uint8_t turns);
    void draw(gpu::PassContext& pass, Turn turn);
    /// The same with the pipeline that is bound, which has these streams.
    void submit(gpu::PassContext& pass, Turn turn);
    [[nodiscard]] static std::vector<gpu::VertexStream> streams();

private:
    struct Instance {
        glm::vec4 origin_and_scale;
        glm::vec4 turn;
        glm::ivec4 rows;
        std::array<float, 4> row_shares;
        glm::vec4 low_and_girth;
        glm::vec4 step_and_widening;
        glm::vec2 cell_shift;
        std::array<Colour, dye_count> dyes;
    };
    struct Entry {
        std::size_t level;  // In `levels_`.
        std::uint8_t turns;
        Instance instance;
    };
    struct Level {
        gpu::IndexedDraw draw;
        std::uint32_t surface_indices = 0;  // The outline follows them.
    };
    struct Loaded {
        std::size_t first_level = 0;
        std::size_t first_texel = 0;
        bool is_sent = false;
    };

    void send(const Motion& motion, std::size_t first_texel);

    Things& things_;
    TurnPipelines pipelines_;
    const Artwork* artwork_ = nullptr;
    gpu::Buffer vertices_;
    gpu::Buffer indices_;
    gpu::Buffer motions_;
    std::vector<Loaded> models_;
    std::vector<Level> levels_;

    std::vector<Entry> entries_;
    std::vector<const Entry*> order_;
    std::vector<Instance> instances_;
    std::vector<gpu::IndexedDraw> draws_;
};

}  // namespace fh::render
