#pragma once

#include "engine/scene/artwork.hpp"
#include "engine/ui/pictures.hpp"
#include "engine/world/field.hpp"

namespace fh::game {

/// The picture of a world, or of the part within `bounds`. Slow enough to be an errand's work.
struct WorldMap {
    Picture picture;
    TileRect bounds;

    [[nodiscard]] static WorldMap of(const Field& field, const TerrainRules& rules,
                                     const Artwork& artwork);
    /// Leaves out the open sea round the land.
    [[nodiscard]] static WorldMap of_dry_land(const Field& field, const TerrainRules& rules,
                                              const Artwork& artwork);

    /// Shows it in `view`, at the land's own proportions and within `room`. All views share one
    /// image, so only the last map shown is right.
    void show_in(ui::PictureView& view, glm::vec2 room) const;
};

}  // namespace fh::game
