#pragma once

#include <array>
#include <string_view>

#include "engine/core/function_ref.hpp"
#include "game/sim/placement.hpp"
#include "game/sim/snapshot.hpp"

// Questions about a snapshot, for ghosts and panels. They run the same checks as the commands
// themselves, on the caller's thread, and neither allocate nor wait.
namespace fh::game {

[[nodiscard]] Verdict check_placement(const Snapshot& snapshot, const PlaceBuilding& command);

/// The tiles that the command would add. Any size of area is quick.
void for_each_zone_tile(const Snapshot& snapshot, const MarkZone& command,
                        FunctionRef<void(Tile)> visit);

struct ZoneSurvey {
    int tiles = 0;
    int plants = 0;  ///< That could be worked now.
    Goods goods;     ///< What they would give.
    Verdict verdict;
};

/// What MarkZone would hold. It reads every plot, at about 10 ms a square kilometre.
[[nodiscard]] ZoneSurvey survey_zone(const Snapshot& snapshot, const MarkZone& command);

/// nullptr if no site or building covers the tile.
[[nodiscard]] const BuildingView* building_on(const Snapshot& snapshot, Tile tile);

/// A sentence that needs no heap.
struct Line {
    std::array<char, 160> letters{};
    std::size_t length = 0;

    [[nodiscard]] std::string_view text() const { return {letters.data(), length}; }
};

/// "Carrying 4 wood to the house"
[[nodiscard]] Line status_of(const Snapshot& snapshot, const VillagerView& villager);
/// "Waiting for 12 stone", "Growing: 40%"
[[nodiscard]] Line status_of(const Snapshot& snapshot, const BuildingView& building);

}  // namespace fh::game
