#pragma once

#include <array>
#include <vector>

#include <glm/vec2.hpp>

#include "engine/core/colour.hpp"

namespace fh::render {

/// The sizes of a node's three pages. Shapes and heights have samples on both edges.
struct PageSize {
    int texels = 0;

    [[nodiscard]] constexpr int shape_side() const { return texels / 2 + 1; }
    [[nodiscard]] constexpr int cells() const { return texels / 4; }
    [[nodiscard]] constexpr int height_side() const { return cells() + 1; }

    /// Packed texels lie in strips four wide, so that a cache line holds a square of them. The
    /// strips are padded, or they would all compete for the same few lines.
    [[nodiscard]] constexpr int packed_words() const { return texels * (texels + 4); }
    [[nodiscard]] constexpr int packed_index(int column, int row) const {
        return (column & ~3) * (texels + 4) + 4 * row + (column & 3);
    }
};

/// A material's alpha up to this marks bare rock, as ground.glsl reads it. More is plants' shade.
constexpr std::uint8_t bare_rock_alpha = 32;

/// Strides of 1 to 64 cells.
constexpr int most_strides = 7;

/// What choosing and drawing a node needs to know of its land.
struct PageFacts {
    /// How far a coarse grid strays from the page's heights.
    struct Straying {
        float greatest_m = 0;
        float typical_m = 0;  ///< The root of the mean square.
    };

    /// Of one quadrant, or of all four.
    struct Part {
        float low_m = 0;  ///< Water counts as ground. These allow for what lies between samples.
        float high_m = 0;
        bool has_water = false;
        bool has_cliff = false;  ///< Rock so steep that its texels are drawn out.
        float drawn_low_m = 0;   ///< These are of the samples alone.
        float drawn_high_m = 0;
        /// Of the grid that takes every 2^i-th sample. They never fall.
        std::array<Straying, most_strides> errors{};
    };

    std::array<Part, 4> quadrants{};
    float slope = 0;  ///< The root of the mean square.
    bool is_open_sea = false;
    bool has_sea = false;
    bool has_swell = false;
    float shore_range_m = 0;  ///< The distance that the ends of a shape's alpha stand for.
    float unresolved_m = 0;   ///< The greatest detail that the survey found between the heights.

    [[nodiscard]] Part whole() const;
    [[nodiscard]] bool has_water() const {
        return quadrants[0].has_water || quadrants[1].has_water || quadrants[2].has_water ||
               quadrants[3].has_water;
    }
};

/// Row by row from the north-west; the shaders explain the channels.
struct Page {
    explicit Page(PageSize size)
        : material(size.texels * size.texels),
          shape(size.shape_side() * size.shape_side()),
          heights(size.height_side() * size.height_side()),
          currents(heights.size()),
          packed(size.packed_words()) {}

    std::vector<Colour> material;
    std::vector<Colour> shape;
    std::vector<glm::vec2> heights;
    std::vector<Colour> currents;       ///< Only if has_water().
    std::vector<std::uint32_t> packed;  ///< Only for plain shading.
    PageFacts facts;
};

}  // namespace fh::render
