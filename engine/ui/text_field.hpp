#pragma once

#include <functional>

#include "engine/ui/text.hpp"
#include "engine/ui/widget.hpp"

namespace fh::ui {

/// One line of UTF-8 to edit. Words that were set for the player start out selected, so typing
/// replaces them; Ctrl+A selects them again.
class TextField : public Widget {
public:
    struct Options {
        std::string_view text;
        std::size_t most_letters = 32;
        bool digits_only = false;
        std::function<void()> on_change;
        std::function<void()> on_enter;
    };

    TextField(Interface& interface, const Options& options);

    void set(std::string_view words);
    [[nodiscard]] const std::string& words() const { return text_.words(); }

    void draw(Painter& painter) override;
    [[nodiscard]] bool stops_pointer() const override { return true; }
    [[nodiscard]] bool takes_focus() const override { return true; }
    void press(glm::vec2 point) override;
    bool key(const KeyEvent& event) override;
    bool type(std::string_view letters) override;

protected:
    [[nodiscard]] glm::vec2 measure_contents(float width_on_offer) override;

private:
    [[nodiscard]] std::size_t letter_before_caret() const;
    [[nodiscard]] std::size_t letter_after_caret() const;
    void move_caret(std::size_t byte);
    /// Replaces these bytes, or everything if it is selected.
    void replace(std::size_t begin, std::size_t end, std::string_view letters);

    Options options_;
    Text text_;
    std::size_t caret_ = 0;
    bool all_selected_ = false;
    float scrolled_ = 0;
    double caret_moved_s_ = 0;
};

}  // namespace fh::ui
