#pragma once

#include "engine/art/studio.hpp"
#include "game/art/game_art.hpp"

namespace fh::game {

/// The engine's studio, and the art that is being filled in.
struct Studio : ArtStudio {
    GameArt& art;
};

// Each reads its tables of one document.
void order_buildings(const Studio& studio, const Value& root);
void order_things(const Studio& studio, const Value& root);
void order_people(const Studio& studio, const Value& root);
void order_creatures(const Studio& studio, const Value& root, const TerrainRules& terrain);
void order_banner(const Studio& studio, const Value& table);
/// A model as a picture to be held, whose anchor is this point of it.
[[nodiscard]] SpriteId order_picture(const Studio& studio, const Value& model,
                                     const SpriteView& view, glm::vec3 anchor);
void order_icon(const Studio& studio, const std::string& name, const Value& model);

}  // namespace fh::game
