#include "hud.hpp"

#include "engine/ui/button.hpp"

namespace tiny {
namespace {

using enum ui::Align;

constexpr float margin = 12;

}  // namespace

Hud::Hud(ui::Interface& interface, const Art& art, const std::function<void(Command)>& order) {
    const ui::Theme& theme = interface.theme();
    const ui::Image& sheep = interface.paint_image("sheep", art.sheep.portrait);
    const ui::Image& dog = interface.paint_image("dog", art.dog.portrait);
    ui::Panel& root = interface.root();

    auto& plank = root.add<ui::Panel>({ui::Flow::Row, &theme.plank, {14, 5}, 10},
                                      {.x = Start, .y = Start, .offset = {margin, margin}});
    plank.add<ui::Icon>({&sheep, {40, 40}});
    tally_ = &plank.add<ui::Label>({.style = ui::styles::on_wood}, {.name = "tally"});
    bar_ = &plank.add<ui::ProgressBar>({}, {.width = 110});
    clock_ = &plank.add<ui::Label>({.style = ui::styles::on_wood}, {.name = "clock"});

    root.add<ui::PushButton>(
        {.caption = "Bark", .icon = &dog, .icon_size = 40, .on_click = [order] { order(Bark{}); }},
        {.name = "bark",
         .x = End,
         .y = End,
         .offset = {-margin, -margin},
         .tip = "Bark (B)\nStartles sheep from further off."});

    hint_ =
        &root.add<ui::Panel>({.skin = &theme.slip, .padding = {16, 10}, .gap = 2},
                             {.name = "hint", .x = Start, .y = End, .offset = {margin, -margin}});
    hint_->add<ui::Label>({"Click behind the sheep to drive them home.", ui::styles::strong});
    hint_->add<ui::Label>({"WASD, Q, E and the wheel look about.", ui::styles::note});

    card_ = &root.add<ui::Panel>({.skin = &theme.card, .padding = {30, 20}, .gap = 8},
                                 {.name = "won", .x = Centre, .y = End, .offset = {0, -margin}});
    card_->add<ui::Label>({.text = "That'll do!", .style = ui::styles::heading, .centred = true});
    verdict_ = &card_->add<ui::Label>({.centred = true});
    card_->add<ui::PushButton>({.caption = "Next morning",
                                .finish = ui::Finish::Lacquer,
                                .on_click = [order] { order(LetOut{}); }},
                               {.name = "again"});
}

void Hud::update(const State& state, Tick now) {
    const Tick seconds = state.round_ticks(now) / ticks_per_second;
    const ui::Phrase time("{}:{:02}", seconds / 60, seconds % 60);
    tally_->set(ui::Phrase("{} of {} home", state.sheep_home(), state.sheep.size()));
    bar_->fraction = static_cast<float>(state.sheep_home()) / state.sheep.size();
    clock_->set(ui::Phrase("Day {}  ·  {}", state.round, time.view()));
    hint_->visible = state.round == 1 && state.sheep_home() == 0;
    card_->visible = state.round_won.has_value();
    verdict_->set(ui::Phrase("The whole flock is home in {}.", time.view()));
}

}  // namespace tiny
