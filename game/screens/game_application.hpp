#pragma once

#include <memory>
#include <optional>

#include "engine/app/application.hpp"
#include "game/sim/running_game.hpp"
#include "game/sim/source.hpp"
#include "game/views/view.hpp"

namespace fh::ui {
class Interface;
}

namespace fh::game {

struct PictureOptions {
    std::optional<View> view;  ///< In place of the one that a game was saved in, or else of land.
    std::optional<ExactCamera> camera;  ///< In place of the source's opening shot.
    float fov_deg = usual_fov_deg;
    std::optional<float> hour;  ///< For the light and sky only.
    LayerSet hidden;
};

struct Launch {
    Packs packs;
    /// The main menu if absent.
    std::optional<Source> source;
    /// The SOURCE that plays behind the menus. If it is empty or will not open, a painting does.
    std::string backdrop = "scene:village";
    /// For every game that is opened; `origin` is filled in for each.
    RunOptions run;
    /// With nobody playing, no file is ever written, no hints are given, and land without a game
    /// is only shown instead of offered for settling.
    bool has_player = true;
    PictureOptions picture;
};

/// Farhearth, from its main menu to a game in play.
class GameApplication final : public Application {
public:
    /// Fails if the packs or the font cannot be read.
    [[nodiscard]] static Result<std::unique_ptr<GameApplication>> open(Launch launch);
    ~GameApplication() override;

    void handle(const InputEvent& event) override;
    Requests frame(const FrameInfo& info, Scene& scene) override;
    void take_screenshot(const Picture& picture) override;
    [[nodiscard]] Result<> shut_down() override;

    /// Holds the camera here until it is set again or moved by hand.
    void set_camera(const ExactCamera& camera);
    void set_view(View view);

    /// nullptr unless a game is open. With Pacing::Stepped, the caller steps it.
    [[nodiscard]] RunningGame* game();
    /// For finding widgets by name.
    [[nodiscard]] ui::Interface& interface();

private:
    struct Parts;

    explicit GameApplication(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace fh::game
