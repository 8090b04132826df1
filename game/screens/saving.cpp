#include "game/screens/saving.hpp"

#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

constexpr double autosave_note_s = 2.5;

}  // namespace

Saving::Saving(Desk& desk, ui::Panel& layer, RunningGame& game)
    : desk_(desk),
      game_(game),
      waiting_(layer, {.name = "saving_dialog", .title = "Saving", .width = 260}),
      failed_(layer, {.name = "save_failed", .title = "The game was not saved", .width = 560}),
      failure_(
          failed_.body().add<ui::Label>({.lines = ui::Text::most_lines}, {.name = "message"})) {
    abandon_ = &failed_.add_button("abandon", "Leave unsaved", [this] { go(); });
    failed_.add_button("retry", "Try again", [this] { save_and(leave_, where_); });
    failed_.add_back_button("Keep playing", ui::Finish::Lacquer);
}

void Saving::save(std::string_view name) {
    if (!desk_.launch.has_player) return;
    game_.save_in_background(name);
    ++asked_;
}

void Saving::save_and(Action leave, Where where) {
    leave_ = std::move(leave);
    where_ = where;
    if (!desk_.launch.has_player) return go();
    if (where == Where::OwnFile) game_.save_in_background();
    if (where == Where::AutosaveSlot) game_.autosave_in_background();
    if (where == Where::ForGood) game_.keep_in_background();
    abandon_->visible = where != Where::ForGood;
    ++asked_;
    failed_.close();
    waiting_.open();
}

void Saving::go() {
    left_ = where_ != Where::ForGood;
    if (!left_) waiting_.close();
    leave_();
}

void Saving::tell(const SaveReport& report) {
    if (!report.file) {
        desk_.toasts.warn("The game was not saved. " + as_sentence(report.file.error().message));
    } else if (report.asked) {
        desk_.toasts.tell("Saved as " + report.file->filename().string());
    } else {
        autosave_noted_until_s_ = desk_.interface.seconds() + autosave_note_s;
    }
}

bool Saving::has_just_autosaved() const {
    return desk_.interface.seconds() < autosave_noted_until_s_;
}

void Saving::update() {
    while (const std::optional<SaveReport> report = game_.take_save_report()) {
        const bool awaited = report->asked && --asked_ == 0 && waiting_.is_open();
        if (!awaited) {
            tell(*report);
        } else if (report->file) {
            go();
        } else {
            waiting_.close();
            failure_.set(as_sentence(report->file.error().message));
            failed_.open();
        }
    }
}

Result<> Saving::shut_down() {
    if (left_ || !desk_.launch.has_player) return {};
    FH_TRY(game_.save_now());
    return {};
}

}  // namespace fh::game
