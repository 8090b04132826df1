#pragma once

#include "engine/art/sprite_painter.hpp"

namespace fh {

struct Figure;

/// People and animals, and what they carry.
constexpr SpriteView figure_view{.pixels_per_m = 20,
                                 .ground_scale = card_ground_scale,
                                 .height_scale = card_height_scale,
                                 .outline = 0.85F};

struct CardStyle {
    float pixels_per_m = figure_view.pixels_per_m;
    float outline = figure_view.outline;
    /// However small or large the model is, its longest side at rest comes out between these.
    float shortest_pixels = 0;
    float longest_pixels = 64;
};

/// The layers of each card, in the order of FigureModel::cards. Sets each clip's `first_card`.
[[nodiscard]] std::vector<std::vector<PaintedLayer>> paint_cards(FigureModel& model,
                                                                 const Picture& atlas,
                                                                 const CardStyle& style);

/// A figure with the pieces that it wears as one mesh in its own colours, for a portrait or an
/// icon. Its place and yaw are left out, and so are attached pictures.
[[nodiscard]] Mesh dressed_mesh(const Artwork& artwork, const Figure& figure);

}  // namespace fh
