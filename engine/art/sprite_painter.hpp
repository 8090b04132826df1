#pragma once

#include "engine/scene/artwork.hpp"

namespace fh {

/// A view from the south and above, without perspective, lit from the upper left.
struct SpriteView {
    float yaw_deg = 0;  ///< Turns the mesh as Prop::yaw_deg does.
    float pixels_per_m = 16;
    float ground_scale = 0.5F;  ///< How far down the picture a metre to the south goes.
    float height_scale = 1;     ///< How far up it a metre of height goes.
    Colour tint = no_tint;
    float outline = 0.7F;  ///< How near to ink the outline is; 0 for none.
    int outline_width = 1;
    bool cut_at_ground = true;
    /// Paints only what glows, as it does at night, to lay over the same view by day.
    bool only_glow = false;
};

struct PaintedSprite {
    Picture picture;  ///< Cropped, and never empty.
    glm::vec2 anchor{};
    float pixels_per_m = 16;
};

/// No sprite is larger; a larger mesh is painted with fewer pixels to the metre.
constexpr int longest_sprite_side = 640;

[[nodiscard]] PaintedSprite paint_sprite(const Mesh& mesh, const Picture& atlas,
                                         const SpriteView& view);

struct PaintedLayer {
    PaintedSprite sprite;
    int dye = 0;
    int pixels = 0;  ///< That are painted.
};

/// For a mesh whose vertices' `tint`s are the numbers of dyes: one sprite for each that shows,
/// undyed, and one for the rest. The largest comes first, and has the whole shape.
[[nodiscard]] std::vector<PaintedLayer> paint_layers(const Mesh& mesh, const Picture& atlas,
                                                     const SpriteView& view);

/// The mesh as large as fits a square, with smooth edges. Ignores the view's `pixels_per_m`.
[[nodiscard]] Picture paint_to_fit(const Mesh& mesh, const Picture& atlas, SpriteView view,
                                   int side);

/// Averages squares of `factor` pixels a side.
[[nodiscard]] Picture reduced(const Picture& picture, int factor);

/// Lays `upper` over `lower` by its alpha, with its top left at (`left`, `top`).
void lay_over(Picture& lower, const Picture& upper, int left, int top);

/// Gives clear pixels within `width` of a solid one its colour, mixed towards ink by `strength`.
void add_outline(Picture& picture, int width, float strength);

}  // namespace fh
