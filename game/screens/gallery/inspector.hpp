#pragma once

#include <optional>

#include "engine/app/picture_options.hpp"
#include "engine/ui/choice_list.hpp"
#include "game/screens/gallery/playback.hpp"

namespace fh::ui {
class Icon;
class Slider;
}  // namespace fh::ui

namespace fh::game {

class Callouts;
class Desk;

/// The card for a model that is looked at closely, with its clips and sockets to choose from, and
/// the bar that plays and scrubs the clip.
class Inspector {
public:
    /// In units: how much of the right and the foot of the window it takes.
    static constexpr glm::vec2 room{300, 60};
    static constexpr int most_facts = 5;

    /// Its lists have this many columns.
    Inspector(Desk& desk, ui::Panel& layer, int columns);
    Inspector(const Inspector&) = delete;

    /// The model outlives its showing. The card starts with no facts, and no socket chosen.
    void show(std::string_view title, const FigureModel& model, Moment moment);
    /// Shows a new version of the model, and keeps what was chosen if it still has those names.
    void replace(const FigureModel& model);
    void hide();
    void add_fact(std::string_view label, std::string_view words);
    /// A further list, beside those of clips and sockets. Its tab shows while it has entries.
    ui::ChoiceList& add_list(std::string_view caption, ui::ChoiceList::Options options);
    [[nodiscard]] ui::Panel& title_row() const { return *title_row_; }

    /// The rest are for while a model is shown.
    [[nodiscard]] bool is_shown() const { return playback_.has_value(); }
    /// Says whether the key was one of its own.
    bool press(const KeyEvent& event);
    /// All but the kind. Fails, offering the nearest name, for one that the model does not have.
    [[nodiscard]] Result<> pose(const ModelChoices& choices);
    /// Moves the clip on, and brings the widgets up to date.
    [[nodiscard]] FigurePose advance(float elapsed_s);
    void hang_gizmos(Callouts& callouts, const Figure& figure, const Camera& camera) const;

    [[nodiscard]] const Playback& playback() const { return *playback_; }
    [[nodiscard]] int sockets_chosen() const;

private:
    struct Fact {
        ui::Panel* row;
        ui::Label* label;
        ui::Label* words;
    };
    struct Tab {
        ui::PushButton* button;
        ui::ChoiceList* list;
    };

    void add_card(ui::Panel& layer);
    void add_bar(ui::Panel& layer);
    void adopt(const FigureModel& model, Moment moment);
    /// Entries are the model's clips, and then the rest pose.
    [[nodiscard]] int clip_entry() const;
    void choose_clip(int entry);
    void toggle_all_sockets();
    [[nodiscard]] std::string_view name_or_number(std::string_view name, int number);

    Desk& desk_;
    int columns_;
    std::optional<Playback> playback_;
    std::vector<char> chosen_sockets_;
    ui::Phrase number_;

    ui::Panel* card_ = nullptr;
    ui::Panel* title_row_ = nullptr;
    ui::Label* title_ = nullptr;
    std::array<Fact, most_facts> facts_{};
    int fact_count_ = 0;
    ui::ToggleGroup* tab_row_ = nullptr;
    std::vector<Tab> tabs_;
    ui::ChoiceList* clips_ = nullptr;
    ui::ChoiceList* sockets_ = nullptr;

    ui::Panel* bar_ = nullptr;
    ui::Icon* play_icon_ = nullptr;
    ui::Slider* slider_ = nullptr;
    ui::Label* time_ = nullptr;
};

}  // namespace fh::game
