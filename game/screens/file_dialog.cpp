#include "game/screens/file_dialog.hpp"

#include <cstdlib>

#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

constexpr std::size_t most_path_letters = 1024;
/// Of folders, and again of files.
constexpr std::size_t most_rows = 300;
constexpr Colour folder_colour = rgb(0xb07f4a);

Path home_folder() {
    const char* home = std::getenv("HOME");
    return home ? home : "/";
}

Result<FileDialog::Listing> list_path(const Path& wanted, bool (*lists)(const Path&)) {
    namespace fs = std::filesystem;
    std::error_code fault;
    const auto refuse = [&] {
        return fail(ErrorCode::Unreadable, "cannot open '{}': {}", wanted.string(),
                    fault.message());
    };
    FileDialog::Listing listing{.path = fs::canonical(wanted, fault)};
    if (fault) return refuse();
    listing.is_file = !fs::is_directory(listing.path, fault);
    if (listing.is_file) {
        // A link's own name may say what its target's does not, such as an SRTM tile's place.
        listing.path = wanted;
        return listing;
    }
    for (fs::directory_iterator entry(listing.path, fault), end; entry != end && !fault;
         entry.increment(fault)) {
        std::error_code passed_over;
        if (entry->path().filename().native().starts_with('.')) continue;
        if (entry->is_directory(passed_over)) {
            listing.folders.push_back(entry->path());
        } else if (lists(entry->path())) {
            listing.files.push_back(entry->path());
        }
    }
    if (fault) return refuse();
    for (std::vector<Path>* paths : {&listing.folders, &listing.files})
        std::ranges::sort(*paths, {}, [](const Path& path) { return lower_case(path.string()); });
    return listing;
}

}  // namespace

FileDialog::FileDialog(Desk& desk, ui::Panel& layer, const Options& options)
    : Dialog(layer, {.name = "file_dialog", .title = options.title, .width = 620, .veiled = false}),
      desk_(desk),
      options_(options) {
    ui::Panel& place = body().add_row(5);
    const auto add_shortcut = [&](std::string name, std::string_view caption, Action action) {
        place.add<ui::PushButton>(
            {.caption = caption, .finish = ui::Finish::Token, .on_click = std::move(action)},
            {.name = std::move(name)});
    };
    add_shortcut("folder_home", "Home", [this] { go_to(home_folder()); });
    add_shortcut("folder_up", "Up", [this] { go_to(folder_.parent_path()); });
    typed_ = &place.add<ui::TextField>(
        {.most_letters = most_path_letters, .on_enter = [this] { go_to_typed(); }},
        {.name = "path", .grow = 1});
    focus_first(*typed_);
    list_ = &body().add<ui::ScrollList>({.gap = 2}, {.height = 280});
    note_ = &body().add<ui::Label>({.style = ui::styles::note, .lines = 2, .centred = true},
                                   {.name = "file_note", .height = 36});
    add_back_button("Back");
    go_to(".");
}

void FileDialog::go_to(const Path& path) {
    listing_ = desk_.errands.start(
        [path, lists = options_.lists](Progress&) { return list_path(path, lists); });
}

void FileDialog::go_to_typed() {
    const std::string& words = typed_->words();
    const bool from_home = words == "~" || words.starts_with("~/");
    go_to(from_home ? Path(home_folder().string() + words.substr(1)) : folder_ / words);
}

void FileDialog::add_row(const Path& path, std::string_view icon, Colour tint) {
    const std::string name = path.filename().string();
    ui::Panel& row = list_
                         ->add<ui::PushButton>({.finish = ui::Finish::Token,
                                                .on_click = [this, path] { go_to(path); }},
                                               {.name = "entry/" + name})
                         .add<ui::Panel>({.flow = ui::Flow::Row, .padding = {6, 0}, .gap = 8});
    row.add<ui::Icon>({desk_.icon(icon), {22, 22}, tint});
    row.add<ui::Label>({name, ui::styles::strong}, {.grow = 1});
}

void FileDialog::show(const Listing& listing) {
    folder_ = listing.path;
    typed_->set(folder_.string());
    list_->clear();
    list_->scroll_to_top();
    for (std::size_t i = 0; i < std::min(listing.files.size(), most_rows); ++i)
        add_row(listing.files[i], "land", no_tint);
    for (std::size_t i = 0; i < std::min(listing.folders.size(), most_rows); ++i)
        add_row(listing.folders[i], "folder", folder_colour);
    const bool cut = std::max(listing.files.size(), listing.folders.size()) > most_rows;
    note_->set(cut ? "There is more here than can be listed. Type a name and press Enter."
                   : options_.note);
    note_->set_colour(ui::styles::note.colour);
}

void FileDialog::update() {
    const std::optional<Result<Listing>> listing = listing_.take();
    if (!listing) return;
    if (!*listing) {
        note_->set(as_sentence(listing->error().message));
        note_->set_colour(ui::colours::red_ink);
    } else if (!(*listing)->is_file) {
        show(**listing);
    } else if (is_open()) {
        back();
        options_.on_choose((*listing)->path);
    }
}

}  // namespace fh::game
