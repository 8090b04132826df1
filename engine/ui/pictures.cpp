#include "engine/ui/pictures.hpp"

#include <glm/common.hpp>

#include "engine/ui/interface.hpp"

namespace fh::ui {

void Icon::draw(Painter& painter) {
    constexpr std::uint8_t disabled_alpha = 120;
    if (!look.image) return;
    painter.image(Rect::at(area().centre() - look.size / 2.0F, look.size), *look.image,
                  is_enabled() ? look.tint : look.tint.with_alpha(disabled_alpha));
}

PictureView::PictureView(Interface& interface, const Options& options)
    : Panel(interface, {.flow = Flow::Layers, .padding = {5, 5}}),
      image(options.image),
      on_point_(options.on_point) {}

void PictureView::draw(Painter& painter) {
    if (image) painter.image(opening(), *image);
    if (!image) painter.skin(opening(), interface_.theme().well);
    Panel::draw(painter);
    painter.skin(area(), interface_.theme().frame);
}

void PictureView::drag(glm::vec2 point) {
    if (on_point_ && !opening().empty())
        on_point_(glm::clamp((point - opening().from) / opening().size(), 0.0F, 1.0F));
}

glm::vec2 ProgressBar::measure_contents(float /*width_on_offer*/) {
    return {40, 13};
}

void ProgressBar::draw(Painter& painter) {
    painter.skin(area(), interface_.theme().well);
    const Rect room = area().inset({1, 1});
    painter.skin(Rect::at(room.from, room.size() * glm::vec2(std::clamp(fraction, 0.0F, 1.0F), 1)),
                 interface_.theme().bar, colour);
}

}  // namespace fh::ui
