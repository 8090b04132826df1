#pragma once

#include "engine/ui/text_field.hpp"
#include "game/screens/load_dialog.hpp"
#include "game/screens/saving.hpp"

namespace fh::game {

/// The menu of a game in play, the dialogs that it leads to, and the card that ends a game.
class PauseMenu {
public:
    PauseMenu(Desk& desk, ui::Panel& layer, RunningGame& game, const Snapshot& snapshot,
              Action rewind);

    void open() { menu_.open(); }
    /// The game does not end while the player `looks_back`.
    void update(const Snapshot& snapshot, bool looks_back);

    [[nodiscard]] Saving& saving() { return saving_; }

private:
    void fill_menu();
    void fill_save_dialog(const Snapshot& snapshot);
    void leave_for(Source source);
    void rewind_from(Dialog& from);
    /// These close `from`, and come back to it if the player backs out.
    void load_from(Dialog& from);
    void go_to_main_menu(Dialog& from);

    Desk& desk_;
    Action rewind_;
    Dialog menu_;
    Dialog save_;
    Dialog keys_;
    Dialog ending_;
    ui::Label& ending_words_;
    LoadDialog load_;
    Saving saving_;
    ui::TextField* save_name_ = nullptr;
    bool ended_ = false;
};

}  // namespace fh::game
