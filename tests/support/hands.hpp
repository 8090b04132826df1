#pragma once

#include <gtest/gtest.h>

#include "engine/ui/interface.hpp"

namespace fh::test {

/// Works an interface as a player would, with a frame after each thing done.
class Hands {
public:
    virtual ~Hands() = default;

    virtual void send(const InputEvent& event) = 0;
    virtual void frame() = 0;
    virtual ui::Interface& interface() = 0;

    void frames(int count) {
        for (int i = 0; i < count; ++i) frame();
    }

    void press(Key key, bool control = false) {
        send(KeyEvent{.key = key, .control = control});
        send(KeyEvent{.key = key, .down = false, .control = control});
        frame();
    }

    void type(std::string_view letters) {
        TextEvent event;
        letters.copy(event.letters.data(), event.letters.size() - 1);
        send(event);
        frame();
    }

    void point_at(glm::vec2 pixel) {
        send(PointerEvent{pixel});
        frame();
    }

    void drag(glm::vec2 from, glm::vec2 to, Button button = Button::Left) {
        point_at(from);
        send(ButtonEvent{button, true, from});
        point_at(to);
        send(ButtonEvent{button, false, to});
        frame();
    }

    void click(glm::vec2 pixel) { drag(pixel, pixel); }
    void click(std::string_view name) { click(middle_of(name)); }

    [[nodiscard]] bool sees(std::string_view name) { return interface().find(name) != nullptr; }

    [[nodiscard]] glm::vec2 middle_of(std::string_view name) {
        const ui::Widget* widget = interface().find(name);
        if (widget) return widget->area().centre() * interface().scale();
        ADD_FAILURE() << "no widget named " << name << " is shown";
        return {-1, -1};
    }

    /// Of all the labels shown within the widget, a line each; nothing if it is not shown.
    [[nodiscard]] std::string words_of(std::string_view name) {
        ui::Widget* widget = interface().find(name);
        return widget ? ui::words_in(*widget) : "";
    }
};

}  // namespace fh::test
