#include "engine/ui/button.hpp"

#include "engine/ui/interface.hpp"
#include "engine/ui/pictures.hpp"

namespace fh::ui {
namespace {

const ButtonSkins& skins_of(const Theme& theme, Finish finish) {
    if (finish == Finish::Token) return theme.token;
    if (finish == Finish::Inlay) return theme.inlay;
    return finish == Finish::Wood ? theme.wood : theme.lacquer;
}

}  // namespace

PushButton::PushButton(Interface& interface, const Options& options)
    : Panel(interface, {.flow = Flow::Layers,
                        .padding = options.caption.empty() ? glm::vec2(4, 4) : glm::vec2(12, 7)}),
      skins_(skins_of(interface.theme(), options.finish)),
      on_click_(options.on_click) {
    Panel& face = add_row(6, {.x = Align::Centre});
    if (options.icon)
        face.add<Icon>({options.icon, glm::vec2(options.icon_size), options.icon_tint});
    if (!options.caption.empty()) {
        const bool wooden = options.finish == Finish::Wood || options.finish == Finish::Lacquer;
        face.add<Label>({options.caption, wooden ? styles::on_wood : styles::strong});
    }
}

bool PushButton::is_held() const {
    return interface_.pressed() == this && interface_.hovered() == this;
}

void PushButton::arrange_contents() {
    const Rect inner = area().inset(options_.padding);
    arrange_within(Rect::at(inner.from + glm::vec2(0, is_held() ? 1 : 0), inner.size()));
}

void PushButton::draw(Painter& painter) {
    const Skin* skin = &skins_.resting;
    if (interface_.hovered() == this) skin = &skins_.hovered;
    if (chosen) skin = &skins_.chosen;
    if (is_held()) skin = &skins_.pressed;
    if (!is_enabled()) skin = &skins_.disabled;
    painter.skin(area(), *skin);
    draw_children(painter);
    if (interface_.shows_focus_on(*this))
        painter.skin(area().inset({-2, -2}), interface_.theme().focus);
}

void PushButton::click() {
    if (on_click_) on_click_();
}

bool PushButton::key(const KeyEvent& event) {
    if (event.key != Key::Enter) return false;
    if (!event.repeat) click();
    return true;
}

PushButton& ToggleGroup::add_choice(PushButton::Options options, Slot place) {
    options.on_click = [this, choice = static_cast<int>(choices_.size())] {
        show_chosen(choice);
        if (on_choose_) on_choose_(choice);
    };
    return *choices_.emplace_back(&add<PushButton>(options, std::move(place)));
}

void ToggleGroup::show_chosen(int choice) {
    chosen_ = choice;
    for (std::size_t i = 0; i < choices_.size(); ++i)
        choices_[i]->chosen = static_cast<int>(i) == choice;
}

}  // namespace fh::ui
