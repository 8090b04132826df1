#pragma once

#include "game/sim/snapshot.hpp"

namespace fh::game {

class World;

/// Takes snapshots of one world, which share whatever has not changed since the last.
class SnapshotTaker {
public:
    /// Writes over an earlier snapshot, to use its room again. How the game is being run (speed,
    /// skipping, refusals) is left for the caller.
    void take(const World& world, Snapshot& snapshot);

private:
    std::shared_ptr<const Land> land_;
    Territory territory_;
};

}  // namespace fh::game
