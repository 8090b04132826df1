#pragma once

#include "game/screens/clock_bar.hpp"
#include "game/screens/saving.hpp"
#include "game/screens/time_ribbon.hpp"

namespace fh::game {

/// Looking back over a game in play: the card with its timeline, the seeking, and the two ways
/// out. The rest of the play screen shows the past as it would the present.
class Rewinding {
public:
    /// The card goes in `parent`, and its notes and dialogs in `layer`.
    Rewinding(Desk& desk, ui::Panel& parent, ui::Panel& layer, RunningGame& game, ClockBar& clock,
              Saving& saving, std::function<void(Tile)> visit);

    /// Sets the game aside, and opens at its present.
    void open();
    [[nodiscard]] bool is_open() const { return card_.visible; }
    /// Says whether the key was one of its own.
    bool press(const KeyEvent& key);
    void update(const Snapshot& snapshot);

    /// Until update() has been given the moment that was last asked for.
    [[nodiscard]] bool is_busy() const { return wanted_ || !is_settled_; }
    /// Whether the game that is or would be played was left paused.
    [[nodiscard]] bool is_game_paused() const {
        return is_open() ? speed_left_ == Speed::Paused : clock_.is_paused();
    }

private:
    void add_controls(ui::Panel& row);
    void close(Speed speed);
    void go_back();
    void play_on();

    /// Pauses there.
    void go_to(Tick tick);
    void step(Tick ticks);
    void follow_seek();
    void follow_playback();
    void prepare_while_idle();
    void fail(const Error& error);
    void show_time();

    Desk& desk_;
    RunningGame& game_;
    ClockBar& clock_;
    Saving& saving_;
    ui::Panel& card_;
    ui::Tooltip& note_;
    MessageDialog failure_;
    TimeRibbon* ribbon_ = nullptr;
    ui::Icon* play_symbol_ = nullptr;
    ui::Label* date_ = nullptr;
    ui::Label* ago_ = nullptr;
    ui::PushButton* play_on_ = nullptr;

    std::shared_ptr<Past> past_;  // Absent until the game has been set aside.
    Errand<std::vector<Happening>> chronicle_;
    Errand<Result<Game>> seek_;
    Errand<Result<>> preparation_;  // Its errors are met again by any seek that they concern.
    std::optional<Tick> wanted_;    // Until it is on the screen.
    std::optional<Tick> handed_over_;
    Tick sought_ = 0;
    Tick shown_ = 0;
    Speed speed_left_ = Speed::Normal;
    std::uint32_t faults_ = 0;
    bool is_settled_ = true;
    bool is_catching_up_ = false;  // A seek has stopped short, to show how far it has got.
    bool was_playing_ = false;
};

}  // namespace fh::game
