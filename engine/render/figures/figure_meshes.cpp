#include "engine/render/figures/figure_meshes.hpp"

#include <algorithm>

namespace fh::render {
namespace {

constexpr std::size_t usual_most_meshes = 1 << 14;

/// What does not change from frame to frame, as place_figure.glsl reads it.
struct StillVertex {
    glm::vec2 texel{};
    Colour colour;
    std::array<std::uint8_t, dye_count> dye_shares{};
    std::uint8_t in_cell = 0;
    std::uint8_t glow = 0;
    std::uint8_t of_outline = 0;
    std::uint8_t unlit = 0;
};

void add_vertices(std::vector<StillVertex>& all, const FigureModel& model) {
    const std::size_t first = all.size();
    for (const Vertex& vertex : model.vertices) {
        StillVertex& still = all.emplace_back(StillVertex{
            .texel = vertex.texel,
            .colour = vertex.colour,
            .in_cell = static_cast<std::uint8_t>(model.cells.holds(vertex.texel) ? 255 : 0),
            .glow = vertex.glow,
            .unlit = vertex.unlit});
        if (vertex.tint > 0 && vertex.tint <= dye_count) still.dye_shares[vertex.tint - 1] = 255;
    }
    for (const FigureLevel& level : model.levels) {
        for (const std::uint32_t index : level.outline) all[first + index].of_outline = 255;
    }
}

}  // namespace

std::vector<gpu::VertexStream> FigureMeshes::streams() {
    using enum gpu::Attribute;
    static_assert(sizeof(StillVertex) == 20 && sizeof(Instance) == 120);
    return {{{Float2, Fractions4, Fractions4, Fractions4}},
            {{Float4, Float4, Whole4, Float4, Float4, Float4, Float2, Fractions4, Fractions4,
              Fractions4, Fractions4},
             true}};
}

FigureMeshes::FigureMeshes(Things& things)
    : things_(things),
      pipelines_(things.make_pipelines("figure.vert", streams(), ThingKind::Figure)),
      motions_(things.kit.device.make_word_pairs(1)) {
    entries_.reserve(usual_most_meshes);
    order_.reserve(usual_most_meshes);
    instances_.reserve(usual_most_meshes);
    draws_.reserve(usual_most_meshes);
}

void FigureMeshes::load(const Artwork& artwork) {
    // A buffer cannot be empty.
    std::vector<StillVertex> vertices(1);
    std::vector<std::uint32_t> indices(1);
    std::size_t texels = 1;
    models_.clear();
    levels_.clear();
    for (const FigureModel& model : artwork.figures) {
        models_.push_back({levels_.size(), texels});
        for (const FigureLevel& level : model.levels) {
            const auto surface = static_cast<std::uint32_t>(level.surface.size());
            levels_.push_back(
                {{.index_count = surface + static_cast<std::uint32_t>(level.outline.size()),
                  .first_index = static_cast<std::uint32_t>(indices.size()),
                  .first_vertex = static_cast<std::int32_t>(vertices.size())},
                 surface});
            indices.insert(indices.end(), level.surface.begin(), level.surface.end());
            indices.insert(indices.end(), level.outline.begin(), level.outline.end());
        }
        add_vertices(vertices, model);
        texels += model.motion.texels.size();
    }
    gpu::Device& device = things_.kit.device;
    artwork_ = &artwork;
    vertices_ = device.make_buffer(gpu::bytes_of(vertices));
    indices_ = device.make_buffer(gpu::bytes_of(indices));
    motions_ = device.make_word_pairs(texels);
}

void FigureMeshes::send(const Motion& motion, std::size_t first_texel) {
    static_assert(sizeof(Motion::Texel) == sizeof(std::uint64_t));
    const std::span<const std::byte> bytes = gpu::bytes_of(motion.texels);
    for (std::size_t done = 0; done < bytes.size(); done += gpu::staging_bytes) {
        things_.kit.device.upload(
            motions_, first_texel * sizeof(Motion::Texel) + done,
            bytes.subspan(done, std::min(gpu::staging_bytes, bytes.size() - done)));
    }
}

void FigureMeshes::add(const Placed& placed, const Figure& look, std::uint8_t turns) {
    Loaded& loaded = models_.at(static_cast<std::size_t>(placed.model));
    const FigureModel& model = (*artwork_)[placed.model];
    const Motion& motion = model.motion;
    if (!std::exchange(loaded.is_sent, true)) send(motion, loaded.first_texel);

    const std::size_t level = loaded.first_level + placed.level;
    const auto& [a, b, c, d] = placed.blend.rows;
    const int first = static_cast<int>(loaded.first_texel) - levels_[level].draw.first_vertex;
    entries_.push_back({level,
                        turns,
                        {{placed.origin, placed.scale},
                         {placed.turn.x, placed.turn.y, placed.turn.z, placed.turn.w},
                         glm::ivec4(a, b, c, d) * motion.columns + first,
                         placed.blend.shares,
                         {motion.low, placed.girth},
                         {motion.step, placed.widening},
                         model.cells.shift_to(look.cell),
                         look.dyes}});
}

void FigureMeshes::draw(gpu::PassContext& pass, Turn turn) {
    if (things_.bind(pass, pipelines_, turn)) submit(pass, turn);
}

void FigureMeshes::submit(gpu::PassContext& pass, Turn turn) {
    order_.clear();
    for (const Entry& entry : entries_) {
        if ((entry.turns & bit(turn)) != 0) order_.push_back(&entry);
    }
    // Entries come largest first, which within a draw is about nearest first.
    std::ranges::sort(order_, {},
                      [](const Entry* entry) { return std::pair{entry->level, entry}; });

    instances_.clear();
    draws_.clear();
    for (std::size_t index = 0; index < order_.size(); ++index) {
        const std::size_t level = order_[index]->level;
        if (index > 0 && order_[index - 1]->level == level) {
            ++draws_.back().instance_count;
        } else {
            draws_.push_back(levels_[level].draw);
            draws_.back().first_instance = index;
            // An outline would put the whole of its own figure in shade.
            if (turn == Turn::Shadow) draws_.back().index_count = levels_[level].surface_indices;
        }
        instances_.push_back(order_[index]->instance);
    }
    pass.bind_words(motions_);
    if (!draws_.empty()) {
        pass.bind_stream(0, gpu::whole(vertices_));
        pass.bind_stream(1, things_.kit.device.transient(gpu::bytes_of(instances_)));
        pass.bind_wide_indices(gpu::whole(indices_));
    }
    pass.draw_indirect(draws_);
}

}  // namespace fh::render
