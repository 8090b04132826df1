#pragma once

#include <optional>

#include "engine/camera/viewport.hpp"
#include "game/sim/commands.hpp"

namespace fh::game {

struct GameArt;
struct Snapshot;

/// One thing in the world, or nothing.
struct Selection {
    VillagerId villager;
    BuildingId building;
    std::optional<Tile> plant;

    [[nodiscard]] bool empty() const { return !villager && !building && !plant; }
    friend bool operator==(const Selection&, const Selection&) = default;
};

/// What is seen at a pixel, in either view. Plants count only where there is nothing else, so
/// that a wood never hides its woodcutters from the pointer.
[[nodiscard]] Selection pick(const Viewport& viewport, glm::vec2 pixel, const Snapshot& snapshot,
                             const GameArt& art);

/// Where the land view's line of sight through a pixel meets what pick() finds there.
[[nodiscard]] std::optional<glm::dvec3> thing_under(const Viewport& viewport, glm::vec2 pixel,
                                                    const Snapshot& snapshot, const GameArt& art);

}  // namespace fh::game
