#include <glm/common.hpp>

#include "engine/camera/viewport.hpp"
#include "engine/scene/picking.hpp"
#include "game/art/game_art.hpp"
#include "game/screens/banner_dialog.hpp"
#include "game/screens/wording.hpp"
#include "game/screens/world_map.hpp"
#include "game/views/ground_marks.hpp"

namespace fh::game {
namespace {

constexpr glm::vec2 map_room{300, 250};
constexpr glm::vec2 pin_size{52, 52};
constexpr float looking_distance_m = 110;
constexpr double camp_radius_m = 9;
/// A click on the map stands for any place within this many of the map's units.
constexpr float map_click_units = 3;
constexpr int land_click_m = 12;

struct Prospect {
    WorldMap map;
    Result<Site> suggested;
};

/// A place that was asked about, and the site that it led to.
struct Finding {
    Tile asked;
    tl::expected<Site, Refusal> site;
    bool from_map = false;
    Goods offers;  ///< What the wild plants within a camp's reach would give.
};

Finding find_site(const Land& land, const Rules& rules, Tile tile, int radius_m, bool from_map) {
    Finding finding{tile, site_near(land, rules, tile, radius_m), from_map, {}};
    if (!finding.site) return finding;
    const Tile camp = finding.site->tile;
    const int reach_m = rules.settlement.reach_m;
    LandReader(land).for_each_plant(
        TileRect::spanning(camp, camp).grown(reach_m), [&](const Plant& plant) {
            const Yield* yield = rules.find_yield(land.rules().plants[plant.kind].name);
            if (yield && distance_squared(plant.tile, camp) <= reach_m * reach_m)
                finding.offers[yield->load.item] += yield->load.count;
        });
    return finding;
}

Opening looking_over(const Site& site) {
    return {.focus = site.tile.centre(),
            .yaw_deg = static_cast<float>(site.yaw_deg),
            .distance_m = looking_distance_m};
}

class SiteScreen final : public Screen {
public:
    SiteScreen(Desk& desk, std::shared_ptr<const Geography> geography, std::uint64_t seed)
        : Screen(desk),
          seed_(seed),
          land_(std::make_shared<const Land>(Land{std::move(geography), {}})),
          viewport_(land_, {centre_of(land_->bounds())}, desk.launch.view(),
                    desk.launch.picture.fov_deg),
          land_pin_(layer_.add<ui::Icon>({desk.icon("pin"), pin_size * 1.5F},
                                         {.x = ui::Align::Start, .y = ui::Align::Start})),
          card_(add_card(layer_, {.name = "site_screen",
                                  .width = map_room.x + 52,
                                  .x = ui::Align::End,
                                  .y = ui::Align::Centre,
                                  .offset = {-14, 0}})),
          banner_(desk, layer_, seed, [this] { found(); }),
          wait_(layer_, "Scouting the land"),
          message_(layer_) {
        fill_card();
        prospecting_ = desk.errands.start([land = land_, &content = desk.content](Progress&) {
            return Prospect{
                WorldMap::of_dry_land(land->field(), land->rules(), *content.art->artwork),
                suggest_site(*land, content.rules)};
        });
        wait_.open([this] { leave(); });
    }

    void handle(const InputEvent& event) override {
        if (viewport_.handle(event)) return;
        const auto* key = std::get_if<KeyEvent>(&event);
        if (key && key->down && !key->repeat && key->key == Key::Escape) leave();
        const auto* button = std::get_if<ButtonEvent>(&event);
        if (!button || !button->down || button->button != Button::Left) return;
        if (const auto ground = viewport_.surface_under(button->position))
            ask_about(tile_at(*ground), land_click_m, false);
    }

    const Cursor* frame(const FrameInfo& info, Scene& scene) override {
        follow_errands();
        card_.visible = !desk_.interface.top_modal();
        land_pin_.visible = false;
        if (!finding_) return nullptr;
        desk_.show_land(viewport_, morning_hour, info, scene);
        mark_site(scene);
        return nullptr;
    }

    [[nodiscard]] Scenery scenery() const override {
        return finding_ ? Scenery::None : Scenery::Painted;
    }
    [[nodiscard]] Viewport* viewport() override { return &viewport_; }

private:
    void fill_card() {
        add_heading(card_, "Choose a site");
        map_ = &card_.add<ui::PictureView>(
            {.on_point = [this](glm::vec2 share) { ask_on_map(share); }},
            {.name = "map", .x = ui::Align::Centre});
        map_pin_ = &map_->add<ui::Icon>(
            {desk_.icon("pin"), pin_size},
            {.width = 1, .height = 1, .x = ui::Align::Start, .y = ui::Align::Start});
        ui::Panel& report = card_.add_column(3, {.height = 66});
        verdict_ = &report.add<ui::Label>(
            {.style = ui::styles::strong, .lines = 2, .centred = true}, {.name = "verdict"});
        offers_ = &report.add_row(
            14,
            {.x = ui::Align::Centre,
             .tip = "Within reach\nWhat the trees, bushes and rocks round the camp would give."});
        card_.add<ui::Label>({.text = "Click the map or the land to look elsewhere.",
                              .style = ui::styles::note,
                              .centred = true});

        ui::Panel& buttons = card_.add_row(8);
        buttons.add<ui::PushButton>({.caption = "Back", .on_click = [this] { leave(); }},
                                    {.name = "back", .grow = 1});
        suggest_ = &buttons.add<ui::PushButton>(
            {.caption = "Suggest", .on_click = [this] { ask_about(suggested_->tile, 0, true); }},
            {.name = "suggest", .grow = 1, .tip = "Back to the site that the scouts like best"});
        settle_ = &card_.add<ui::PushButton>({.caption = "Settle here",
                                              .finish = ui::Finish::Lacquer,
                                              .on_click = [this] { banner_.open(); }},
                                             {.name = "settle", .height = 40});
    }

