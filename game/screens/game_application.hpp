#pragma once

#include <memory>
#include <optional>

#include "engine/app/picture_options.hpp"
#include "engine/evidence/subject.hpp"
#include "engine/scene/view.hpp"
#include "game/sim/running_game.hpp"
#include "game/sim/source.hpp"

namespace fh::game {

struct Specimen;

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
    /// For what the player asks to have chosen by chance. From the clock if absent.
    std::optional<std::uint64_t> dice_seed;
    /// A model to view on the source's land, in place of whatever else is there.
    std::shared_ptr<Specimen> specimen;

    /// The one that was asked for, or else land.
    [[nodiscard]] View view() const { return static_cast<View>(picture.view.value_or(0)); }
};

/// Farhearth, from its main menu to a game in play.
class GameApplication final : public Subject {
public:
    /// Fails if the packs or the font cannot be read.
    [[nodiscard]] static Result<std::unique_ptr<GameApplication>> open(Launch launch);
    ~GameApplication() override;

    void handle(const InputEvent& event) override;
    Requests frame(const FrameInfo& info, Scene& scene) override;
    void take_screenshot(const Picture& picture) override;
    [[nodiscard]] Result<> shut_down() override;

    void set_camera(const ExactCamera& camera) override;
    [[nodiscard]] Playthrough* playthrough() override;
    void advance(float seconds) override;
    void skip(Tick ticks) override;
    [[nodiscard]] bool is_ready() override;
    [[nodiscard]] ui::Interface* widgets() override { return &interface(); }
    [[nodiscard]] std::optional<Reading> value(std::string_view name) override;
    [[nodiscard]] std::optional<glm::dvec3> place(std::string_view name) override;
    [[nodiscard]] std::vector<GameEvent> take_events() override;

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
