#include "game/screens/load_dialog.hpp"

#include "game/art/icons.hpp"
#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

constexpr Size banner_size{48, 64};
constexpr glm::vec2 badge_size{33, 44};

}  // namespace

ui::Phrase words_for(const SaveSummary& summary) {
    const ui::Phrase people = summary.outcome == Outcome::Lost
                                  ? ui::Phrase("nobody left")
                                  : counted(summary.people, "person", "people");
    return ui::Phrase("Day {}, {} · {}", summary.clock().day(), time_of(summary.clock()).view(),
                      people.view());
}

LoadDialog::LoadDialog(Desk& desk, ui::Panel& layer, std::function<void(Source)> on_opened)
    : desk_(desk),
      on_opened_(std::move(on_opened)),
      dialog_(layer, {.name = "load_dialog", .title = "Load a game", .width = 620}),
      list_(dialog_.body().add<ui::ScrollList>({}, {.name = "saves", .height = 316})),
      wait_(layer, "Opening"),
      message_(layer) {
    dialog_.body().add<ui::Label>({.text = desk.launch.run.folder.string(),
                                   .style = ui::styles::note,
                                   .lines = 2,
                                   .centred = true});
    dialog_.add_back_button("Back");
}

void LoadDialog::open(Action on_back) {
    list_.clear();
    list_.scroll_to_top();
    listing_ = desk_.errands.start(
        [folder = desk_.launch.run.folder](Progress&) { return list_saves(folder); });
    dialog_.open(std::move(on_back));
}

void LoadDialog::load(const Path& file) {
    loading_ = desk_.errands.start([&desk = desk_, file](Progress& progress) -> Result<Source> {
        FH_LET(source, open_source(file.string(), desk.launch.packs, &progress));
        FH_TRY(desk.can_show(source));
        return std::move(source);
    });
    wait_.open([this] { loading_.cancel(); });
}

void LoadDialog::add_row(const SaveEntry& entry, std::size_t index) {
    const std::string file_name = entry.file.filename().string();
    auto& button = list_.add<ui::PushButton>(
        {.finish = ui::Finish::Token, .on_click = [this, file = entry.file] { load(file); }},
        {.name = "save/" + file_name});
    if (index == 0 && dialog_.is_open()) desk_.interface.focus(&button);
    ui::Panel& row = button.add<ui::Panel>({.flow = ui::Flow::Row, .padding = {6, 1}, .gap = 10});
    auto& badge = row.add<ui::Icon>({.size = glm::vec2(badge_size.x)}, {.height = badge_size.y});
    ui::Panel& words = row.add_column(0, {.grow = 1});
    auto& title = words.add<ui::Label>({.text = file_name, .style = {ui::Typeface::Bold, 18}});
    auto& detail = words.add<ui::Label>({.style = ui::styles::note, .lines = 4},
                                        {.name = "detail/" + file_name});
    ui::Panel& origin = row.add_column(1, {.width = 165});
    origin.add<ui::Label>({local_time(entry.written_s, "%e %b %Y, %H:%M"), ui::styles::note},
                          {.x = ui::Align::End});

    if (entry.summary) {
        badge.look = {&desk_.interface.paint_image(
                          fmt::format("save_banner/{}", index),
                          paint_banner(*desk_.content.art, entry.summary->banner, banner_size)),
                      badge_size};
        title.set(entry.summary->realm);
        detail.set(fmt::format("{} · {}", entry.summary->stage, words_for(*entry.summary).view()));
        origin.add<ui::Label>({entry.autosave ? "Autosave" : file_name, ui::styles::note, 3},
                              {.x = ui::Align::End});
    } else if (entry.summary.error().code == ErrorCode::Missing) {
        badge.look.image = desk_.icon("land");
        detail.set("Land that nobody has settled. Open it to start a game there.");
    } else {
        badge.look.image = desk_.icon("alert");
        // The row has named the file already.
        const std::string context = opening(entry.file) + ": ";
        const std::string& message = entry.summary.error().message;
        detail.set(as_sentence(message.substr(message.starts_with(context) ? context.size() : 0)));
        detail.set_colour(ui::colours::red_ink);
    }
}

void LoadDialog::update() {
    if (const auto entries = listing_.take()) {
        const auto opens = [](const SaveEntry& entry) {
            return entry.summary || entry.summary.error().code == ErrorCode::Missing;
        };
        std::size_t rows = 0;
        for (const bool sound : {true, false}) {
            for (const SaveEntry& entry : *entries) {
                if (opens(entry) == sound) add_row(entry, rows++);
            }
        }
        if (entries->empty()) {
            list_.add<ui::Label>({.text = "No saved games yet.", .centred = true},
                                 {.name = "no_saves", .height = 80});
        }
    }
    if (loading_.is_pending()) wait_.follow(loading_.progress());
    auto loaded = loading_.take();
    if (!loaded) return;
    wait_.close();
    if (!*loaded) {
        message_.show("That file will not open", loaded->error());
        return;
    }
    dialog_.close();
    on_opened_(std::move(**loaded));
}

}  // namespace fh::game
