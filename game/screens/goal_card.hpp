#pragma once

#include "game/screens/dialog.hpp"
#include "game/screens/tools.hpp"

namespace fh::game {

/// One goal at a time for a young camp. A click takes up the tool that it calls for.
class GoalCard {
public:
    GoalCard(Desk& desk, ui::Panel& column, Tools& tools);

    void update(const Snapshot& snapshot);
    [[nodiscard]] bool is_shown() const { return card_->visible; }

private:
    Desk& desk_;
    ui::PushButton* card_ = nullptr;
    ui::Icon* icon_ = nullptr;
    ui::Label* title_ = nullptr;
    ui::Label* advice_ = nullptr;
    double next_check_s_ = 0;
    std::size_t goal_ = 0;
};

}  // namespace fh::game
