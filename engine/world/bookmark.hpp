#pragma once

#include "engine/world/tile.hpp"

namespace fh {

/// The first shot: `focus` is on the ground, in the lower third of the picture, this far away.
struct Opening {
    Point focus;
    float yaw_deg = 0;
    float pitch_deg = -9;
    float distance_m = 44;
};

/// Where the player left off. It is saved beside a game, and is no part of its state or its hash.
/// Any values load; whoever uses them brings them into range.
struct Bookmark {
    Point focus;
    int distance_cm = 0;
    int yaw = 0;  ///< In hundredths of a degree, like `pitch`.
    int pitch = 0;
    bool flat = false;
    bool paused = false;

    static constexpr auto fields() {
        using Of = Bookmark;
        return std::tuple{field("focus", &Of::focus), field("distance_cm", &Of::distance_cm),
                          field("yaw", &Of::yaw),     field("pitch", &Of::pitch),
                          field("flat", &Of::flat),   field("paused", &Of::paused)};
    }
};

}  // namespace fh
