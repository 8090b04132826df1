#include "game/screens/rewinding.hpp"

#include "game/screens/wording.hpp"
#include "game/sim/past.hpp"

namespace fh::game {
namespace {

constexpr float token_side = 34;
constexpr float symbol_side = 19;
/// A longer seek shows how far it has got this often, and so passes as a time-lapse.
constexpr double seek_patience_s = 0.15;

ui::Phrase time_ago(Tick ticks) {
    const auto days = static_cast<int>(ticks / ticks_per_day);
    const auto hours = static_cast<int>(ticks % ticks_per_day / ticks_per_hour);
    if (ticks == 0) return ui::Phrase("The present");
    if (days == 0 && hours == 0) return ui::Phrase("Less than an hour ago");
    return ui::Phrase("{}{}{} ago", days > 0 ? counted(days, "day", "days").view() : "",
                      days > 0 && hours > 0 ? " and " : "",
                      hours > 0 ? counted(hours, "hour", "hours").view() : "");
}

std::string branch_name(const std::string& realm, Clock clock) {
    std::string name = fmt::format("{} from day {}, {}", realm, clock.day(), time_of(clock).view());
    name[name.rfind(':')] = '.';  // No file may have a colon in its name.
    return name;
}

}  // namespace

Rewinding::Rewinding(Desk& desk, ui::Panel& parent, ui::Panel& layer, RunningGame& game,
                     ClockBar& clock, Saving& saving, std::function<void(Tile)> visit)
    : desk_(desk),
      game_(game),
      clock_(clock),
      saving_(saving),
      card_(parent.add<ui::Panel>(
          {.skin = &desk.interface.theme().card, .padding = {20, 14}, .gap = 4},
          {.name = "rewind_card"})),
      note_(layer.add<ui::Tooltip>({}, {.name = "timeline_note"})),
      failure_(layer) {
    const auto go_before = [this, visit = std::move(visit)](const Happening& happening) {
        go_to(happening.tick - 1);
        if (happening.place) visit(*happening.place);
    };
    ribbon_ = &card_.add<TimeRibbon>({&desk, &note_, [this](Tick tick) { go_to(tick); }, go_before},
                                     {.name = "timeline"});
    add_controls(card_.add_row(10));
    card_.visible = false;
}

void Rewinding::add_controls(ui::Panel& row) {
    ui::Panel& tokens = row.add_row(3);
    const auto add_token = [&](const char* name, std::string_view symbol, const char* tip,
                               Action action) {
        auto& token = tokens.add<ui::PushButton>(
            {.finish = ui::Finish::Token, .on_click = std::move(action)},
            {.name = name, .width = token_side, .height = token_side, .tip = tip});
        return &token.add<ui::Icon>({desk_.icon(symbol), glm::vec2(symbol_side), ui::colours::ink},
                                    {.x = ui::Align::Centre, .y = ui::Align::Centre});
    };
    const auto stepping = [this](Tick ticks) { return [this, ticks] { step(ticks); }; };
    add_token("day_back", "leap_back", "A day back (Shift+J)", stepping(-ticks_per_day));
    add_token("hour_back", "step_back", "An hour back (J)", stepping(-ticks_per_hour));
    play_symbol_ = add_token("watch", "play", "Watch or pause (Space)\n1 to 4 set the speed.",
                             [this] { clock_.press(Key::Space); });
    add_token("hour_on", "step_on", "An hour on (L)", stepping(ticks_per_hour));
    add_token("day_on", "leap_on", "A day on (Shift+L)", stepping(ticks_per_day));

    date_ = &row.add<ui::Label>({.style = {ui::Typeface::Bold, 20}}, {.name = "moment"});
    ago_ = &row.add<ui::Label>({.style = ui::styles::note}, {.name = "ago", .grow = 1});
    row.add<ui::PushButton>(
        {.caption = "Back to the present", .on_click = [this] { go_back(); }},
        {.name = "to_present", .tip = "Back to the present (Esc)\nThe game is as you left it."});
    play_on_ = &row.add<ui::PushButton>(
        {.caption = "Play on from here",
         .finish = ui::Finish::Lacquer,
         .on_click = [this] { play_on(); }},
        {.name = "play_on",
         .tip = "Play on from here\nThe present game is saved and kept. This moment starts a new "
                "one, with a save of its own."});
}

void Rewinding::open() {
    if (is_open()) return;
    speed_left_ = clock_.chosen();
    clock_.choose(Speed::Paused);
    game_.look_back();
    card_.visible = true;
    is_settled_ = was_playing_ = false;
}

void Rewinding::close(Speed speed) {
    clock_.choose(speed);
    card_.visible = is_settled_ = false;
    past_.reset();
    chronicle_.cancel();
    seek_.cancel();
    preparation_.cancel();
    wanted_ = handed_over_ = std::nullopt;
}

void Rewinding::go_back() {
    clock_.choose(Speed::Paused);
    game_.return_to_present();
    close(speed_left_);
}

void Rewinding::play_on() {
    if (!past_ || is_busy()) return;
    clock_.choose(Speed::Paused);
    const Action branch = [this] {
        game_.branch_off();
        const std::string name =
            branch_name(past_->present().summary.realm, past_->clock_at(shown_));
        close(Speed::Paused);
        saving_.save(name);
    };
    saving_.save_and(branch, Saving::Where::ForGood);
}

bool Rewinding::press(const KeyEvent& key) {
    if (!is_open()) {
        if (key.key == Key::T && !key.repeat) open();
        return is_open();
    }
    const Tick stride = key.shift ? ticks_per_day : ticks_per_hour;
    if (key.key == Key::J || key.key == Key::L) {
        step(key.key == Key::J ? -stride : stride);
    } else if (key.key == Key::Escape || key.key == Key::T) {
        if (!key.repeat) go_back();
    } else {
        return false;
    }
    return true;
}

void Rewinding::go_to(Tick tick) {
    if (!past_) return;
    clock_.choose(Speed::Paused);
    wanted_ = past_->at_or_before(tick);
}

void Rewinding::step(Tick ticks) {
    if (!past_) return;
    const Tick tick = wanted_.value_or(shown_) + ticks;
    go_to(ticks > 0 ? past_->at_or_after(tick) : tick);
}

void Rewinding::fail(const Error& error) {
    clock_.choose(Speed::Paused);
    wanted_ = std::nullopt;
    failure_.show("That time cannot be shown",
                  {error.code, fmt::format("this part of the game does not replay: {}. The present "
                                           "game is unharmed, and other days may still be seen",
                                           error.message)});
}

void Rewinding::follow_playback() {
    const bool is_playing = !clock_.is_paused();
    const bool has_begun = !std::exchange(was_playing_, is_playing);
    if (!is_playing || is_busy()) return;
    const bool has_log = past_->first_logged_tick() < past_->last_tick();
    const bool is_at_end = shown_ == past_->last_tick();
    if (shown_ < past_->first_logged_tick() || (is_at_end && has_begun && has_log)) {
        wanted_ = past_->first_logged_tick();
    } else if (is_at_end) {
        clock_.choose(Speed::Paused);
    }
}

void Rewinding::follow_seek() {
    if (is_settled_ && !seek_.is_pending()) {
        if (wanted_ == handed_over_) wanted_ = std::nullopt;
        handed_over_ = std::nullopt;
    }
    if (std::optional<Result<Game>> reached = seek_.take()) {
        if (!*reached) return fail(reached->error());
        handed_over_ = (*reached)->tick();
        is_catching_up_ = handed_over_ != sought_;
        game_.show(std::move(**reached));
        is_settled_ = false;
    }
    if (!wanted_) is_catching_up_ = false;
    if (!wanted_ || wanted_ == handed_over_ || seek_.is_pending()) return;
    handed_over_ = std::nullopt;
    sought_ = *wanted_;
    seek_ = desk_.errands.start([past = past_, tick = sought_](const Progress& progress) {
        return past->seek(tick, seek_patience_s, progress);
    });
}

void Rewinding::prepare_while_idle() {
    // Under any other pacing, time stands still for as long as an errand runs.
    if (wanted_ || desk_.launch.run.pacing != Pacing::OwnThread) return preparation_.cancel();
    if (preparation_.is_pending()) return;
    preparation_ = desk_.errands.start(
        [past = past_](const Progress& progress) { return past->prepare(progress); });
}

void Rewinding::show_time() {
    const Tick handle = wanted_.value_or(shown_);
    ribbon_->update(handle, shown_);
    date_->set(date_of(past_->clock_at(handle)));
    if (is_catching_up_) {
        ago_->set(ui::Phrase("Living through day {}…", past_->clock_at(shown_).day()));
    } else if (handle < past_->first_logged_tick()) {
        ago_->set("Only a few moments are kept");
    } else {
        ago_->set(time_ago(past_->last_tick() - handle));
    }
    play_symbol_->look.image = desk_.icon(clock_.is_paused() ? "play" : "pause");
    play_on_->enabled = !is_catching_up_;
}

void Rewinding::update(const Snapshot& snapshot) {
    const Lookback& lookback = game_.lookback();
    note_.visible = false;
    is_settled_ = !game_.is_changing_time();
    shown_ = snapshot.tick;
    const bool has_failed = std::exchange(faults_, lookback.faults) != lookback.faults;
    if (!is_open() || (!past_ && !is_settled_)) return;

    if (!past_) {
        past_ = lookback.past;
        ribbon_->lay_out(past_->first_tick(), past_->last_tick(), past_->clock_at(0));
        chronicle_ = desk_.errands.start(
            [past = past_](const Progress&) { return chronicle_of(past->present()); });
    }
    if (auto happenings = chronicle_.take()) ribbon_->set_marks(std::move(*happenings));
    if (has_failed) fail(*lookback.last_fault);
    follow_playback();
    follow_seek();
    prepare_while_idle();
    show_time();
}

}  // namespace fh::game
