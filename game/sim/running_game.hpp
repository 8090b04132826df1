#pragma once

#include <memory>

#include "engine/world/bookmark.hpp"
#include "game/sim/game.hpp"
#include "game/sim/save_folder.hpp"
#include "game/sim/snapshot.hpp"

namespace fh::game {

class Past;

struct RunOptions {
    Pacing pacing = Pacing::OwnThread;  ///< With any other, nothing is saved unasked.
    Speed speed = Speed::Normal;
    bool autoplay = false;
    Path origin;                   ///< Source::file, where manual saves go back to.
    Path folder = saves_folder();  ///< For autosaves, and the saves of a game with no origin.
    double autosave_s = 120;       ///< Of real time in which the game changed; 0 for never.
};

struct SaveReport {
    bool autosave = false;
    bool asked = false;  ///< By a call, and not by the autosave's timer.
    Result<Path> file;   ///< Where it went, or why it did not.
};

/// Which time a snapshot is of.
struct Lookback {
    std::shared_ptr<Past> past;  ///< Absent unless the present has been set aside.
    std::uint32_t jumps = 0;     ///< Changes whenever a snapshot does not follow on from the last.
    /// How often watching has strayed from the record, and so been put back to the present.
    std::uint32_t faults = 0;
    std::shared_ptr<const Error> last_fault;
};

/// A game in play. Call it from one thread, the frame's. In steady play latest(), blend(), send(),
/// set_speed() and take_save_report() neither allocate there nor wait for a tick.
class RunningGame {
public:
    RunningGame(Game game, RunOptions options);
    /// Finishes the saves that were asked for, and makes none of its own.
    ~RunningGame();

    /// The newest snapshot. It stays as it is until the next call.
    [[nodiscard]] const Snapshot& latest();
    /// How far time has moved from the last latest() towards its next tick, from 0 to 1.
    [[nodiscard]] float blend() const;

    /// Gives an order as the player. It applies before the next tick, also while paused; a
    /// refusal shows in Snapshot::refusals.
    void send(const Command& command);
    void set_speed(Speed speed);
    [[nodiscard]] Speed speed() const;

    /// For Pacing::Frames; otherwise it does nothing.
    void advance(float seconds);
    /// For any pacing but OwnThread, as is the next. It runs them whatever the speed.
    void step(Tick ticks = 1);
    /// The one that the snapshots show.
    [[nodiscard]] Game& game();

    /// Sets the present aside. Until it is taken up again it does not change, orders are dropped,
    /// and every save is of it, whatever is shown.
    void look_back();
    /// Shows a game that Past::seek() gave. Time then plays the record, as far as the present.
    void show(Game earlier);
    void return_to_present();
    /// Drops the present, and plays on from what is shown as another game.
    void branch_off();
    /// These two are as of the last latest(), which may not show the last of the four calls above.
    [[nodiscard]] const Lookback& lookback() const;
    [[nodiscard]] bool is_changing_time() const;

    /// What every later save keeps of where the player is. It does not allocate.
    void set_bookmark(const Bookmark& bookmark);

    /// A manual save, with every command sent so far. It never replaces another game or a file
    /// that cannot be read, and a lost game goes to an autosave slot instead.
    [[nodiscard]] Result<Path> save_now();
    /// The same without waiting; each call gets its own report through take_save_report(). With a
    /// `name`, it goes to a file named after that, which later manual saves go back to.
    void save_in_background(std::string_view name = {});
    /// Likewise, to an autosave slot.
    void autosave_in_background();
    /// Likewise, to its own file. A lost game gets a file to itself, which no autosave replaces.
    void keep_in_background();
    /// From when such a save begins until its report has been taken.
    [[nodiscard]] bool is_saving() const;
    /// Each finished background save or autosave, once.
    [[nodiscard]] std::optional<SaveReport> take_save_report();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace fh::game
