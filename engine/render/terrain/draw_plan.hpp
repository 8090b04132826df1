#pragma once

#include "engine/render/settings.hpp"
#include "engine/render/terrain/counts.hpp"
#include "engine/render/terrain/grid_choice.hpp"
#include "engine/render/terrain/skirts.hpp"
#include "engine/render/water/water_detail.hpp"
#include "engine/scene/scene.hpp"

namespace fh::render {

/// A node may be drawn as its four quadrants.
constexpr int most_pieces = 4 * most_nodes_a_frame;

/// Turns the chosen nodes into pieces to draw: their grids, their skirts, and which of them hills
/// hide. Each takes up the shape that its ground had in the last frame, and eases from there. It
/// knows no device.
class DrawPlan {
public:
    explicit DrawPlan(const RenderSettings& settings);

    /// For another world.
    void forget() { pieces_.clear(); }
    /// Needed only for plain shading, under which hills hide land and skirts are measured.
    void keep_heights(int node, std::span<const glm::vec2> heights) {
        heights_.keep(node, heights);
    }

    /// With `at_once`, nothing is eased. Fills in all the counts but that of pages.
    void make(const Quadtree& tree, const Viewpoint& view, LayerSet hidden, bool at_once,
              TerrainCounts& counts);

    /// From the nearest to the farthest.
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }
    [[nodiscard]] const DrawnHeights& heights() const { return heights_; }

private:
    /// What a piece was like when it was last drawn.
    struct Past {
        NodeKey square;
        int level = 0;      // Of its page.
        float spacing = 0;  // Of its vertices, as a power of two that is the same for all pages.
        float parent_share = 0;
        bool is_hidden = false;
        bool on_skyline = false;
    };

    void remember();
    static void ease(Piece& piece, const Past& past);
    [[nodiscard]] const Past* past_of(const Piece& piece) const;
    void cut_pieces(const Quadtree& tree, const Viewpoint& view, LayerSet hidden,
                    TerrainCounts& counts);
    [[nodiscard]] Piece piece_of(const Quadtree& tree, const Viewpoint& view,
                                 const Quadtree::Patch& patch, int quadrant) const;
    void choose_grids(const Quadtree& tree, const Viewpoint& view, LayerSet hidden);
    [[nodiscard]] GridChoice choice_for(const Piece& piece, const Quadtree& tree,
                                        const Viewpoint& view, LayerSet hidden) const;

    RenderSettings settings_;
    WaterDetail water_;
    DrawnHeights heights_;
    Skirts skirts_{most_pieces};

    std::vector<Piece> pieces_;
    std::vector<GridChoice> choices_;  // These two go with the pieces.
    std::vector<const Past*> pasts_;
    std::vector<Past> last_frame_;
    std::vector<std::array<std::size_t, 5>> last_places_{page_pool};  // By node and quadrant.
    float thrift_ = least_thrift;
};

}  // namespace fh::render
