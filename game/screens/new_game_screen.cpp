#include <charconv>

#include "game/art/game_art.hpp"
#include "game/screens/file_dialog.hpp"
#include "game/screens/wording.hpp"
#include "game/screens/world_map.hpp"

namespace fh::game {
namespace {

constexpr glm::vec2 map_room{450, 360};
constexpr std::uint64_t dice_seeds = 1'000'000;
constexpr std::size_t seed_digits = 19;

constexpr std::array<std::string_view, world_size_names.size()> size_notes{
    "Small, and ready at once.", "Room for many realms.", "Mountains a week's walk away."};

struct Preview {
    WorldMap map;
    /// A file has to be read whole for its map, so its land is ready too.
    std::shared_ptr<const Geography> geography;
};

Result<Preview> make_preview(const Desk& desk, const LandChoice& choice, Progress& progress) {
    const TerrainRules& terrain = desk.content.terrain;
    const Artwork& artwork = *desk.content.art->artwork;
    if (choice.file.empty())
        return Preview{
            WorldMap::of(preview_land(choice.seed, choice.size, terrain), terrain, artwork)};
    FH_LET(geography, make_land(desk, choice, progress));
    return Preview{WorldMap::of(geography->field(), geography->rules(), artwork), geography};
}

class NewGameScreen final : public Screen {
public:
    explicit NewGameScreen(Desk& desk)
        : Screen(desk),
          dialog_(
              layer_,
              {.name = "new_game_screen", .title = "A new land", .width = 850, .veiled = false}),
          browser_(
              desk, layer_,
              {.title = "A land of your own",
               .note = "A heightmap (.hgt, .tif, .png, .exr, .r16, .r32) or a world (.fh). It is "
                       "only read.",
               .lists = may_hold_land,
               .on_choose = [this](const Path& file) { choose(file); }}),
          wait_(layer_, "Making the land"),
          message_(layer_),
          listing_(desk.errands.start(
              [folder = desk.launch.run.folder](Progress&) { return list_saves(folder); })) {
        ui::Panel& halves = dialog_.body().add_row(20);
        map_ = &halves
                    .add<ui::Panel>({.flow = ui::Flow::Layers},
                                    {.width = map_room.x, .height = map_room.y})
                    .add<ui::PictureView>({}, {.name = "preview",
                                               .width = map_room.x,
                                               .height = map_room.y,
                                               .x = ui::Align::Centre,
                                               .y = ui::Align::Centre});
        map_words_ =
            &map_->add<ui::Panel>({.flow = ui::Flow::Layers, .padding = {24, 0}})
                 .add<ui::Label>(
                     {.style = {.colour = ui::colours::red_ink}, .lines = 8, .centred = true},
                     {.name = "land_fault"});
        charting_ = &map_->add<ui::Panel>(
            {.skin = &desk.interface.theme().slip, .padding = {12, 5}},
            {.name = "charting", .x = ui::Align::Centre, .y = ui::Align::End, .offset = {0, -12}});
        charting_->add<ui::Label>({"Charting the coasts…", ui::styles::strong});
        add_choices(halves.add_column(5, {.grow = 1, .y = ui::Align::Fill}));

        dialog_.add_back_button("Back");
        begin_ = &dialog_.add_button("begin", "Set out", [this] { begin(); }, ui::Finish::Lacquer);
        choice_ = std::exchange(desk.land_tried, std::nullopt)
                      .value_or(LandChoice{.seed = desk_.throw_dice() % dice_seeds});
        seed_->set(std::to_string(choice_.seed));
        choose(choice_.file);
        open();
    }

    const Cursor* frame(const FrameInfo& /*info*/, Scene& /*scene*/) override {
        for (const SaveEntry& entry : listing_.take().value_or(std::vector<SaveEntry>())) {
            if (!entry.summary && entry.summary.error().code == ErrorCode::Missing)
                offer_land(entry.file);
        }
        browser_.update();
        update_preview();
        if (making_.is_pending()) wait_.follow(making_.progress());
        if (const auto made = making_.take()) {
            wait_.close();
            if (*made) go_to_sites(**made);
            if (!*made) message_.show("The land will not open", made->error(), [this] { open(); });
        }
        return nullptr;
    }

