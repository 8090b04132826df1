#pragma once

#include <memory>

#include "engine/app/picture_options.hpp"
#include "engine/evidence/subject.hpp"

namespace fh::ui {
class Panel;
}

namespace fh {
class Orbit;
class Viewport;
}  // namespace fh

namespace fh::game {

class Desk;
class RunningGame;
class Tools;
struct Source;
struct Specimen;

/// What lies behind a screen that shows no land of its own. The painting is for waits, and
/// leaves the processor to the work that is waited for.
enum class Scenery : std::uint8_t { None, Painted, Live };

/// Fills the window, and owns a layer of widgets for as long as it lives.
class Screen {
public:
    explicit Screen(Desk& desk);
    Screen(const Screen&) = delete;
    virtual ~Screen();

    /// Gets the events that no widget has used.
    virtual void handle(const InputEvent& /*event*/) {}
    /// Brings its widgets up to date and describes its world. Returns the cursor, if not the usual.
    virtual const Cursor* frame(const FrameInfo& info, Scene& scene) = 0;
    [[nodiscard]] virtual Scenery scenery() const { return Scenery::None; }

    /// Whether it has yet to show something that it was asked for.
    [[nodiscard]] virtual bool is_busy() const { return false; }

    /// Ctrl+S, which works whatever is open.
    virtual void quick_save() {}
    [[nodiscard]] virtual Result<> shut_down() { return {}; }

    [[nodiscard]] virtual Viewport* viewport() { return nullptr; }
    /// In place of a viewport, where models are on show.
    [[nodiscard]] virtual Orbit* orbit() { return nullptr; }
    /// Fails if a choice names nothing, or if no model is on show.
    [[nodiscard]] virtual Result<> pose(const ModelChoices& choices);
    /// What scenarios may ask of a screen with no game.
    [[nodiscard]] virtual std::optional<Reading> value(std::string_view /*name*/) { return {}; }
    /// A screen with a game also has a viewport.
    [[nodiscard]] virtual RunningGame* game() { return nullptr; }
    [[nodiscard]] virtual const Tools* tools() const { return nullptr; }

protected:
    Desk& desk_;
    ui::Panel& layer_;
};

[[nodiscard]] std::unique_ptr<Screen> make_main_menu(Desk& desk);
[[nodiscard]] std::unique_ptr<Screen> make_new_game_screen(Desk& desk);
/// Chooses where to settle on land that has no game. `seed` is for the people and their luck.
[[nodiscard]] std::unique_ptr<Screen> make_site_screen(Desk& desk,
                                                       std::shared_ptr<const Geography> geography,
                                                       std::uint64_t seed);
/// Shows the source's land, which a player may go on to settle.
[[nodiscard]] std::unique_ptr<Screen> make_sight_screen(Desk& desk, const Source& source);
/// `source` holds a game.
[[nodiscard]] std::unique_ptr<Screen> make_play_screen(Desk& desk, Source source);
/// Every creature and some of the people, on the source's land.
[[nodiscard]] std::unique_ptr<Screen> make_bestiary_screen(Desk& desk, const Source& source);

/// Whichever of the last four suits the source, which has passed Desk::can_show().
[[nodiscard]] std::unique_ptr<Screen> make_screen_for(Desk& desk, Source source);

/// One model, on the source's land. It follows changes to the model's file.
[[nodiscard]] std::unique_ptr<Screen> make_model_screen(Desk& desk, const Source& source,
                                                        Specimen specimen);

}  // namespace fh::game
