#pragma once

#include <functional>

#include "engine/ui/widget.hpp"

namespace fh::ui {

/// A wooden knob that is dragged along a groove.
class Slider : public Widget {
public:
    struct Options {
        /// Called on a press and while dragging, with the place from 0 to 1.
        std::function<void(float)> on_slide;
    };

    Slider(Interface& interface, const Options& options)
        : Widget(interface), on_slide_(options.on_slide) {}

    void draw(Painter& painter) override;
    [[nodiscard]] bool stops_pointer() const override { return true; }
    void press(glm::vec2 point) override { drag(point); }
    void drag(glm::vec2 point) override;

    float fraction = 0;

protected:
    [[nodiscard]] glm::vec2 measure_contents(float width_on_offer) override;

private:
    std::function<void(float)> on_slide_;
};

}  // namespace fh::ui
