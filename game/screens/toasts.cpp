#include "game/screens/toasts.hpp"

#include "engine/ui/interface.hpp"

namespace fh::game {
namespace {

constexpr double news_s = 3.5;
constexpr double warning_s = 9;
constexpr float widest = 440;

}  // namespace

Toasts::Toasts(ui::Panel& layer)
    : slip_(layer
                .add_column(0, {.width = widest,
                                .x = ui::Align::Centre,
                                .y = ui::Align::Start,
                                .offset = {0, 86}})
                .add<ui::Panel>({.skin = &layer.interface().theme().slip, .padding = {14, 8}},
                                {.x = ui::Align::Centre})),
      label_(slip_.add<ui::Label>({.style = ui::styles::strong, .lines = 6, .centred = true},
                                  {.name = "toast"})) {
    slip_.visible = false;
}

void Toasts::show(std::string_view words, Colour colour, double seconds) {
    label_.set(words);
    label_.set_colour(colour);
    slip_.visible = true;
    until_s_ = slip_.interface().seconds() + seconds;
}

void Toasts::tell(std::string_view words) {
    show(words, ui::colours::ink, news_s);
}

void Toasts::warn(std::string_view words) {
    show(words, ui::colours::red_ink, warning_s);
}

void Toasts::update() {
    if (slip_.interface().seconds() < until_s_) return;
    slip_.visible = false;
}

}  // namespace fh::game
