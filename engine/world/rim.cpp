#include "engine/world/rim.hpp"

#include <cstdlib>

namespace fh {

TileRect rim_of(const Field& field) {
    // A world so wide has peaks from which a narrower sea would look like a moat.
    constexpr int widths_to_a_sea = 8;
    const auto margin_beyond = [&](Tile first, Tile last) {
        bool is_sea = true;
        TileRect::spanning(first, last).for_each([&](Tile sample) {
            is_sea &= field.height_at(sample.x, sample.z) <= 0;
        });
        return is_sea ? std::max(outer_sea_m, field.bounds().width() / widths_to_a_sea) : 0;
    };
    const Tile north_east{field.width - 1, 0};
    const Tile south_west{0, field.height - 1};
    const Tile south_east = north_east + south_west;
    const auto [begin, end] = field.bounds();
    return {
        begin - Tile{margin_beyond({}, south_west), margin_beyond({}, north_east)},
        end + Tile{margin_beyond(north_east, south_east), margin_beyond(south_west, south_east)}};
}

Surface surface_or_beyond(LandReader& land, TileRect bounds, Tile tile) {
    if (bounds.contains(tile)) return land.surface(tile);
    const Tile nearest{std::clamp(tile.x, bounds.begin.x, std::max(bounds.end.x - 1, 0)),
                       std::clamp(tile.z, bounds.begin.z, std::max(bounds.end.z - 1, 0))};
    Surface surface = land.surface(nearest);
    if (surface.height > 0) return surface;
    constexpr Fixed fall_per_m = metre / 32;
    const Tile out = tile - nearest;
    surface.height =
        std::max(surface.height - (std::abs(out.x) + std::abs(out.z)) * fall_per_m, outer_sea_bed);
    return surface;
}

}  // namespace fh
