#pragma once

#include "engine/world/land.hpp"
#include "game/sim/commands.hpp"

namespace fh::game {

/// Where a realm's founders stop.
struct Site {
    Tile tile;
    int yaw_deg = 0;  ///< Looking this way, the best of the water and mountains is behind the camp.

    static constexpr auto fields() {
        return std::tuple{field("tile", &Site::tile), field("yaw_deg", &Site::yaw_deg)};
    }
};

/// Whether a camp could live at this very tile: level, dry land with wood, food and stone in
/// reach. Takes a millisecond or two.
[[nodiscard]] tl::expected<Site, Refusal> survey_site(const Land& land, const Rules& rules,
                                                      Tile tile);

/// For a click on a map: the tile itself or a fit one within `radius_m` of it, or else why the
/// tile itself will not do.
[[nodiscard]] tl::expected<Site, Refusal> site_near(const Land& land, const Rules& rules, Tile tile,
                                                    int radius_m);

/// The fit site with the finest view. It fails only on land where no camp could live.
[[nodiscard]] Result<Site> suggest_site(const Land& land, const Rules& rules);

}  // namespace fh::game
