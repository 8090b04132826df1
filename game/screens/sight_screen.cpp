#include "engine/camera/viewport.hpp"
#include "engine/ui/button.hpp"
#include "engine/ui/panel.hpp"
#include "game/screens/desk.hpp"

namespace fh::game {
namespace {

class SightScreen final : public Screen {
public:
    SightScreen(Desk& desk, const Source& source)
        : Screen(desk),
          viewport_(std::make_shared<const Land>(Land{source.geography, {}}), source.opening,
                    desk.launch.view(), desk.launch.picture.fov_deg) {
        if (!desk.launch.has_player) return;
        layer_.add<ui::PushButton>(
            {.caption = "Settle this land", .on_click = [this] { settle(); }},
            {.name = "settle_land",
             .height = 40,
             .x = ui::Align::End,
             .y = ui::Align::End,
             .offset = {-14, -14},
             .tip = "Choose a site for a camp. Esc goes to the main menu."});
    }

    void handle(const InputEvent& event) override {
        if (viewport_.handle(event)) return;
        const auto* key = std::get_if<KeyEvent>(&event);
        if (key && key->down && key->key == Key::Escape) desk_.next_screen = make_main_menu(desk_);
    }

    const Cursor* frame(const FrameInfo& info, Scene& scene) override {
        desk_.show_land(viewport_, morning_hour, info, scene);
        return nullptr;
    }

    [[nodiscard]] Viewport* viewport() override { return &viewport_; }

private:
    void settle() {
        const Land& land = *viewport_.land();
        desk_.next_screen = make_site_screen(desk_, land.geography, land.field().seed);
    }

    Viewport viewport_;
};

}  // namespace

std::unique_ptr<Screen> make_sight_screen(Desk& desk, const Source& source) {
    return std::make_unique<SightScreen>(desk, source);
}

}  // namespace fh::game
