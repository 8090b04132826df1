#pragma once

#include <variant>

#include "engine/world/generator/generator.hpp"
#include "game/sim/source.hpp"

// Scenario files: a land, a new game on it and the commands that lay it out. docs/content.md
// describes them.
namespace fh::game {

/// Metres from the camp as the opening shot sees it, so that a layout suits any site.
struct Offset {
    int right = 0;
    int ahead = 0;
};

struct Scenario {
    struct Place {
        BuildingKindId kind = 0;
        Offset at;
        std::optional<Offset> faces;  ///< The camp if absent.
        int built_percent = 0;
        int grown_percent = 0;
        Goods holds;
    };
    struct Mark {
        ZoneKind kind = ZoneKind::Felling;
        Offset at;
        int radius_m = 0;
    };
    struct People {
        int count = 0;
    };
    using Step = std::variant<Place, Mark, People>;

    std::uint64_t land_seed = 1;
    WorldSize size = WorldSize::Continent;
    Founding founding;
    std::vector<Step> commands;
    int ticks = 0;

    /// Of land to look at, with no game on it: where the camera looks. Its yaw is then from north.
    std::optional<Tile> sight;
    bool is_bestiary = false;
    Offset focus;
    Opening camera;  ///< Its focus is unused, and its yaw is counted from the site's.
};

/// Mistakes name the file, the line and the nearest valid word.
[[nodiscard]] Result<Scenario> read_scenario(const Path& file, const Rules& rules);

/// Unless it is only a sight, founds the game on this land, gives the commands and runs the ticks.
[[nodiscard]] Result<Source> stage_scenario(const Scenario& scenario,
                                            const std::shared_ptr<const Geography>& geography,
                                            const Rules& rules);

}  // namespace fh::game
