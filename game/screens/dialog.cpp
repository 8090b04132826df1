#include "game/screens/dialog.hpp"

#include <cmath>

#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

constexpr Colour veil = rgb(0x14286a).with_alpha(85);
constexpr float lone_button_width = 180;

}  // namespace

ui::Panel& add_card(ui::Panel& parent, ui::Slot place) {
    return parent.add<ui::Panel>(
        {.skin = &parent.interface().theme().card, .padding = {26, 22}, .gap = 10},
        std::move(place));
}

ui::Label& add_heading(ui::Panel& parent, std::string_view words) {
    ui::Panel& column = parent.add_column(3);
    auto& label =
        column.add<ui::Label>({.text = words, .style = ui::styles::heading, .centred = true});
    column.add<ui::Panel>({.skin = &parent.interface().theme().well}, {.height = 2});
    return label;
}

void add_close_button(ui::Panel& row, ui::Slot place, Action close) {
    place.y = ui::Align::Start;
    row.add<ui::PushButton>({.icon = &row.interface().image("close"),
                             .icon_size = 12,
                             .icon_tint = ui::colours::ink,
                             .finish = ui::Finish::Token,
                             .on_click = std::move(close)},
                            std::move(place));
}

Dialog::Dialog(ui::Panel& layer, const Options& options)
    : modal_(layer.add<ui::Modal>({options.veiled ? veil : Colour{}, [this] { back(); }},
                                  {.name = options.name})),
      card_(add_card(modal_,
                     {.width = options.width, .x = ui::Align::Centre, .y = ui::Align::Centre})),
      title_(add_heading(card_, options.title)),
      body_(card_.add_column(9)),
      buttons_(card_.add_row(10)) {
    buttons_.visible = false;
    close();
}

void Dialog::open(Action on_back) {
    on_back_ = std::move(on_back);
    modal_.visible = true;
    modal_.interface().focus(first_focus_);
}

void Dialog::back() {
    close();
    if (const Action action = std::exchange(on_back_, nullptr)) action();
}

ui::PushButton& Dialog::add_button(std::string name, std::string_view caption, Action action,
                                   ui::Finish finish) {
    buttons_.visible = true;
    auto& button = buttons_.add<ui::PushButton>(
        {.caption = caption, .finish = finish, .on_click = std::move(action)},
        {.name = std::move(name), .grow = 1});
    // A button by itself would stretch across a wide card.
    buttons_.slot.x = ++button_count_ == 1 ? ui::Align::Centre : ui::Align::Fill;
    buttons_.slot.width = button_count_ == 1 ? lone_button_width : 0;
    if (finish == ui::Finish::Lacquer && !first_focus_) first_focus_ = &button;
    return button;
}

void Dialog::add_back_button(std::string_view caption, ui::Finish finish) {
    add_button("back", caption, [this] { back(); }, finish);
}

MessageDialog::MessageDialog(ui::Panel& layer)
    : Dialog(layer, {.name = "message_dialog", .width = 500}),
      message_(body().add<ui::Label>({.lines = ui::Text::most_lines}, {.name = "message"})) {
    add_back_button("Close", ui::Finish::Lacquer);
}

void MessageDialog::show(std::string_view heading, const Error& error, Action on_back) {
    title().set(heading);
    message_.set(as_sentence(error.message));
    open(std::move(on_back));
}

WaitDialog::WaitDialog(ui::Panel& layer, std::string_view heading)
    : Dialog(layer, {.name = "wait_dialog", .title = heading, .veiled = false}),
      stage_(body().add<ui::Label>({.centred = true})),
      bar_(body().add<ui::ProgressBar>({}, {.name = "progress", .height = 20})) {
    add_back_button("Cancel");
}

void WaitDialog::follow(const Progress& progress) {
    const float fraction = progress.fraction;
    const std::string_view stage = progress.stage.load();
    bar_.fraction =
        fraction > 0 ? fraction : static_cast<float>(std::fmod(bar_.interface().seconds(), 1.0));
    stage_.set(stage.empty() ? ui::Phrase("One moment") : label_for(stage));
}

}  // namespace fh::game
