#pragma once

#include "engine/ui/choice_list.hpp"
#include "engine/ui/text_field.hpp"
#include "game/screens/gallery/exhibits.hpp"

namespace fh::game {

/// The bestiary's exhibits in alphabetical order, narrowed by what is typed.
class KindIndex {
public:
    /// The exhibits outlive it. `on_choose` is given an index into them.
    KindIndex(ui::Panel& parent, std::span<const Exhibit> exhibits,
              std::function<void(int)> on_choose);
    KindIndex(const KindIndex&) = delete;

    void set_open(bool open);
    [[nodiscard]] bool is_open() const { return card_.visible; }

    std::optional<int> chosen;

private:
    void narrow();

    ui::Panel& card_;
    ui::TextField* search_ = nullptr;
    ui::ChoiceList* list_ = nullptr;
    ui::Label* tally_ = nullptr;
    std::vector<std::string> keywords_;  // For each exhibit, in lower case.
    std::vector<int> sorted_;
    std::vector<int> found_;
};

}  // namespace fh::game
