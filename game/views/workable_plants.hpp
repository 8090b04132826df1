#pragma once

#include <span>

#include "game/sim/snapshot.hpp"

namespace fh::game {

/// Whether the player's zones of this kind hold a plant to work, or one that has been worked.
[[nodiscard]] bool zones_hold_work(const Snapshot& snapshot, ZoneKind kind);

/// Finds the plants that a kind of zone could work, and remembers them while nothing changes.
class WorkablePlants {
public:
    static constexpr int radius_m = 150;

    WorkablePlants();

    /// Those round `middle` and within the camp's reach, the nearest first.
    [[nodiscard]] std::span<const Plant> around(const Snapshot& snapshot, ZoneKind kind,
                                                Tile middle);

private:
    std::shared_ptr<const Land> land_;
    ZoneKind kind_{};
    Tile middle_;
    std::vector<Plant> plants_;
};

}  // namespace fh::game
