#include "engine/ui/interface.hpp"

namespace fh::ui {
namespace {

/// Offers an event to a widget and then to its ancestors, until one uses it.
bool bubble(Widget* widget, FunctionRef<bool(Widget&)> offer) {
    for (; widget; widget = widget->parent()) {
        if (offer(*widget)) return true;
    }
    return false;
}

}  // namespace

bool Interface::handle(const InputEvent& event) {
    return std::visit([this](const auto& kind) { return take(kind); }, event);
}

void Interface::forget(const Widget& widget) {
    for (Widget** remembered : {&hovered_, &pressed_, &focused_}) {
        if (*remembered == &widget) *remembered = nullptr;
    }
}

Widget* Interface::top_modal() {
    Widget* top = nullptr;
    root_->for_each_visible([&](Widget& widget) {
        if (widget.is_modal()) top = &widget;
    });
    return top;
}

Widget* Interface::key_target() {
    Widget* modal = top_modal();
    const bool usable = focused_ && focused_->is_shown() && focused_->is_enabled() &&
                        (!modal || focused_->is_within(*modal));
    return usable ? focused_ : modal;
}

void Interface::move_focus(bool forwards) {
    Widget* modal = top_modal();
    std::vector<Widget*> order;
    (modal ? *modal : *root_).for_each_visible([&](Widget& widget) {
        if (widget.takes_focus() && widget.is_enabled()) order.push_back(&widget);
    });
    if (order.empty()) return;
    if (!forwards) std::ranges::reverse(order);
    const auto current = std::ranges::find(order, focused_);
    focused_ = order.end() - current > 1 ? *(current + 1) : order.front();
    keyboard_leads_ = true;
    for (Widget* holder = focused_->parent(); holder; holder = holder->parent())
        holder->reveal(focused_->area());
}

void Interface::point_at(glm::vec2 pixel) {
    pointer_pixel_ = pixel;
    Widget* under = root_->widget_at(pointer());
    if (under != hovered_) hovered_since_s_ = seconds_;
    hovered_ = under;
}

bool Interface::take(const KeyEvent& event) {
    if (!event.down) return false;
    if (event.key == Key::Tab) {
        move_focus(!event.shift);
        return true;
    }
    if (bubble(key_target(), [&](Widget& widget) { return widget.key(event); })) return true;
    if (event.key == Key::Escape) focused_ = nullptr;
    return false;
}

bool Interface::take(const TextEvent& event) {
    return bubble(key_target(), [&](Widget& widget) { return widget.type(event.text()); });
}

bool Interface::take(const PointerEvent& event) {
    point_at(event.position);
    if (pressed_) pressed_->drag(pointer());
    return false;
}

bool Interface::take(const ButtonEvent& event) {
    point_at(event.position);
    if (event.button != Button::Left) return event.down && hovered_;
    if (event.down) {
        keyboard_leads_ = false;
        pressed_ = hovered_ && hovered_->is_enabled() ? hovered_ : nullptr;
        if (pressed_) pressed_->press(pointer());
        return hovered_ != nullptr;
    }
    Widget* released = std::exchange(pressed_, nullptr);
    if (released && released == hovered_ && released->is_enabled()) released->click();
    return released != nullptr;
}

bool Interface::take(const WheelEvent& event) {
    point_at(event.position);
    bubble(hovered_, [&](Widget& widget) { return widget.scroll(event.notches); });
    return hovered_ != nullptr;
}

bool Interface::take(const FocusLostEvent& /*event*/) {
    pressed_ = nullptr;
    return false;
}

}  // namespace fh::ui
