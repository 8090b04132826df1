#pragma once

#include "engine/ui/label.hpp"
#include "engine/ui/panel.hpp"

namespace fh::ui {

/// A slip of words that floats in a panel of layers. The pointer passes through it.
class Tooltip : public Panel {
public:
    struct Options {};

    Tooltip(Interface& interface, const Options& options);

    /// Puts it under `subject`, or over it near the foot of the window, and keeps it on the screen.
    /// A first line of its own becomes the heading.
    void show(std::string_view words, Rect subject, Colour colour = colours::ink);

    [[nodiscard]] bool stops_pointer() const override { return false; }

private:
    Label& heading_;
    Label& body_;
};

}  // namespace fh::ui
