#pragma once

#include "engine/art/workshop.hpp"
#include "engine/content/terrain_rules.hpp"
#include "engine/scene/view.hpp"

namespace fh {

/// Whatever must cover its footprint in the flat view.
constexpr SpriteView plan_view{
    .ground_scale = 1, .height_scale = flat_height_scale, .outline = 0.8F};

/// What art is read and ordered with. The paints are already in the atlas. Nothing ordered is made
/// unless every document turns out sound.
struct ArtStudio {
    const PaintBox& paints;
    ModelBook& models;
    Workshop& workshop;
    Artwork& artwork;

    [[nodiscard]] Look look_of(const Value& model, const SpriteView& view, int facings) const {
        return workshop.order_look(models, models.find(model), 0, view, facings);
    }
    /// A paint as it is, anchored this share of the way down its middle.
    [[nodiscard]] SpriteId sprite_of(const Value& paint, float pixels_per_m,
                                     float anchor_down) const;
    /// The model in the file that a table names (docs/models.md), with cards. Its clips are those
    /// `wanted`, in order, each played by the file's clip of that name. For one that the file
    /// lacks, a gait falls back on another, and anything on `idle` or the rest pose.
    [[nodiscard]] FigureId figure_of(const Value& table, std::span<const BakedClip> wanted,
                                     const CardStyle& cards = {}) const;
};

/// The entries of a list that must not be empty.
[[nodiscard]] std::vector<Value> at_least_one(const Value& list);

/// Builds the grounds and plants of `art/nature.toml`, and whatever `order` asks for, with the
/// paints of `art/paints.toml`. `order` is given the root of each of `files`, whose `models` all
/// share one set of names. The result is the same on any number of threads.
[[nodiscard]] Result<std::shared_ptr<const Artwork>> make_artwork(
    const Packs& packs, std::span<const std::string_view> files,
    FunctionRef<void(const ArtStudio&, std::span<const Value> roots)> order);

/// Fails, naming the kind, if these rules have a ground, a plant or a landmark with no look.
[[nodiscard]] Result<> check_covers(const Artwork& artwork, const TerrainRules& terrain);
/// The same without building any art, for whatever makes a land that will be drawn later.
[[nodiscard]] Result<> check_covers(const Packs& packs, const TerrainRules& terrain);

/// The error for a kind that should have had an entry in this table of this file.
[[nodiscard]] tl::unexpected<Error> has_no_look(std::string_view kind, std::string_view table,
                                                std::string_view file);

}  // namespace fh
