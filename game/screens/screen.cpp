#include "game/screens/screen.hpp"

#include "game/screens/desk.hpp"

namespace fh::game {

Screen::Screen(Desk& desk)
    : desk_(desk), layer_(desk.screens.add<ui::Panel>({.flow = ui::Flow::Layers})) {}

Screen::~Screen() {
    desk_.screens.remove(layer_);
}

Result<> Screen::pose(const ModelChoices& /*choices*/) {
    return fail(ErrorCode::Invalid, "the model.* settings are for a model file or {}",
                bestiary_scene);
}

std::unique_ptr<Screen> make_screen_for(Desk& desk, Source source) {
    if (source.game) return make_play_screen(desk, std::move(source));
    if (source.is_bestiary) return make_bestiary_screen(desk, source);
    if (source.is_sight || !desk.launch.has_player) return make_sight_screen(desk, source);
    return make_site_screen(desk, source.geography, source.geography->field().seed);
}

}  // namespace fh::game
