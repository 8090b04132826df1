#include "game/screens/tools.hpp"

#include <cmath>

namespace fh::game {
namespace {

/// A camera this near to a quarter turn drags along the tiles, which gives clean edges.
constexpr float squaring_deg = 7;
constexpr float side_length = 256;

Tile side_of_drag(const Camera& camera) {
    const float askew_deg = std::remainder(camera.yaw_deg, 90.0F);
    const float yaw_deg = camera.yaw_deg - (std::abs(askew_deg) < squaring_deg ? askew_deg : 0);
    const glm::vec3 right = axes_of({.yaw_deg = yaw_deg}).right * side_length;
    return {static_cast<int>(std::lround(right.x)), static_cast<int>(std::lround(right.z))};
}

}  // namespace

Tools::Tools(Desk& desk, ui::Panel& layer, Badges& badges, Viewport& viewport, RunningGame& game)
    : desk_(desk),
      badges_(badges),
      viewport_(viewport),
      game_(game),
      note_(layer.add<ui::Tooltip>({}, {.name = "pointer_note"})) {}

void Tools::allow_orders(bool allowed) {
    if (std::exchange(allows_orders_, allowed) && !allowed) take_up(ToolKind::Select);
}

void Tools::take_up(ToolKind tool) {
    if (!allows_orders_ && tool != ToolKind::Select) return;
    in_hand_ = tool;
    blueprint_.reset();
    just_placed_.reset();
    drag_.reset();
    if (tool != ToolKind::Select) selection = {};
}

void Tools::take_up(BuildingKindId blueprint) {
    if (!allows_orders_) return;
    take_up(ToolKind::Build);
    blueprint_ = blueprint;
    rotation_ =
        turned(Rotation::South, static_cast<int>(std::lround(viewport_.camera().yaw_deg / 90)));
}

void Tools::copy(BuildingId building, const Snapshot& snapshot) {
    const BuildingView* model = snapshot.find(building);
    if (!model || !snapshot.kind_of(*model).buildable) return;
    take_up(model->kind);
    rotation_ = model->rotation;
}

bool Tools::back_out() {
    if (drag_ || blueprint_) {
        take_up(in_hand_);
    } else if (in_hand_ != ToolKind::Select) {
        take_up(ToolKind::Select);
    } else if (!selection.empty()) {
        selection = {};
    } else {
        return false;
    }
    return true;
}

void Tools::handle(const InputEvent& event, const Snapshot& snapshot) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) press_key(*key, snapshot);
    if (std::holds_alternative<FocusLostEvent>(event)) drag_.reset();
    const auto* button = std::get_if<ButtonEvent>(&event);
    if (!button) return;
    if (button->button == Button::Right && !button->down && !desk_.interface.top_modal())
        back_out();
    if (button->button != Button::Left) return;
    if (button->down) press(button->position, snapshot);
    if (!button->down && drag_) {
        stretch_drag(button->position, snapshot);
        finish_drag();
    }
}

void Tools::press_key(const KeyEvent& event, const Snapshot& snapshot) {
    if (!event.down || event.repeat || event.control) return;
    if (event.key == Key::R) rotation_ = turned(rotation_, event.shift ? -1 : 1);
    if (event.key == Key::Z) always_shows_zones = !always_shows_zones;
    if (event.key == Key::C) {
        const BuildingId pointed =
            pick(viewport_, viewport_.pointer(), snapshot, *desk_.content.art).building;
        copy(pointed && !desk_.interface.hovered() ? pointed : selection.building, snapshot);
    }
    for (std::size_t i = 0; i < tool_facts.size(); ++i) {
        const auto tool = static_cast<ToolKind>(i);
        if (tool_facts[i].key == event.key) take_up(tool == in_hand_ ? ToolKind::Select : tool);
    }
}

std::optional<Tile> Tools::tile_under(glm::vec2 pixel) const {
    const std::optional<glm::dvec3> ground = viewport_.surface_under(pixel);
    return ground ? std::optional(tile_at(*ground)) : std::nullopt;
}

PlaceBuilding Tools::placement_at(Tile tile, const Snapshot& snapshot) const {
    const BuildingKind& kind = snapshot.rules->buildings[*blueprint_];
    return {*blueprint_, origin_around(kind, tile, rotation_), rotation_};
}

void Tools::press(glm::vec2 pixel, const Snapshot& snapshot) {
    const std::optional<Tile> tile = tile_under(pixel);
    if (blueprint_) {
        just_placed_.reset();
        if (!tile || !check_placement(snapshot, placement_at(*tile, snapshot))) return;
        game_.send(placement_at(*tile, snapshot));
        just_placed_ = tile;
    } else if (marks_areas()) {
        if (!tile) return;
        drag_ = Drag{.shape = {*tile, *tile, side_of_drag(viewport_.camera())}};
        survey_drag(snapshot);
    } else if (in_hand_ == ToolKind::Demolish) {
        const BuildingId building = pick(viewport_, pixel, snapshot, *desk_.content.art).building;
        if (building) game_.send(RemoveBuilding{building});
    } else {
        take_up(ToolKind::Select);
        selection = pick(viewport_, pixel, snapshot, *desk_.content.art);
    }
}

void Tools::stretch_drag(glm::vec2 pixel, const Snapshot& snapshot) {
    const std::optional<Tile> tile = tile_under(pixel);
    if (tile && std::exchange(drag_->shape.to, *tile) != *tile) survey_drag(snapshot);
}

void Tools::survey_drag(const Snapshot& snapshot) {
    if (!facts().zone) return;
    const MarkZone command{*facts().zone, drag_->shape.bounds(), drag_->shape};
    drag_->survey = survey_zone(snapshot, command);
    TileSet tiles;
    for_each_zone_tile(snapshot, command, [&](Tile held) { tiles.insert(held); });
    dragged_tiles_.rebuild(tiles, *snapshot.land);
}

void Tools::finish_drag() {
    const Slant& shape = drag_->shape;
    if (facts().zone) {
        game_.send(MarkZone{*facts().zone, shape.bounds(), shape});
    } else {
        game_.send(EraseZone{.area = shape.bounds(), .slant = shape});
    }
    drag_.reset();
}

}  // namespace fh::game
