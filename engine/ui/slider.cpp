#include "engine/ui/slider.hpp"

#include "engine/ui/interface.hpp"

namespace fh::ui {
namespace {

constexpr glm::vec2 knob_size{18, 28};
constexpr float groove_height = 13;

}  // namespace

glm::vec2 Slider::measure_contents(float /*width_on_offer*/) {
    return {4 * knob_size.x, knob_size.y};
}

void Slider::drag(glm::vec2 point) {
    const float travel = area().size().x - knob_size.x;
    if (travel <= 0) return;
    fraction = std::clamp((point.x - area().from.x - knob_size.x / 2) / travel, 0.0F, 1.0F);
    if (on_slide_) on_slide_(fraction);
}

void Slider::draw(Painter& painter) {
    const Theme& theme = interface_.theme();
    const Rect groove = area().inset({2, (area().size().y - groove_height) / 2});
    const float along = (area().size().x - knob_size.x) * std::clamp(fraction, 0.0F, 1.0F);
    const Rect knob =
        Rect::at({area().from.x + along, area().centre().y - knob_size.y / 2}, knob_size);
    painter.skin(groove, theme.well);
    painter.skin({groove.from + 1.0F, {knob.centre().x, groove.to.y - 1}}, theme.bar,
                 colours::gold);
    const bool is_lit = interface_.hovered() == this || interface_.pressed() == this;
    const Skin& skin = is_lit ? theme.lacquer.hovered : theme.lacquer.resting;
    painter.skin(knob, is_enabled() ? skin : theme.lacquer.disabled);
}

}  // namespace fh::ui
