#pragma once

#include "game/screens/desk.hpp"
#include "game/screens/dialog.hpp"

namespace fh::game {

/// "Day 3, 14:20 · 12 people"
[[nodiscard]] ui::Phrase words_for(const SaveSummary& summary);

/// Lists the saves folder and opens one of its files. Both happen beside the frames.
class LoadDialog {
public:
    /// `on_opened` is given a source that can be shown.
    LoadDialog(Desk& desk, ui::Panel& layer, std::function<void(Source)> on_opened);

    void open(Action on_back = {});
    /// Opens this file without showing the list.
    void load(const Path& file);
    void update();

private:
    void add_row(const SaveEntry& entry, std::size_t index);

    Desk& desk_;
    std::function<void(Source)> on_opened_;
    Dialog dialog_;
    ui::ScrollList& list_;
    WaitDialog wait_;
    MessageDialog message_;
    Errand<std::vector<SaveEntry>> listing_;
    Errand<Result<Source>> loading_;
};

}  // namespace fh::game
