#include "game/screens/gallery/inspector.hpp"

#include "engine/core/parsing.hpp"
#include "engine/core/words.hpp"
#include "engine/ui/pictures.hpp"
#include "engine/ui/slider.hpp"
#include "game/screens/desk.hpp"
#include "game/screens/gallery/callouts.hpp"
#include "game/screens/gallery/measuring.hpp"

namespace fh::game {
namespace {

constexpr float margin = 10;
constexpr int list_rows = 7;
constexpr float token_side = 34;
constexpr std::size_t usual_most_sockets = 256;
constexpr ui::TextStyle small_bold{.face = ui::Typeface::Bold, .size = 14};
constexpr std::string_view rest_name = "At rest";

/// Of the record with this name, or else with this number.
template <class Records>
Result<int> index_named(std::string_view kind, std::string_view name, const Records& records) {
    const std::vector<std::string_view> names = names_of(records);
    if (const auto found = std::ranges::find(names, name); found != names.end())
        return static_cast<int>(found - names.begin());
    if (names.empty()) return fail(ErrorCode::Invalid, "the model has no {}s", kind);
    if (const auto number = parse_whole(name, 0, std::ssize(names) - 1))
        return static_cast<int>(*number);
    return fail(ErrorCode::Invalid, "{}", unknown_word(kind, name, names));
}

}  // namespace

Inspector::Inspector(Desk& desk, ui::Panel& layer, int columns) : desk_(desk), columns_(columns) {
    chosen_sockets_.reserve(usual_most_sockets);
    add_card(layer);
    add_bar(layer);
    const auto clip = [this](int entry) -> ui::ChoiceList::Entry {
        const std::vector<BakedClip>& clips = playback_->model().clips;
        return {entry < std::ssize(clips) ? name_or_number(clips[entry].name, entry) : rest_name,
                entry == clip_entry()};
    };
    clips_ = &add_list("Clips", {.prefix = "clip/", .entry = clip, .on_click = [this](int entry) {
                                     choose_clip(entry);
                                 }});

    const auto socket = [this](int entry) -> ui::ChoiceList::Entry {
        if (entry == 0) return {"All", sockets_chosen() == std::ssize(chosen_sockets_)};
        return {name_or_number(playback_->model().sockets[entry - 1].name, entry - 1),
                chosen_sockets_[entry - 1] != 0};
    };
    const auto toggle = [this](int entry) {
        if (entry == 0) return toggle_all_sockets();
        chosen_sockets_[entry - 1] ^= 1;
    };
    sockets_ = &add_list("Sockets", {.prefix = "socket/", .entry = socket, .on_click = toggle});
    tab_row_->show_chosen(0);
    hide();
}

void Inspector::add_card(ui::Panel& layer) {
    card_ = &layer.add<ui::Panel>(
        {.skin = &desk_.interface.theme().card, .padding = {20, 18}, .gap = 6},
        {.name = "model_card",
         .width = room.x - 2 * margin,
         .x = ui::Align::End,
         .y = ui::Align::Start,
         .offset = {-margin, margin}});
    title_row_ = &card_->add_row(3);
    title_ = &title_row_->add<ui::Label>({.style = {ui::Typeface::Bold, 21}, .lines = 2},
                                         {.name = "model_title", .grow = 1});
    ui::Panel& facts = card_->add_column(1, {.name = "facts"});
    for (Fact& fact : facts_) {
        fact.row = &facts.add_row(4);
        fact.label = &fact.row->add<ui::Label>({.style = ui::styles::note},
                                               {.width = 66, .y = ui::Align::Start});
        fact.words = &fact.row->add<ui::Label>({.style = small_bold, .lines = 4}, {.grow = 1});
    }
    tab_row_ = &card_->add<ui::ToggleGroup>({});
}

void Inspector::add_bar(ui::Panel& layer) {
    ui::Panel& foot = layer.add_row(0, {.y = ui::Align::End, .offset = {0, -margin}});
    foot.add_spacer();
    bar_ = &foot.add<ui::Panel>({ui::Flow::Row, &desk_.interface.theme().plank, {11, 6}, 2},
                                {.name = "transport", .width = 600});
    foot.add_spacer();
    foot.add_row(0, {.width = room.x});

    const auto add_token = [&](const char* name, std::string_view symbol, const char* tip,
                               std::function<void()> action) -> ui::Icon& {
        return bar_
            ->add<ui::PushButton>(
                {.finish = ui::Finish::Token, .on_click = std::move(action)},
                {.name = name, .width = token_side, .height = token_side, .tip = tip})
            .add<ui::Icon>({desk_.icon(symbol), {19, 19}, ui::colours::ink});
    };
    add_token("frame_back", "step_back", "A frame back (Left)", [this] { playback_->step(-1); });
    play_icon_ = &add_token("play_pause", "pause", "Play or pause (Space)",
                            [this] { playback_->playing = !playback_->playing; });
    add_token("frame_on", "step_on", "A frame on (Right)", [this] { playback_->step(1); });
    bar_->add_row(0, {.width = 6});
    const auto scrub = [this](float share) {
        if (playback_ && playback_->clip()) playback_->seek(share * playback_->clip()->seconds);
    };
    slider_ = &bar_->add<ui::Slider>({scrub}, {.name = "scrubber", .grow = 1});
    time_ = &bar_->add<ui::Label>(
        {.style = {ui::Typeface::Bold, 14, ui::colours::cream}, .lines = 2, .centred = true},
        {.name = "clip_time", .width = 140});
}

ui::ChoiceList& Inspector::add_list(std::string_view caption, ui::ChoiceList::Options options) {
    ui::PushButton& button =
        tab_row_->add_choice({.finish = ui::Finish::Wood},
                             {.name = fmt::format("tab/{}", caption), .height = 28, .grow = 1});
    button.add<ui::Label>(
        {.text = caption, .style = {ui::Typeface::Bold, 13, ui::colours::cream}, .centred = true});
    options.rows = list_rows;
    options.columns = columns_;
    return *tabs_.emplace_back(Tab{&button, &card_->add<ui::ChoiceList>(options)}).list;
}

std::string_view Inspector::name_or_number(std::string_view name, int number) {
    if (!name.empty()) return name;
    number_ = ui::Phrase("Number {}", number);
    return number_;
}

void Inspector::adopt(const FigureModel& model, Moment moment) {
    playback_.emplace(model, moment);
    chosen_sockets_.assign(model.sockets.size(), 0);
    clips_->count = static_cast<int>(model.clips.size()) + 1;
    clips_->scroll_to(clip_entry());
    sockets_->count = model.sockets.empty() ? 0 : static_cast<int>(model.sockets.size()) + 1;
    fact_count_ = 0;
    for (const Fact& fact : facts_) fact.row->visible = false;
}

void Inspector::show(std::string_view title, const FigureModel& model, Moment moment) {
    adopt(model, moment);
    title_->set(ui::Phrase("{}", title));
    card_->visible = true;
}

void Inspector::replace(const FigureModel& model) {
    const Playback old = *playback_;
    const std::vector<char> old_sockets = chosen_sockets_;
    const int usual = model.clips.empty() || (!old.clip() && !old.model().clips.empty()) ? -1 : 0;
    const std::optional<int> same = old.clip() ? model.find_clip(old.clip()->name) : std::nullopt;
    adopt(model, {same.value_or(usual), old.moment().seconds});
    playback_->playing = old.playing;
    for (std::size_t i = 0; i < old_sockets.size(); ++i) {
        if (old_sockets[i] == 0) continue;
        if (const auto kept = model.find_socket(old.model().sockets[i].name))
            chosen_sockets_[*kept] = 1;
    }
}

void Inspector::hide() {
    playback_.reset();
    card_->visible = bar_->visible = false;
}

void Inspector::add_fact(std::string_view label, std::string_view words) {
    const Fact& fact = facts_.at(fact_count_++);
    fact.row->visible = true;
    fact.label->set(label);
    fact.words->set(words);
}

int Inspector::clip_entry() const {
    return playback_->clip() ? playback_->moment().clip : clips_->count - 1;
}

void Inspector::choose_clip(int entry) {
    playback_->choose(entry == clips_->count - 1 ? -1 : entry);
    clips_->scroll_to(entry);
}

int Inspector::sockets_chosen() const {
    return static_cast<int>(std::ranges::count(chosen_sockets_, 1));
}

void Inspector::toggle_all_sockets() {
    std::ranges::fill(chosen_sockets_, sockets_chosen() < std::ssize(chosen_sockets_) ? 1 : 0);
}

bool Inspector::press(const KeyEvent& event) {
    if (!event.down || event.control) return false;
    if (event.key == Key::Left || event.key == Key::Right) {
        playback_->step(event.key == Key::Left ? -1 : 1);
    } else if (event.key == Key::Up || event.key == Key::Down) {
        const int step = event.key == Key::Up ? clips_->count - 1 : 1;
        choose_clip((clip_entry() + step) % clips_->count);
    } else if (event.key == Key::Space) {
        if (!event.repeat) playback_->playing = !playback_->playing;
    } else if (event.key == Key::G) {
        if (!event.repeat) toggle_all_sockets();
    } else {
        return false;
    }
    return true;
}

Result<> Inspector::pose(const ModelChoices& choices) {
    const FigureModel& model = playback_->model();
    if (choices.clip == "rest" && !model.find_clip("rest")) {
        choose_clip(clips_->count - 1);
    } else if (choices.clip) {
        FH_LET(clip, in_context("model.clip", index_named("clip", *choices.clip, model.clips)));
        choose_clip(clip);
    }
    if (choices.seconds) playback_->seek(*choices.seconds);
    for (const std::string& name : choices.sockets) {
        if (name == "all" && !model.find_socket(name)) {
            std::ranges::fill(chosen_sockets_, 1);
            continue;
        }
        FH_LET(socket, in_context("model.socket", index_named("socket", name, model.sockets)));
        chosen_sockets_[socket] = 1;
    }
    return {};
}

FigurePose Inspector::advance(float elapsed_s) {
    const FigurePose pose = playback_->advance(elapsed_s);
    if (tabs_[tab_row_->chosen()].list->count == 0) tab_row_->show_chosen(0);
    for (int i = 0; i < std::ssize(tabs_); ++i) {
        tabs_[i].button->visible = tabs_[i].list->count > 0;
        tabs_[i].list->visible = i == tab_row_->chosen();
    }
    const BakedClip* clip = playback_->clip();
    bar_->visible = clip != nullptr;
    if (!clip) return pose;
    const auto seconds = static_cast<float>(pose.now.seconds);
    play_icon_->look.image = desk_.icon(playback_->playing ? "pause" : "play");
    slider_->fraction = clip->seconds > 0 ? seconds / clip->seconds : 0;
    time_->set(ui::Phrase("{:.2f} of {:.2f} s\nFrame {} of {}", seconds, clip->seconds,
                          playback_->frame() + 1, clip->rows()));
    return pose;
}

void Inspector::hang_gizmos(Callouts& callouts, const Figure& figure, const Camera& camera) const {
    constexpr float step_m = 0.02F;
    const FigureModel& model = playback_->model();
    const RowBlend blend = rows_of(model, figure.pose);
    const glm::vec3 build = figure.scale * glm::vec3(figure.girth, 1, figure.girth);
    for (std::size_t i = 0; i < chosen_sockets_.size(); ++i) {
        if (chosen_sockets_[i] == 0) continue;
        const SocketPlace socket = socket_at(model.sockets[i], blend);
        const auto place = [&](glm::vec3 way) {
            return place_on(figure, model, camera, socket.at * build + socket.turn * way * step_m);
        };
        callouts.hang_gizmo(place({}), {place({1, 0, 0}), place({0, 1, 0}), place({0, 0, 1})},
                            model.sockets[i].name);
    }
}

}  // namespace fh::game
