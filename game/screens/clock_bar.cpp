#include "game/screens/clock_bar.hpp"

#include "engine/ui/interface.hpp"
#include "game/screens/wording.hpp"
#include "game/views/seasons.hpp"

namespace fh::game {
namespace {

struct Pace {
    Speed speed;
    Key key;
    std::string_view symbol;
    const char* tip;
};

constexpr std::array<Pace, 5> paces{{
    {Speed::Paused, Key::Space, "pause",
     "Pause (Space)\nOrders can still be given in the present."},
    {Speed::Normal, Key::One, "play", "Normal speed (1)"},
    {Speed::Fast, Key::Two, "fast", "Three times as fast (2)"},
    {Speed::Faster, Key::Three, "faster", "Ten times as fast (3)"},
    {Speed::Fastest, Key::Four, "fastest", "As fast as it can go (4)"},
}};
constexpr float token_side = 34;
constexpr float symbol_side = 19;

}  // namespace

ClockBar::ClockBar(Desk& desk, ui::Panel& parent, ui::Panel& layer, RunningGame& game,
                   Action open_menu)
    : game_(game), sun_(desk.icon("sun")), moon_(desk.icon("moon")) {
    const ui::Theme& theme = desk.interface.theme();
    auto& plank =
        parent.add<ui::Panel>({ui::Flow::Row, &theme.plank, {11, 4}, 7}, {.x = ui::Align::End});
    sky_ = &plank.add<ui::Icon>({sun_, {30, 30}});
    season_ = &plank.add<ui::Label>({.style = {.colour = ui::colours::gold}}, {.name = "season"});
    day_ = &plank.add<ui::Label>({.style = ui::styles::on_wood}, {.name = "day"});
    time_ = &plank.add<ui::Label>({.style = {.colour = ui::colours::gold}}, {.name = "time"});

    const auto token = [&](std::string_view symbol) {
        return ui::PushButton::Options{.icon = desk.icon(symbol),
                                       .icon_size = symbol_side,
                                       .icon_tint = ui::colours::ink,
                                       .finish = ui::Finish::Inlay};
    };
    plank.inlay = speeds_ = &plank.add<ui::ToggleGroup>(
        {.gap = 0, .on_choose = [this](int pace) { choose(paces[pace].speed); }});
    for (const Pace& pace : paces) {
        speeds_->add_choice(token(pace.symbol), {.name = fmt::format("speed/{}", pace.symbol),
                                                 .width = token_side,
                                                 .height = token_side,
                                                 .tip = pace.tip});
    }
    ui::PushButton::Options menu = token("menu");
    menu.on_click = std::move(open_menu);
    plank.add<ui::PushButton>(
        menu, {.name = "menu", .width = token_side, .height = token_side, .tip = "Menu (Esc)"});

    note_ =
        &layer.add<ui::Panel>({.skin = &theme.slip, .padding = {12, 4}},
                              {.x = ui::Align::Centre, .y = ui::Align::Start, .offset = {0, 46}});
    note_words_ = &note_->add<ui::Label>({.style = ui::styles::strong}, {.name = "pace"});
}

void ClockBar::choose(Speed speed) {
    if (!is_paused()) before_pause_ = chosen();
    if (before_hold_) {
        before_hold_ = speed;
    } else {
        game_.set_speed(speed);
    }
}

void ClockBar::press(Key key) {
    const auto* pace = std::ranges::find(paces, key, &Pace::key);
    if (pace == paces.end()) return;
    const bool resumes = pace->speed == Speed::Paused && is_paused();
    choose(resumes ? before_pause_ : pace->speed);
}

void ClockBar::update(const Snapshot& snapshot, bool held, bool autosaved) {
    if (held && !before_hold_) {
        before_hold_ = game_.speed();
        game_.set_speed(Speed::Paused);
    }
    if (!held && before_hold_) game_.set_speed(*std::exchange(before_hold_, std::nullopt));

    sky_->look.image = snapshot.clock.is_night() ? moon_ : sun_;
    // In a narrow window the stocks need its room.
    constexpr float least_width_for_season = 1100;
    season_->visible = season_->interface().size().x >= least_width_for_season;
    season_->set(name_of(season_of(snapshot.clock)));
    day_->set(ui::Phrase("Day {}", snapshot.clock.day()));
    time_->set(time_of(snapshot.clock));
    speeds_->show_chosen(
        static_cast<int>(std::ranges::find(paces, game_.speed(), &Pace::speed) - paces.begin()));
    const bool paused = game_.speed() == Speed::Paused;
    const bool looks_back = game_.lookback().past != nullptr;
    note_->visible = !held && (looks_back || paused || snapshot.skipping || autosaved);
    note_words_->set(looks_back  ? "Looking back"
                     : paused    ? "Paused"
                     : autosaved ? "Autosaved"
                                 : "Everyone is asleep");
}

}  // namespace fh::game
