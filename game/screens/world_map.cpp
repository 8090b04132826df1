#include "game/screens/world_map.hpp"

#include "engine/art/relief_map.hpp"
#include "engine/ui/interface.hpp"

namespace fh::game {
namespace {

constexpr Size map_size{640, 512};
constexpr float narrowest = 40;

}  // namespace

WorldMap WorldMap::of(const Field& field, const TerrainRules& rules) {
    return {paint_relief_map(field, rules, field.bounds(), map_size), field.bounds()};
}

void WorldMap::show_in(ui::PictureView& view, glm::vec2 room) const {
    view.image = &view.interface().paint_image("world_map", picture);
    const glm::vec2 metres(std::max(bounds.width(), 1), std::max(bounds.depth(), 1));
    const glm::vec2 size = metres * std::min(room.x / metres.x, room.y / metres.y);
    view.slot.width = std::max(size.x, narrowest);
    view.slot.height = std::max(size.y, narrowest);
}

}  // namespace fh::game
