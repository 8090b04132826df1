#include "engine/camera/viewport.hpp"
#include "game/screens/desk.hpp"

namespace fh::game {
namespace {

class SightScreen final : public Screen {
public:
    SightScreen(Desk& desk, const Source& source)
        : Screen(desk),
          viewport_(std::make_shared<const Land>(Land{source.geography, {}}), source.opening,
                    desk.launch.view(), desk.launch.picture.fov_deg) {}

    void handle(const InputEvent& event) override { viewport_.handle(event); }

    const Cursor* frame(const FrameInfo& info, Scene& scene) override {
        desk_.show_land(viewport_, morning_hour, info, scene);
        return nullptr;
    }

    [[nodiscard]] Viewport* viewport() override { return &viewport_; }

private:
    Viewport viewport_;
};

}  // namespace

std::unique_ptr<Screen> make_sight_screen(Desk& desk, const Source& source) {
    return std::make_unique<SightScreen>(desk, source);
}

}  // namespace fh::game
