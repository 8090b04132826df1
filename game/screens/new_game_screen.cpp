#include <charconv>

#include "engine/ui/text_field.hpp"
#include "engine/world/generator/generator.hpp"
#include "game/screens/desk.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/wording.hpp"
#include "game/screens/world_map.hpp"

namespace fh::game {
namespace {

constexpr glm::vec2 map_room{450, 360};
constexpr std::uint64_t dice_seeds = 1'000'000;
constexpr std::size_t seed_digits = 19;

constexpr std::array<std::string_view, world_size_names.size()> size_notes{
    "Small, and ready at once.", "Room for many realms.", "Mountains a week's walk away."};

/// Either a seed and a size, or a file.
struct LandChoice {
    std::uint64_t seed = 0;
    WorldSize size = WorldSize::Continent;
    Path file;

    friend bool operator==(const LandChoice&, const LandChoice&) = default;
};

using MadeLand = Result<std::shared_ptr<const Geography>>;

MadeLand make_land(const Desk& desk, const LandChoice& choice, Progress& progress) {
    if (!choice.file.empty()) {
        FH_LET(source, open_source(choice.file.string(), desk.launch.packs, &progress));
        FH_TRY(desk.can_show(source));
        return source.geography;
    }
    FH_LET(field, generate_land(choice.seed, choice.size, desk.content.terrain, progress));
    return Geography::make(std::move(field), desk.content.terrain);
}

Result<WorldMap> make_preview(const Desk& desk, const LandChoice& choice, Progress& progress) {
    const TerrainRules& terrain = desk.content.terrain;
    if (choice.file.empty())
        return WorldMap::of(preview_land(choice.seed, choice.size, terrain), terrain);
    FH_LET(geography, make_land(desk, choice, progress));
    return WorldMap::of(geography->field(), geography->rules());
}

class NewGameScreen final : public Screen {
public:
    explicit NewGameScreen(Desk& desk)
        : Screen(desk),
          dialog_(
              layer_,
              {.name = "new_game_screen", .title = "A new land", .width = 850, .veiled = false}),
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
            &map_->add<ui::Label>({.text = "Charting the coasts…", .lines = 8, .centred = true});
        add_choices(halves.add_column(5, {.grow = 1, .y = ui::Align::Fill}));

        dialog_.add_back_button("Back");
        dialog_.add_button("begin", "Set out", [this] { begin(); }, ui::Finish::Lacquer);
        throw_seed();
        open();
    }

    const Cursor* frame(const FrameInfo& /*info*/, Scene& /*scene*/) override {
        if (const auto entries = listing_.take()) offer_lands(*entries);
        update_preview();
        if (making_.is_pending()) wait_.follow(making_.progress());
        if (const auto made = making_.take()) {
            wait_.close();
            if (*made) desk_.next_screen = make_site_screen(desk_, **made, choice_.seed);
            if (!*made) message_.show("The land will not open", made->error(), [this] { open(); });
        }
        return nullptr;
    }

    /// Making land wants every core, which a living backdrop would share.
    [[nodiscard]] Scenery scenery() const override { return Scenery::Painted; }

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
        lands_ = &column.add<ui::ScrollList>({}, {.height = 100, .grow = 1});
    }

    void offer_lands(const std::vector<SaveEntry>& entries) {
        for (const SaveEntry& entry : entries) {
            if (entry.summary || entry.summary.error().code != ErrorCode::Missing) continue;
            const std::string name = entry.file.stem().string();
            auto& button = lands_->add<ui::PushButton>(
                {.caption = name,
                 .finish = ui::Finish::Token,
                 .on_click = [this, file = entry.file] { choose(file); }},
                {.name = "land/" + name});
            land_buttons_.emplace_back(entry.file, &button);
        }
        if (!land_buttons_.empty()) return;
        lands_->add<ui::Panel>({.padding = {8, 6}})
            .add<ui::Label>({.text = "Real coasts and mountains appear here once “farhearth import "
                                     "heightmap” has put them in the saves folder.",
                             .style = {.size = 14},
                             .lines = 5});
    }

    void open() {
        dialog_.open([this] { desk_.next_screen = make_main_menu(desk_); });
    }

    void throw_seed() {
        seed_->set(std::to_string(throw_dice() % dice_seeds));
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
        sizes_->show_chosen(file.empty() ? static_cast<int>(choice_.size) : -1);
        for (const auto& [land, button] : land_buttons_) button->chosen = land == file;
    }

    /// One preview is made at a time, and the next is of whatever is chosen by then.
    void update_preview() {
        if (const auto map = previewing_.take()) {
            map_words_->visible = !*map;
            if (*map) {
                (*map)->show_in(*map_, map_room);
                size_words_->set(ui::Phrase(
                    "{:.0f} by {:.0f} km. {}", (*map)->bounds.width() / 1000.0,
                    (*map)->bounds.depth() / 1000.0,
                    previewed_->file.empty() ? size_notes[static_cast<int>(previewed_->size)]
                                             : ""));
            } else {
                map_->image = nullptr;
                map_words_->set(as_sentence(map->error().message));
            }
        }
        if (previewing_.is_pending() || making_.is_pending() || previewed_ == choice_) return;
        previewed_ = choice_;
        previewing_ = desk_.errands.start([&desk = desk_, choice = choice_](Progress& progress) {
            return make_preview(desk, choice, progress);
        });
    }

    void begin() {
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
    WaitDialog wait_;
    MessageDialog message_;
    ui::PictureView* map_ = nullptr;
    ui::Label* map_words_ = nullptr;
    ui::TextField* seed_ = nullptr;
    ui::ToggleGroup* sizes_ = nullptr;
    ui::Label* size_words_ = nullptr;
    ui::ScrollList* lands_ = nullptr;
    std::vector<std::pair<Path, ui::PushButton*>> land_buttons_;

    LandChoice choice_;
    std::optional<LandChoice> previewed_;
    Errand<std::vector<SaveEntry>> listing_;
    Errand<Result<WorldMap>> previewing_;
    Errand<MadeLand> making_;
};

}  // namespace

std::unique_ptr<Screen> make_new_game_screen(Desk& desk) {
    return std::make_unique<NewGameScreen>(desk);
}

}  // namespace fh::game
