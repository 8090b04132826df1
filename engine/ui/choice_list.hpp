#pragma once

#include "engine/ui/button.hpp"

namespace fh::ui {

/// Any number of names in a well, to click on. Only those in sight have buttons, so a long list
/// costs no more than a short one, and changing it allocates nothing.
class ChoiceList : public Panel {
public:
    struct Entry {
        std::string_view words;
        bool chosen = false;
    };
    struct Options {
        std::string_view prefix;  ///< Each button is named by this and its words.
        int rows = 6;
        int columns = 1;
        /// Asked each frame for those in sight.
        std::function<Entry(int)> entry;
        std::function<void(int)> on_click;
    };

    ChoiceList(Interface& interface, const Options& options);

    /// Scrolls no further than it must to show this entry.
    void scroll_to(int index);

    void draw(Painter& painter) override;
    void press(glm::vec2 point) override;
    void drag(glm::vec2 point) override;
    bool scroll(float notches) override;

    int count = 0;

protected:
    [[nodiscard]] glm::vec2 measure_contents(float width_on_offer) override;
    void arrange_contents() override;

private:
    [[nodiscard]] int total_rows() const { return (count + list_.columns - 1) / list_.columns; }
    [[nodiscard]] int index_of(int cell) const {
        return static_cast<int>(first_row_) * list_.columns + cell;
    }

    Options list_;
    std::string prefix_;
    std::vector<std::pair<PushButton*, Label*>> cells_;
    float first_row_ = 0;
    bool holds_thumb_ = false;
};

}  // namespace fh::ui
