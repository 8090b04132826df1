#pragma once

#include <vector>

#include "engine/debug/page.hpp"
#include "engine/platform/input.hpp"

namespace fh::debug {

/// Decides which input is the panel's, and keeps that for its next frames.
class PanelInput {
public:
    /// What one frame of the panel is given.
    struct Turn {
        Hand hand;
        bool pressing_panel = false;
        float notches = 0;
    };

    PanelInput();

    /// As Panel::take(). `page` is the one that is shown, if it works on the land.
    [[nodiscard]] bool take(const InputEvent& event, bool typing, Page* page);
    /// Gives one press or release a frame, so that a click between two slow frames is not lost.
    [[nodiscard]] Turn next_turn();

    [[nodiscard]] bool is_open() const { return is_open_; }
    void set_area(ui::Rect area) { area_ = area; }
    [[nodiscard]] bool covers(glm::vec2 pixel) const { return is_open_ && area_.contains(pixel); }
    [[nodiscard]] glm::vec2 pointer() const { return pointer_; }

private:
    enum class Holder : std::uint8_t { None, Panel, Picture };
    struct Change {
        Holder holder = Holder::None;
        glm::vec2 at{};
    };

    [[nodiscard]] bool take(const KeyEvent& event, bool typing, Page* page);
    [[nodiscard]] bool take(const ButtonEvent& event, const Page* page);
    void hold(Holder holder);

    bool is_open_ = false;
    bool expects_letter_ = false;  // The one that the panel's key types.
    ui::Rect area_;
    glm::vec2 pointer_{-1};
    float notches_ = 0;
    Holder holder_ = Holder::None;  // Of the left button, after the last event.
    std::vector<Change> waiting_;
    Change given_;
};

}  // namespace fh::debug
