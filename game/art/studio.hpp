#pragma once

#include "game/art/game_art.hpp"

namespace fh::game {

/// Whatever must cover its footprint in the flat view.
constexpr SpriteView plan_view{
    .ground_scale = 1, .height_scale = flat_height_scale, .outline = 0.8F};
/// People, and what they carry.
constexpr SpriteView figure_view{
    .pixels_per_m = 20, .ground_scale = 0.45F, .height_scale = 0.92F, .outline = 0.85F};

/// What each part of the art is read and ordered with. The paints are already in the atlas.
/// Nothing ordered is made unless every document turns out sound.
struct Studio {
    const PaintBox& paints;
    ModelBook& models;
    Workshop& workshop;
    Artwork& artwork;
    GameArt& art;

    [[nodiscard]] Look look_of(const Value& model, const SpriteView& view, int facings) const {
        return workshop.order_look(models, models.find(model), 0, view, facings);
    }
    /// A paint as it is, anchored this share of the way down its middle.
    [[nodiscard]] SpriteId sprite_of(const Value& paint, float pixels_per_m,
                                     float anchor_down) const {
        const PixelRect region = paints.finish(paints.find(paint)).region;
        return artwork.add(
            Sprite{region, {region.width / 2.0F, region.height * anchor_down}, pixels_per_m});
    }
};

/// The entries of a list that must not be empty.
[[nodiscard]] std::vector<Value> at_least_one(const Value& list);

// Each reads its tables of one document.
void order_nature(const Studio& studio, const Value& root);
void order_buildings(const Studio& studio, const Value& root);
void order_things(const Studio& studio, const Value& root);
void order_people(const Studio& studio, const Value& root);
void order_banner(const Studio& studio, const Value& table);
void order_icon(const Studio& studio, const std::string& name, const Value& model);

/// Once the workshop has finished.
void measure_plants(Artwork& artwork);

}  // namespace fh::game
