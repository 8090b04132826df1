#pragma once

#include <list>

#include "engine/ui/interface.hpp"
#include "game/screens/errand.hpp"
#include "game/screens/game_application.hpp"
#include "game/screens/land_choice.hpp"
#include "game/screens/screen.hpp"
#include "game/screens/toasts.hpp"

namespace fh::game {

struct GameArt;

/// What the packs say. It never changes, so errands may read it.
struct Content {
    Rules rules;
    TerrainRules terrain;
    std::shared_ptr<const GameArt> art;

    [[nodiscard]] static Result<Content> load(const Packs& packs);
};

/// What every screen works with. It outlives them all.
class Desk {
public:
    Desk(Launch launch_options, Content loaded, ui::Interface& widgets);

    /// Fails, naming the source, if it was made with kinds of thing that the packs cannot draw.
    [[nodiscard]] Result<> can_show(const Source& source) const;

    /// Painted when first asked for. The names are those of game/art/icons.hpp and symbols.hpp.
    [[nodiscard]] const ui::Image* icon(std::string_view name);
    [[nodiscard]] const Cursor* cursor(std::string_view icon);

    /// Moves the viewport on and points the scene through it, with the launch's picture options.
    void show_land(Viewport& viewport, float hour, const FrameInfo& info, Scene& scene) const;
    /// The hour and the weather alone.
    void light(float hour, Scene& scene) const;

    /// For what the player asks to have chosen by chance.
    [[nodiscard]] std::uint64_t throw_dice() { return scramble(++dice_); }

    const Launch launch;  ///< Without its source.
    const Content content;
    ui::Interface& interface;
    ui::Panel& scenery;
    ui::Panel& screens;
    Toasts toasts;

    /// Takes the place of the present screen once that has returned.
    std::unique_ptr<Screen> next_screen;
    bool quitting = false;
    /// What New Game showed when it was left for the choice of a site, to come back to.
    std::optional<LandChoice> land_tried;

    Errands errands;

private:
    struct NamedCursor {
        std::string icon;
        int side = 0;
        Cursor cursor;
    };

    std::list<NamedCursor> cursors_;
    std::uint64_t dice_;
};

}  // namespace fh::game
