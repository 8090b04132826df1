#include "game/screens/desk.hpp"

#include <chrono>
#include <cmath>

#include "engine/camera/viewport.hpp"
#include "game/art/game_art.hpp"
#include "game/art/icons.hpp"
#include "game/screens/symbols.hpp"

namespace fh::game {
namespace {

constexpr int icon_side = 96;
constexpr int cursor_side = 32;
constexpr int largest_cursor_scale = 3;

ui::Panel& add_layer(ui::Interface& interface) {
    return interface.root().add<ui::Panel>({.flow = ui::Flow::Layers});
}

}  // namespace

Result<Content> Content::load(const Packs& packs) {
    FH_LET(rules, load_rules(packs));
    FH_LET(terrain, load_terrain_rules(packs));
    FH_LET(art, make_game_art(packs, rules, terrain));
    return Content{std::move(rules), std::move(terrain), std::move(art)};
}

Desk::Desk(Launch launch_options, Content loaded, ui::Interface& widgets)
    : launch(std::move(launch_options)),
      content(std::move(loaded)),
      interface(widgets),
      scenery(add_layer(widgets)),
      screens(add_layer(widgets)),
      toasts(add_layer(widgets)),
      dice_(
          launch.dice_seed.value_or(std::chrono::system_clock::now().time_since_epoch().count())) {
    paint_symbols(interface);
}

Result<> Desk::can_show(const Source& source) const {
    const Rules& rules = source.game ? source.game->rules() : content.rules;
    return in_context(opening(source.file), content.art->covers(rules, source.geography->rules()));
}

const ui::Image* Desk::icon(std::string_view name) {
    const ui::Image& image = interface.image(name);
    if (image.empty()) interface.paint_image(name, paint_icon(*content.art, name, icon_side));
    return &image;
}

const Cursor* Desk::cursor(std::string_view icon) {
    const int side = cursor_side * std::clamp(static_cast<int>(std::lround(interface.scale())), 1,
                                              largest_cursor_scale);
    for (const NamedCursor& known : cursors_) {
        if (known.icon == icon && known.side == side) return &known.cursor;
    }
    auto [picture, hot_x, hot_y] = paint_cursor(*content.art, icon, side);
    cursors_.push_back({std::string(icon), side, {std::move(picture), hot_x, hot_y}});
    return &cursors_.back().cursor;
}

void Desk::show_land(Viewport& viewport, float hour, const FrameInfo& info, Scene& scene) const {
    viewport.advance(info.size, info.scene_height, info.elapsed_s);
    scene.land = viewport.land();
    scene.camera = viewport.camera();
    light(hour, scene);
}

void Desk::light(float hour, Scene& scene) const {
    scene.hour = launch.picture.hour.value_or(hour);
    scene.weather = launch.picture.weather.value_or(Weather{});
}

}  // namespace fh::game
