#include "game/screens/load_dialog.hpp"

namespace fh::game {
namespace {

constexpr ui::TextStyle title_style{ui::Typeface::Title, 84, ui::colours::cream, ui::colours::ink};
constexpr ui::TextStyle motto_style{ui::Typeface::Bold, 20, ui::colours::gold, ui::colours::ink};
constexpr float button_height = 42;

class MainMenu final : public Screen {
public:
    explicit MainMenu(Desk& desk)
        : Screen(desk),
          column_(layer_.add<ui::Modal>({}, {.name = "main_menu"})
                      .add_column(
                          0, {.x = ui::Align::Start, .y = ui::Align::Start, .offset = {56, 44}})),
          load_(desk, layer_,
                [this](Source source) {
                    desk_.next_screen = make_screen_for(desk_, std::move(source));
                }),
          listing_(desk.errands.start(
              [folder = desk.launch.run.folder](Progress&) { return list_saves(folder); })) {
        column_.add<ui::Label>({.text = "Farhearth", .style = title_style, .centred = true},
                               {.height = 88});
        column_.add<ui::Label>({.text = "Eight people, a cart, and a wide, wild land",
                                .style = motto_style,
                                .centred = true});
        column_.add_row(0, {.height = 22});
        // It waits for the list of saves, or Continue would move its buttons under the pointer.
        ui::Panel& card = add_card(column_, {.width = 300, .x = ui::Align::Centre});
        card_ = &card;
        card.visible = false;

        resume_ = &card.add_column(3);
        resume_->visible = false;
        continue_ = &add_button(
            *resume_, "continue", "Continue", [this] { load_.load(newest_); }, ui::Finish::Lacquer);
        resume_words_ =
            &resume_->add<ui::Label>({.style = ui::styles::note, .lines = 3, .centred = true});
        desk.interface.focus(&add_button(card, "new_game", "New Game", [this] {
            desk_.next_screen = make_new_game_screen(desk_);
        }));
        ui::Panel& pair = card.add_row(10);
        add_button(pair, "load", "Load", [this] { load_.open(); }).slot.grow = 1;
        add_button(pair, "bestiary", "Bestiary", [this] { load_.load(bestiary_scene); }).slot.grow =
            1;
        add_button(card, "quit", "Quit", [this] { desk_.quitting = true; });
    }

    const Cursor* frame(const FrameInfo& /*info*/, Scene& /*scene*/) override {
        if (const auto entries = listing_.take()) offer_newest(*entries);
        load_.update();
        column_.visible = desk_.interface.top_modal() == column_.parent();
        return nullptr;
    }

    [[nodiscard]] Scenery scenery() const override { return Scenery::Live; }

private:
    static ui::PushButton& add_button(ui::Panel& parent, std::string name, std::string_view caption,
                                      Action action, ui::Finish finish = ui::Finish::Wood) {
        return parent.add<ui::PushButton>(
            {.caption = caption, .finish = finish, .on_click = std::move(action)},
            {.name = std::move(name), .height = button_height});
    }

    void offer_newest(const std::vector<SaveEntry>& entries) {
        card_->visible = true;
        const auto newest = std::ranges::find_if(entries, [](const SaveEntry& entry) {
            return entry.summary && entry.summary->outcome == Outcome::Playing;
        });
        if (newest == entries.end()) return;
        newest_ = newest->file;
        resume_->visible = true;
        resume_words_->set(
            fmt::format("{}\n{}", newest->summary->realm, words_for(*newest->summary).view()));
        if (column_.visible) desk_.interface.focus(continue_);
    }

    ui::Panel& column_;
    LoadDialog load_;
    Errand<std::vector<SaveEntry>> listing_;
    Path newest_;
    ui::Panel* card_ = nullptr;
    ui::Panel* resume_ = nullptr;
    ui::PushButton* continue_ = nullptr;
    ui::Label* resume_words_ = nullptr;
};

}  // namespace

std::unique_ptr<Screen> make_main_menu(Desk& desk) {
    return std::make_unique<MainMenu>(desk);
}

}  // namespace fh::game