    void leave() { desk_.next_screen = make_new_game_screen(desk_); }

    void ask_on_map(glm::vec2 share) {
        const glm::vec2 metres(charted_.width() - 1, charted_.depth() - 1);
        const glm::ivec2 place(share * metres);
        ask_about(charted_.begin + Tile{place.x, place.y},
                  static_cast<int>(map_click_units * metres.x / map_->slot.width), true);
    }

    /// While the pointer is dragged over the map, only the latest question waits its turn.
    void ask_about(Tile tile, int radius_m, bool from_map) {
        settle_->enabled = false;
        question_ = [land = land_, &rules = desk_.content.rules, tile, radius_m, from_map](
                        Progress&) { return find_site(*land, rules, tile, radius_m, from_map); };
    }

    void follow_errands() {
        if (prospecting_.is_pending()) wait_.follow(prospecting_.progress());
        if (const auto prospect = prospecting_.take()) {
            prospect->map.show_in(*map_, map_room);
            charted_ = prospect->map.bounds;
            if (prospect->suggested) suggested_ = *prospect->suggested;
            suggest_->enabled = suggested_.has_value();
            ask_about(suggested_ ? suggested_->tile : Tile::under(centre_of(land_->bounds())), 0,
                      true);
            if (!suggested_) desk_.toasts.warn(as_sentence(prospect->suggested.error().message));
        }
        if (const auto finding = surveying_.take()) report(*finding);
        if (question_ && !surveying_.is_pending())
            surveying_ = desk_.errands.start(std::exchange(question_, nullptr));

        if (founding_.is_pending()) wait_.follow(founding_.progress());
        if (auto game = founding_.take()) {
            wait_.close();
            if (!*game) return message_.show("No camp can be made here", game->error());
            desk_.next_screen = make_play_screen(
                desk_, {land_->geography, std::move(**game), opening_at(*finding_->site), {}});
        }
    }

    void report(const Finding& finding) {
        if (!finding_) {
            wait_.close();
            desk_.interface.focus(settle_);
        }
        finding_ = finding;
        if (finding.from_map)
            viewport_.rig().open_on(*land_,
                                    looking_over(finding.site.value_or(Site{finding.asked})));
        settle_->enabled = finding.site && !question_;
        verdict_->set(finding.site ? "A fit place for a camp" : words_for(finding.site.error()));
        verdict_->set_colour(finding.site ? ui::colours::green_ink : ui::colours::red_ink);
        offers_->clear();
        finding.offers.for_each([&](ItemId item, int count) {
            ui::Panel& offer = offers_->add_row(3);
            offer.add<ui::Icon>({desk_.icon(desk_.content.rules.items[item].name), {32, 32}});
            offer.add<ui::Label>({ui::Phrase("{}", count), ui::styles::strong});
        });
    }

    void mark_site(Scene& scene) {
        const Tile tile = finding_->site ? finding_->site->tile : finding_->asked;
        const glm::dvec2 place(tile.x, tile.z);
        GroundMarks(scene).ring(place, camp_radius_m,
                                finding_->site ? mark_colours::plain : mark_colours::refused);

        const glm::vec2 share = glm::vec2(tile.x - charted_.begin.x, tile.z - charted_.begin.z) /
                                glm::vec2(charted_.width(), charted_.depth());
        map_pin_->slot.offset = glm::clamp(share, 0.0F, 1.0F) * map_->opening().size();
        LandReader reader(*land_);
        const auto pixel = pixel_of(scene.camera, viewport_.size(),
                                    {place.x, surface_height(reader, place.x, place.y), place.y});
        land_pin_.visible = pixel && card_.visible;
        if (pixel)
            land_pin_.slot.offset = *pixel / desk_.interface.scale() - land_pin_.look.size / 2.0F;
    }

    void found() {
        const Founding founding{seed_, *finding_->site, banner_.name(), banner_.banner()};
        founding_ =
            desk_.errands.start([land = land_, &rules = desk_.content.rules, founding](Progress&) {
                return Game::found(land->geography, rules, founding);
            });
        banner_.close();
        wait_.title().set("Making camp");
        wait_.open([this] { founding_.cancel(); });
    }

    std::uint64_t seed_;
    std::shared_ptr<const Land> land_;
    Viewport viewport_;
    ui::Icon& land_pin_;
    ui::Panel& card_;
    BannerDialog banner_;
    WaitDialog wait_;
    MessageDialog message_;
    ui::PictureView* map_ = nullptr;
    ui::Icon* map_pin_ = nullptr;
    ui::Label* verdict_ = nullptr;
    ui::Panel* offers_ = nullptr;
    ui::PushButton* suggest_ = nullptr;
    ui::PushButton* settle_ = nullptr;

    TileRect charted_;
    std::optional<Site> suggested_;
    std::optional<Finding> finding_;
    std::function<Finding(Progress&)> question_;
    Errand<Prospect> prospecting_;
    Errand<Finding> surveying_;
    Errand<Result<Game>> founding_;
};

}  // namespace

std::unique_ptr<Screen> make_site_screen(Desk& desk, std::shared_ptr<const Geography> geography,
                                         std::uint64_t seed) {
    return std::make_unique<SiteScreen>(desk, std::move(geography), seed);
}

}  // namespace fh::game
