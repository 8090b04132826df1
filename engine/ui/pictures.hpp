#pragma once

#include <functional>

#include "engine/ui/panel.hpp"

namespace fh::ui {

class Icon : public Widget {
public:
    struct Options {
        const Image* image = nullptr;
        glm::vec2 size{24, 24};
        Colour tint = no_tint;
    };

    Icon(Interface& interface, const Options& options) : Widget(interface), look(options) {}

    void draw(Painter& painter) override;

    Options look;

protected:
    [[nodiscard]] glm::vec2 measure_contents(float /*width_on_offer*/) override {
        return look.size;
    }
};

/// A framed picture that fills its slot, with any children laid over it.
class PictureView : public Panel {
public:
    struct Options {
        const Image* image = nullptr;
        /// Called on a press and while dragging, with the place from 0 to 1 along each side.
        std::function<void(glm::vec2)> on_point;
    };

    PictureView(Interface& interface, const Options& options);

    void draw(Painter& painter) override;
    [[nodiscard]] bool stops_pointer() const override { return true; }
    void press(glm::vec2 point) override { drag(point); }
    void drag(glm::vec2 point) override;

    /// Where the picture lies, inside the frame.
    [[nodiscard]] Rect opening() const { return area().inset(options_.padding); }

    const Image* image;

private:
    std::function<void(glm::vec2)> on_point_;
};

class ProgressBar : public Widget {
public:
    struct Options {
        Colour colour = colours::leaf;
    };

    ProgressBar(Interface& interface, const Options& options)
        : Widget(interface), colour(options.colour) {}

    void draw(Painter& painter) override;

    float fraction = 0;
    Colour colour;

protected:
    [[nodiscard]] glm::vec2 measure_contents(float width_on_offer) override;
};

}  // namespace fh::ui
