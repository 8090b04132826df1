#pragma once

#include "engine/scene/scene.hpp"
#include "game/art/game_art.hpp"
#include "game/sim/snapshot.hpp"

namespace fh::game {

class Demeanours;

struct SettlementView {
    Size scene_size;       ///< In the pixels that the scene is drawn at: 640x360 on `low`.
    bool detailed = true;  ///< If not, as on `low`, models are mostly the simple ones.
    float blend = 0;       ///< RunningGame::blend().
    BuildingId selected_building;
    VillagerId selected_villager;
    /// Without these, people change clip at once, and wear a hat only while they work.
    Demeanours* demeanours = nullptr;
};

/// Adds the buildings, people, goods, smoke and lights in sight to the scene's lists. Set its
/// camera, hour, seconds and hidden layers first; an Overhead camera gets no props. Allocates
/// only to grow the lists.
void add_settlement(Scene& scene, const GameArt& art, const Snapshot& snapshot,
                    const SettlementView& view);

/// Adds a translucent building where it would stand: greenish if `allowed`, else red.
void add_ghost(Scene& scene, const GameArt& art, const Snapshot& snapshot,
               const SettlementView& view, BuildingKindId kind, Tile origin, Rotation rotation,
               bool allowed);

/// The model that this building wears; nullptr if its kind has none.
[[nodiscard]] const BuildingVariant* variant_of(const BuildingArt& art,
                                                const BuildingView& building);

/// Of its model above the floor, for picking.
[[nodiscard]] float height_m(const GameArt& art, const Snapshot& snapshot,
                             const BuildingView& building);

}  // namespace fh::game