    [[nodiscard]] Scenery scenery() const override {
        return making_.is_pending() || desk_.next_screen ? Scenery::Painted : Scenery::Live;
    }

private:
    void add_choices(ui::Panel& column) {
        column.add<ui::Label>({"Seed", ui::styles::strong});
        ui::Panel& seed_row = column.add_row(6);
        seed_ = &seed_row.add<ui::TextField>({.most_letters = seed_digits,
                                              .digits_only = true,
                                              .on_change = [this] { choose_generated(); },
                                              .on_enter = [this] { begin(); }},
                                             {.name = "seed", .grow = 1});
        seed_row.add<ui::PushButton>({.icon = desk_.icon("dice"),
                                      .icon_size = 28,
                                      .finish = ui::Finish::Token,
                                      .on_click = [this] { throw_seed(); }},
                                     {.name = "dice", .tip = "Another land"});
        column.add<ui::Label>({"The same seed always gives the same land.", ui::styles::note});

        column.add<ui::Label>({"Size", ui::styles::strong}, {.height = 30, .offset = {0, 5}});
        sizes_ = &column.add<ui::ToggleGroup>({.gap = 4, .on_choose = [this](int size) {
                                                   choice_.size = static_cast<WorldSize>(size);
                                                   choose_generated();
                                               }});
        for (const std::string_view name : world_size_names) {
            sizes_->add_choice({.caption = label_for(name), .finish = ui::Finish::Token},
                               {.name = fmt::format("size/{}", name), .grow = 1});
        }
        size_words_ = &column.add<ui::Label>({.style = ui::styles::note});

        column.add<ui::Label>({"Or a land of your own", ui::styles::strong},
                              {.height = 30, .offset = {0, 5}});
        lands_ = &column.add<ui::ScrollList>({}, {.height = 60, .grow = 1});
        no_lands_ = &lands_->add<ui::Panel>({.padding = {8, 6}});
        no_lands_->add<ui::Label>(
            {.text = "Settle a real coast from an SRTM tile, a heightmap that you have painted, or "
                     "the land of another game.",
             .style = {.size = 14},
             .lines = 4});
        const Action browse = [this] {
            dialog_.close();
            browser_.open([this] { open(); });
        };
        column.add<ui::PushButton>(
            {.caption = "Choose a file…", .finish = ui::Finish::Token, .on_click = browse},
            {.name = "browse"});
    }

    void offer_land(const Path& file) {
        if (land_buttons_.contains(file)) return;
        const std::string name = file.filename().string();
        land_buttons_[file] =
            &lands_->add<ui::PushButton>({.caption = name,
                                          .finish = ui::Finish::Token,
                                          .on_click = [this, file] { choose(file); }},
                                         {.name = "land/" + name});
        no_lands_->visible = false;
    }

    void open() {
        dialog_.open([this] { desk_.next_screen = make_main_menu(desk_); });
    }

    void throw_seed() {
        seed_->set(std::to_string(desk_.throw_dice() % dice_seeds));
        choose_generated();
    }

    void choose_generated() {
        const std::string& digits = seed_->words();
        choice_.seed = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), choice_.seed);
        choose({});
    }

    void choose(const Path& file) {
        choice_.file = file;
        if (!file.empty()) offer_land(file);
        sizes_->show_chosen(file.empty() ? static_cast<int>(choice_.size) : -1);
        for (const auto& [land, button] : land_buttons_) button->chosen = land == file;
    }

    void show(const Result<Preview>& preview) {
        opened_ = preview ? preview->geography : nullptr;
        map_words_->visible = !preview;
        if (!preview) {
            map_->image = nullptr;
            map_words_->set(as_sentence(preview.error().message));
            size_words_->set("");
            return;
        }
        preview->map.show_in(*map_, map_room);
        size_words_->set(ui::Phrase("{:.0f} by {:.0f} km. {}", preview->map.bounds.width() / 1000.0,
                                    preview->map.bounds.depth() / 1000.0,
                                    opened_ ? "" : size_notes[static_cast<int>(previewed_->size)]));
    }

    /// One preview is made at a time, and the next is of whatever is chosen by then.
    void update_preview() {
        if (const auto preview = previewing_.take()) show(*preview);
        const bool current = previewed_ == choice_ && !previewing_.is_pending();
        charting_->visible = !current;
        begin_->enabled = !current || map_->image;
        if (previewing_.is_pending() || making_.is_pending() || previewed_ == choice_) return;
        previewed_ = choice_;
        previewing_ = desk_.errands.start([&desk = desk_, choice = choice_](Progress& progress) {
            return make_preview(desk, choice, progress);
        });
    }

    void go_to_sites(std::shared_ptr<const Geography> geography) {
        desk_.land_tried = choice_;
        desk_.next_screen = make_site_screen(desk_, std::move(geography), choice_.seed);
    }

    void begin() {
        if (opened_ && previewed_ == choice_ && !previewing_.is_pending())
            return go_to_sites(opened_);
        making_ = desk_.errands.start([&desk = desk_, choice = choice_](Progress& progress) {
            return make_land(desk, choice, progress);
        });
        dialog_.close();
        wait_.open([this] {
            making_.cancel();
            open();
        });
    }

    Dialog dialog_;
    FileDialog browser_;
    WaitDialog wait_;
    MessageDialog message_;
    ui::PictureView* map_ = nullptr;
    ui::Label* map_words_ = nullptr;
    ui::Panel* charting_ = nullptr;
    ui::TextField* seed_ = nullptr;
    ui::ToggleGroup* sizes_ = nullptr;
    ui::Label* size_words_ = nullptr;
    ui::ScrollList* lands_ = nullptr;
    ui::Panel* no_lands_ = nullptr;
    std::map<Path, ui::PushButton*> land_buttons_;
    ui::PushButton* begin_ = nullptr;

    LandChoice choice_;
    std::optional<LandChoice> previewed_;
    std::shared_ptr<const Geography> opened_;
    Errand<std::vector<SaveEntry>> listing_;
    Errand<Result<Preview>> previewing_;
    Errand<Result<std::shared_ptr<const Geography>>> making_;
};

}  // namespace

std::unique_ptr<Screen> make_new_game_screen(Desk& desk) {
    return std::make_unique<NewGameScreen>(desk);
}

}  // namespace fh::game
