#include "engine/debug/panel_input.hpp"

namespace fh::debug {
namespace {

constexpr std::size_t usual_most_waiting = 32;

}  // namespace

PanelInput::PanelInput() {
    waiting_.reserve(usual_most_waiting);
}

void PanelInput::hold(Holder holder) {
    if (std::exchange(holder_, holder) != holder) waiting_.push_back({holder, pointer_});
}

bool PanelInput::take(const KeyEvent& event, bool typing, Page* page) {
    expects_letter_ = event.key == Key::Grave && event.down && !typing;
    if (expects_letter_ && !event.repeat) {
        is_open_ = !is_open_;
        area_ = {};
        holder_ = Holder::None;
        waiting_.clear();
        given_ = {};
        if (page) page->wants_picture = false;
    }
    if (event.key == Key::Escape && event.down && page && page->wants_picture) {
        page->wants_picture = false;
        return true;
    }
    return expects_letter_;
}

bool PanelInput::take(const ButtonEvent& event, const Page* page) {
    pointer_ = event.position;
    const bool on_panel = covers(pointer_);
    if (event.button != Button::Left) return event.down && on_panel;
    const bool on_picture = !on_panel && page && page->wants_picture;
    const bool taken = event.down && (on_panel || on_picture);
    hold(!taken ? Holder::None : on_panel ? Holder::Panel : Holder::Picture);
    return taken;
}

bool PanelInput::take(const InputEvent& event, bool typing, Page* page) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) return take(*key, typing, page);
    if (const auto* button = std::get_if<ButtonEvent>(&event)) return take(*button, page);
    if (std::holds_alternative<TextEvent>(event)) return std::exchange(expects_letter_, false);
    if (const auto* moved = std::get_if<PointerEvent>(&event)) {
        pointer_ = moved->position;
        return holder_ != Holder::None;
    }
    if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
        if (!covers(wheel->position)) return false;
        notches_ += wheel->notches;
        return true;
    }
    hold(Holder::None);
    return false;
}

PanelInput::Turn PanelInput::next_turn() {
    Turn turn{.hand = {.pointer = pointer_}, .notches = std::exchange(notches_, 0)};
    const Change before = given_;
    if (!waiting_.empty()) {
        given_ = waiting_.front();
        waiting_.erase(waiting_.begin());
        turn.hand.pointer = given_.at;
    }
    turn.hand.over_panel = covers(turn.hand.pointer);
    turn.hand.released = before.holder == Holder::Picture && given_.holder != Holder::Picture;
    if (given_.holder == Holder::Picture) turn.hand.pressed_at = given_.at;
    if (turn.hand.released) turn.hand.pressed_at = before.at;
    turn.pressing_panel = given_.holder == Holder::Panel;
    return turn;
}

}  // namespace fh::debug
