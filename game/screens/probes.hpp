#pragma once

#include <functional>

#include "engine/evidence/subject.hpp"
#include "game/screens/screen.hpp"

namespace fh::game {

struct Rules;
struct Snapshot;

/// A value that scenarios may expect something of.
struct Probe {
    /// A screen that shows a game, and that game.
    struct Seen {
        Screen& screen;
        const Snapshot& snapshot;
    };

    std::string name;
    std::function<std::optional<Reading>(const Seen&)> read;
};

[[nodiscard]] std::vector<Probe> probes_for(const Rules& rules);

}  // namespace fh::game
