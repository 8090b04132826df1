#include "game/screens/pause_menu.hpp"

#include <span>

#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

struct KeyHelp {
    std::string_view keys;
    std::string_view does;
};

constexpr std::array<KeyHelp, 11> camera_keys{{{"W A S D, arrows", "Move"},
                                               {"Q, E", "Turn"},
                                               {"Page Up, Down", "Tilt"},
                                               {"Wheel, − and +", "Zoom"},
                                               {"Middle button", "Drag the ground"},
                                               {"Right button", "Drag to turn and tilt"},
                                               {"Home", "Back to the camp"},
                                               {"F1, F2", "Land view, flat view"},
                                               {"Z", "Show the zones"},
                                               {"F12", "Screenshot"},
                                               {"Ctrl+S", "Save"}}};
constexpr std::array<KeyHelp, 11> order_keys{{{"Space", "Pause"},
                                              {"1 to 4", "Speed"},
                                              {"B", "Build"},
                                              {"R", "Turn the building"},
                                              {"C", "Copy a building"},
                                              {"F, G, H", "Fell, gather, dig"},
                                              {"X", "Erase zones"},
                                              {"Delete", "Demolish"},
                                              {"T", "Rewind"},
                                              {"J, L", "Step along the timeline"},
                                              {"Esc", "Back out, then the menu"}}};

void add_keys(ui::Panel& parent, std::span<const KeyHelp> helps, float key_width) {
    ui::Panel& column = parent.add_column(4, {.grow = 1});
    for (const KeyHelp& help : helps) {
        ui::Panel& row = column.add_row(10);
        row.add<ui::Panel>({.skin = &parent.interface().theme().token.resting, .padding = {4, 3}},
                           {.width = key_width})
            .add<ui::Label>(
                {.text = help.keys, .style = {ui::Typeface::Bold, 15}, .centred = true});
        row.add<ui::Label>({help.does});
    }
}

}  // namespace

PauseMenu::PauseMenu(Desk& desk, ui::Panel& layer, RunningGame& game, const Snapshot& snapshot,
                     Action rewind)
    : desk_(desk),
      rewind_(std::move(rewind)),
      menu_(layer, {.name = "pause_menu", .title = snapshot.player().name, .width = 320}),
      save_(layer, {.name = "save_dialog", .title = "Save the game", .width = 480}),
      keys_(layer, {.name = "keys_dialog", .title = "Keys", .width = 680}),
      ending_(layer, {.name = "game_over", .width = 640}),
      ending_words_(ending_.body().add<ui::Label>({.lines = 5, .centred = true})),
      load_(desk, layer, [this](Source source) { leave_for(std::move(source)); }),
      saving_(desk, layer, game) {
    fill_menu();
    fill_save_dialog(snapshot);

    ui::Panel& halves = keys_.body().add_row(16);
    add_keys(halves, camera_keys, 136);
    add_keys(halves, order_keys, 80);
    keys_.add_back_button("Back", ui::Finish::Lacquer);

    ending_.add_back_button("Look around");
    ending_.add_button("load", "Load", [this] { load_from(ending_); });
    ending_.add_button("main_menu", "Main menu", [this] { go_to_main_menu(ending_); });
    ending_.add_button("rewind", "Rewind", [this] { rewind_from(ending_); }, ui::Finish::Lacquer);
}

void PauseMenu::fill_menu() {
    const auto add = [this](std::string name, std::string_view caption, Action action,
                            ui::Finish finish = ui::Finish::Wood) -> ui::Widget& {
        return menu_.body().add<ui::PushButton>(
            {.caption = caption, .finish = finish, .on_click = std::move(action)},
            {.name = std::move(name), .height = 40});
    };
    const auto leading_to = [this](Dialog& dialog) {
        return [this, &dialog] {
            menu_.close();
            dialog.open([this] { open(); });
        };
    };
    menu_.focus_first(add("resume", "Resume", [this] { menu_.close(); }, ui::Finish::Lacquer));
    add("save", "Save", leading_to(save_));
    add("load", "Load", [this] { load_from(menu_); });
    add("rewind", "Rewind", [this] { rewind_from(menu_); });
    add("keys", "Keys", leading_to(keys_));
    add("main_menu", "Save and leave", [this] { go_to_main_menu(menu_); });
    add("quit", "Save and quit", [this] {
        menu_.close();
        saving_.save_and([this] { desk_.quitting = true; });
    });
}

void PauseMenu::fill_save_dialog(const Snapshot& snapshot) {
    const Action save = [this] {
        saving_.save(save_name_->words());
        save_.close();
    };
    save_name_ = &save_.body().add<ui::TextField>(
        {.text = snapshot.player().name, .most_letters = 40, .on_enter = save},
        {.name = "save_name"});
    save_.body().add<ui::Label>({.text = "A new name keeps your earlier saves as they are. No "
                                         "other game's file is ever replaced.",
                                 .style = ui::styles::note,
                                 .lines = 3});
    save_.focus_first(*save_name_);
    save_.add_back_button("Back");
    save_.add_button("confirm_save", "Save", save, ui::Finish::Lacquer);
}

void PauseMenu::rewind_from(Dialog& from) {
    from.close();
    rewind_();
}

void PauseMenu::load_from(Dialog& from) {
    from.close();
    load_.open([&from] { from.open(); });
}

void PauseMenu::go_to_main_menu(Dialog& from) {
    from.close();
    saving_.save_and([this] { desk_.next_screen = make_main_menu(desk_); });
}

void PauseMenu::leave_for(Source source) {
    // The player may be going back to an earlier save of this game, which must stay as it is.
    saving_.save_and(
        [this, held = std::make_shared<Source>(std::move(source))] {
            desk_.next_screen = make_screen_for(desk_, std::move(*held));
        },
        Saving::Where::AutosaveSlot);
}

void PauseMenu::update(const Snapshot& snapshot, bool looks_back) {
    load_.update();
    saving_.update();
    const bool has_ended = !looks_back && snapshot.outcome != Outcome::Playing;
    if (std::exchange(ended_, has_ended) || !has_ended) return;
    const bool lost = snapshot.outcome == Outcome::Lost;
    ending_.title().set(lost ? "The hearth is cold" : "Victory");
    ending_words_.set(lost ? ui::Phrase("The last of the people of {} had died by day {}.",
                                        snapshot.player().name, snapshot.clock.day())
                           : ui::Phrase("The land is {}'s, on day {}.", snapshot.player().name,
                                        snapshot.clock.day()));
    ending_.open();
}

}  // namespace fh::game
