#include "game/screens/world_map.hpp"

#include "engine/art/relief_map.hpp"
#include "engine/ui/interface.hpp"

namespace fh::game {
namespace {

constexpr Size map_size{640, 512};
constexpr float narrowest = 40;
constexpr int search_stride = 4;
constexpr int margins_across = 30;

}  // namespace

WorldMap WorldMap::of(const Field& field, const TerrainRules& rules, const Artwork& artwork) {
    return {paint_relief_map(field, rules, artwork, field.bounds(), map_size), field.bounds()};
}

WorldMap WorldMap::of_dry_land(const Field& field, const TerrainRules& rules,
                               const Artwork& artwork) {
    Tile least{field.width, field.height};
    Tile most;
    for (int row = 0; row < field.height; row += search_stride) {
        for (int column = 0; column < field.width; column += search_stride) {
            if (field.height_at(column, row) <= 0) continue;
            least = {std::min(least.x, column), std::min(least.z, row)};
            most = {std::max(most.x, column), std::max(most.z, row)};
        }
    }
    if (least.x > most.x) return of(field, rules, artwork);
    const auto in_metres = [&](Tile sample) {
        return Tile::under({sample.x * field.cell, sample.z * field.cell});
    };
    const TileRect dry = TileRect::spanning(in_metres(least), in_metres(most));
    const int margin_m =
        std::max(dry.width(), dry.depth()) / margins_across + in_metres({search_stride, 0}).x;
    const TileRect area = dry.grown(margin_m).clipped_to(field.bounds());
    return {paint_relief_map(field, rules, artwork, area, map_size), area};
}

void WorldMap::show_in(ui::PictureView& view, glm::vec2 room) const {
    view.image = &view.interface().paint_image("world_map", picture);
    const glm::vec2 metres(std::max(bounds.width(), 1), std::max(bounds.depth(), 1));
    const glm::vec2 size = metres * std::min(room.x / metres.x, room.y / metres.y);
    view.slot.width = std::max(size.x, narrowest);
    view.slot.height = std::max(size.y, narrowest);
}

}  // namespace fh::game
