#pragma once

#include "engine/art/workshop.hpp"
#include "engine/camera/viewport.hpp"
#include "engine/cli/game_definition.hpp"
#include "engine/ui/interface.hpp"

namespace fh::starter {

/// What a screen is opened with, besides its game.
struct Setting {
    cli::ShowOptions options;
    std::unique_ptr<ui::Interface> interface;
    Path folder;  ///< For new saves and screenshots.
    Path file;    ///< The save that may be written over, if the game came from one.
};

/// How one thing stands in a scene.
struct Stance {
    glm::dvec3 place{};
    float yaw_deg = 0;
    float scale = 1;
    Colour tint = no_tint;
    float shadow_m = 0;  ///< The radius of the blob that seats it where no shadow is cast.
};

/// The part of a Screen that knows nothing of any game: the camera and its keys in both views, the
/// interface, notices, and the keys to pause (Space), save (Ctrl+S) and take a screenshot (F12).
class Shell : public Subject {
public:
    void handle(const InputEvent& event) final;
    Requests frame(const FrameInfo& info, Scene& scene) final;
    void take_screenshot(const Picture& picture) final;
    void set_camera(const ExactCamera& camera) final { viewport_.rig().hold(camera); }
    [[nodiscard]] ui::Interface* widgets() final { return interface_.get(); }

protected:
    Shell(Setting setting, const Land& land, std::shared_ptr<const Artwork> artwork,
          const Opening& opening);

    /// Input that neither the interface nor the camera has used.
    virtual void react(const InputEvent& event) = 0;

    [[nodiscard]] Viewport& viewport() { return viewport_; }
    [[nodiscard]] const Setting& setting() const { return setting_; }
    [[nodiscard]] bool is_paused() const { return paused_; }
    /// Shown for a few seconds, in the widget named `notice`.
    void tell(std::string_view words);

private:
    /// Takes up the newest snapshot, and returns its land.
    virtual const std::shared_ptr<const Land>& catch_up() = 0;
    virtual void fill(const FrameInfo& info, Scene& scene) = 0;
    virtual void ask_to_save() = 0;
    [[nodiscard]] bool take_key(const KeyEvent& key);

    std::unique_ptr<ui::Interface> interface_;
    Setting setting_;
    std::shared_ptr<const Artwork> artwork_;
    Viewport viewport_;
    ui::Panel& slip_;
    ui::Label& notice_;
    double notice_ends_s_ = 0;
    double scene_seconds_ = 0;
    bool paused_ = false;
    bool wants_screenshot_ = false;
};

/// Adds a thing to the scene: as a card in the flat view, else as the mesh that its size calls for.
void show(const Look& look, const Stance& stance, const FrameInfo& info, Scene& scene);

}  // namespace fh::starter
