#pragma once

#include <memory>
#include <span>

#include "engine/render/terrain/quadtree.hpp"

namespace fh::render {

struct Grid {
    int cells_power = 0;   ///< 2^this cells a side.
    int stride_power = 0;  ///< Each 2^this samples of the page wide.
    float morph = 0;       ///< How far it has slid towards the next coarser grid.

    [[nodiscard]] int cells() const { return 1 << cells_power; }
};

/// Which edge of a piece, along one axis, hangs a skirt. Only one that faces the camera can show
/// a crack.
enum class Skirt : std::uint8_t { None, Low, High };

/// One draw of the terrain: a node or a quadrant of one, on one grid. Axis 0 is x, and 1 is z.
struct Piece {
    int node = 0;
    int quadrant = Quadtree::whole;
    NodeKey square;             ///< That it covers.
    glm::ivec2 first_sample{};  ///< Of the node's height page.
    PageFacts::Part facts;
    Box box;  ///< Holds all that is drawn, but for the skirts.
    /// How far the vertex shader may move it from its page's heights: by swell, or at the rim.
    float leeway_m = 0;
    int ring = 0;
    bool stands_in = false;

    Grid grid;
    float parent_share = 0;  ///< Of its colour, while its page takes over or gives way.
    bool is_hidden = false;  ///< By nearer land.
    bool on_skyline = false;
    std::array<Skirt, 2> skirts{};
    float skirt_m = 0;

    /// Of its page.
    [[nodiscard]] int level() const { return square.level + (quadrant == Quadtree::whole ? 0 : 1); }
};

/// The processor's copy of the height pages, to know exactly what the device will draw.
class DrawnHeights {
public:
    explicit DrawnHeights(PageSize size)
        : side_(size.height_side()),
          heights_(
              std::make_unique_for_overwrite<glm::vec2[]>(std::size_t{page_pool} * side_ * side_)) {
    }

    void keep(int node, std::span<const glm::vec2> heights) {
        std::ranges::copy(heights, &heights_[node * side_ * side_]);
    }

    /// Of a vertex of the piece's grid, as place_vertex.glsl has it: on the `line`th of those that
    /// cross `axis`, and `along` cells from its start.
    [[nodiscard]] float at(const Piece& piece, int axis, int line, int along) const {
        const glm::ivec2 vertex = axis == 0 ? glm::ivec2(line, along) : glm::ivec2(along, line);
        const glm::ivec2 sample = piece.first_sample + (vertex << piece.grid.stride_power);
        const glm::vec2 height = heights_[(piece.node * side_ + sample.y) * side_ + sample.x];
        return height.x + (height.y - height.x) * piece.grid.morph * ((line | along) & 1);
    }

private:
    int side_;
    std::unique_ptr<glm::vec2[]> heights_;
};

/// The start of a square along an axis.
[[nodiscard]] constexpr int start_of(NodeKey square, int axis) {
    return axis == 0 ? square.corner.x : square.corner.z;
}

}  // namespace fh::render
