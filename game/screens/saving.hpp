#pragma once

#include "game/screens/desk.hpp"
#include "game/screens/dialog.hpp"

namespace fh::game {

/// Every save of one game in play, and what the player is told of each.
class Saving {
public:
    /// `ForGood` is before a branch: the game cannot be left unsaved, and play goes on afterwards.
    enum class Where : std::uint8_t { OwnFile, AutosaveSlot, ForGood };

    Saving(Desk& desk, ui::Panel& layer, RunningGame& game);

    /// In the background. With a name, it goes to a file named after that.
    void save(std::string_view name = {});
    /// Calls `leave` once the game is safe. If it is not, the player chooses what to do.
    void save_and(Action leave, Where where = Where::OwnFile);
    void update();
    [[nodiscard]] bool has_just_autosaved() const;
    /// Saves at once, unless the game has just been left.
    [[nodiscard]] Result<> shut_down();

private:
    void tell(const SaveReport& report);
    void go();

    Desk& desk_;
    RunningGame& game_;
    Dialog waiting_;
    Dialog failed_;
    ui::Label& failure_;
    ui::PushButton* abandon_ = nullptr;
    Action leave_;
    Where where_ = Where::OwnFile;
    double autosave_noted_until_s_ = 0;
    int asked_ = 0;
    bool left_ = false;
};

}  // namespace fh::game
