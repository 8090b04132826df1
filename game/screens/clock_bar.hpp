#pragma once

#include "game/screens/desk.hpp"
#include "game/screens/dialog.hpp"

namespace fh::game {

/// The season, the day and the hour, and all that sets the game's speed.
class ClockBar {
public:
    /// The bar goes in `parent`, and a note of why time is not passing as usual in `layer`.
    ClockBar(Desk& desk, ui::Panel& parent, ui::Panel& layer, RunningGame& game, Action open_menu);

    /// Space, and 1 to 4.
    void press(Key key);
    /// While `held`, as under a menu, the game stands still; it then goes on as it was.
    void update(const Snapshot& snapshot, bool held, bool autosaved);
    /// By the player's choice, and not only held.
    [[nodiscard]] bool is_paused() const { return chosen() == Speed::Paused; }
    [[nodiscard]] Speed chosen() const { return before_hold_.value_or(game_.speed()); }
    /// At once, or when the game is no longer held.
    void choose(Speed speed);

private:
    RunningGame& game_;
    const ui::Image* sun_;
    const ui::Image* moon_;
    ui::Icon* sky_ = nullptr;
    ui::Label* season_ = nullptr;
    ui::Label* day_ = nullptr;
    ui::Label* time_ = nullptr;
    ui::ToggleGroup* speeds_ = nullptr;
    ui::Panel* note_ = nullptr;
    ui::Label* note_words_ = nullptr;
    Speed before_pause_ = Speed::Normal;
    std::optional<Speed> before_hold_;
};

}  // namespace fh::game
