#pragma once

#include "engine/ui/label.hpp"
#include "engine/ui/panel.hpp"

namespace fh::game {

/// A passing word at the top of the window, over everything else.
class Toasts {
public:
    explicit Toasts(ui::Panel& layer);

    void tell(std::string_view words);
    /// In red, and for longer.
    void warn(std::string_view words);
    void update();

private:
    void show(std::string_view words, Colour colour, double seconds);

    ui::Panel& slip_;
    ui::Label& label_;
    double until_s_ = 0;
};

}  // namespace fh::game
