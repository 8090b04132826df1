#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/loop/tick.hpp"
#include "engine/world/tile.hpp"

namespace fh::game {

struct SavedGame;

/// Something that the player ordered, or that befell their realm.
struct Happening {
    /// The later, the more it is worth showing.
    enum class Kind : std::uint8_t { Zone, Arrival, Removal, Building, Milestone, Death };

    Tick tick = 0;
    Kind kind = Kind::Zone;
    std::string subject;  ///< The name of a kind of building or zone, if it is about one.
    std::string words;
    std::optional<Tile> place;
};

/// The oldest first: the orders in the log, and the events that the keyframes and the present
/// still remember. What cannot be read is left out.
[[nodiscard]] std::vector<Happening> chronicle_of(const SavedGame& game);

}  // namespace fh::game
