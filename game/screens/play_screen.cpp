#include "game/screens/clock_bar.hpp"
#include "game/screens/goal_card.hpp"
#include "game/screens/notice_board.hpp"
#include "game/screens/pause_menu.hpp"
#include "game/screens/rewinding.hpp"
#include "game/screens/selection_card.hpp"
#include "game/screens/settlement_scene.hpp"
#include "game/screens/site_badges.hpp"
#include "game/screens/stock_bar.hpp"
#include "game/screens/tool_bar.hpp"
#include "game/views/demeanour.hpp"
#include "game/views/seasons.hpp"

namespace fh::game {
namespace {

constexpr glm::vec2 hud_margin{6, 6};
constexpr float notices_width = 400;

RunOptions run_options(const Launch& launch, const Source& source) {
    RunOptions options = launch.run;
    options.origin = source.file;
    if (launch.has_player && source.bookmark && source.bookmark->paused)
        options.speed = Speed::Paused;
    return options;
}

class PlayScreen final : public Screen {
public:
    PlayScreen(Desk& desk, Source source)
        : Screen(desk),
          game_(std::move(*source.game), run_options(desk.launch, source)),
          viewport_(game_.latest().land, source.opening, desk.launch.view(),
                    desk.launch.picture.fov_deg),
          badges_(layer_.add<Badges>({}, {.name = "badges"})),
          hud_(layer_.add<ui::Panel>({.flow = ui::Flow::Layers, .padding = hud_margin})),
          left_(hud_.add_column(5, {.x = ui::Align::Start, .y = ui::Align::Start})),
          right_(hud_.add_column(5, {.x = ui::Align::End, .y = ui::Align::Start})),
          foot_(hud_.add_column(4, {.y = ui::Align::End})),
          tools_(desk, layer_, badges_, viewport_, game_),
          stocks_(desk, left_, game_.latest(), [this] { go_home(); }),
          notices_column_(left_.add_column(3, {.width = notices_width, .x = ui::Align::Start})),
          goal_column_(notices_column_.add_column(0)),
          goal_(desk, goal_column_, tools_),
          notices_(desk, notices_column_, game_.latest(),
                   [this](Tile place, BuildingId building) { visit(place, building); }),
          clock_(desk, right_, hud_, game_, [this] { menu_.open(); }),
          selection_card_(desk, right_, *game_.latest().rules, game_, tools_),
          tool_bar_(desk, foot_.add<ui::Panel>({.flow = ui::Flow::Layers}), *game_.latest().rules,
                    tools_, viewport_.rig()),
          menu_(desk, layer_, game_, game_.latest(), [this] { rewinding_.open(); }),
          rewinding_(desk, foot_, layer_, game_, clock_, menu_.saving(),
                     [this](Tile place) { visit(place, {}); }),
          refusals_(game_.latest().refusals) {
        if (!desk.launch.has_player || !source.bookmark) return;
        viewport_.rig().resume(*viewport_.land(), *source.bookmark);
        if (desk.launch.picture.view) viewport_.rig().set_view(desk.launch.view());
    }

    void handle(const InputEvent& event) override {
        if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
            if (const auto thing =
                    thing_under(viewport_, wheel->position, game_.latest(), *desk_.content.art))
                return viewport_.zoom_at(*wheel, *thing);
        }
        if (viewport_.handle(event)) return;
        tools_.handle(event, game_.latest());
        const auto* key = std::get_if<KeyEvent>(&event);
        if (!key || !key->down || key->control || rewinding_.press(*key) || key->repeat) return;
        clock_.press(key->key);
        if (key->key == Key::Home) go_home();
        if (key->key == Key::Escape && !tools_.back_out()) menu_.open();
    }

    const Cursor* frame(const FrameInfo& info, Scene& scene) override {
        const Snapshot& snapshot = game_.latest();
        rewinding_.update(snapshot);
        const bool looks_back = rewinding_.is_open() || game_.lookback().past;
        tools_.allow_orders(!looks_back);
        if (std::exchange(jumps_, game_.lookback().jumps) != game_.lookback().jumps)
            notices_.start_afresh(snapshot);
        viewport_.set_land(snapshot.land);
        desk_.show_land(viewport_, snapshot.clock.hour(), info, scene);
        show_season(snapshot, scene);
        SettlementView view = settlement_view(info, game_.blend());
        badges_.begin_frame(scene.camera, info.size);
        hang_site_badges(badges_, desk_, snapshot, scene.camera);
        tools_.show(scene, snapshot, view);
        view.selected_building = tools_.outlined().building;
        view.selected_villager = tools_.outlined().villager;
        view.demeanours = &demeanours_;
        add_settlement(scene, *desk_.content.art, snapshot, view);

        if (std::exchange(refusals_, snapshot.refusals) != snapshot.refusals)
            desk_.toasts.tell(words_for(snapshot.last_refusal));
        menu_.update(snapshot, looks_back);
        const bool in_menu = desk_.interface.top_modal() != nullptr;
        hud_.visible = badges_.visible = !in_menu;
        stocks_.update(snapshot);
        if (!looks_back) goal_.update(snapshot);
        goal_column_.visible = !looks_back && goal_.is_shown();
        notices_.update(snapshot, goal_column_.visible);
        clock_.update(snapshot, in_menu, menu_.saving().has_just_autosaved());
        selection_card_.update(snapshot);
        tool_bar_.update(snapshot);
        keep_bookmark();
        return desk_.interface.hovered() ? nullptr : desk_.cursor(tools_.facts().name);
    }

    [[nodiscard]] bool is_busy() const override { return rewinding_.is_busy(); }
    void quick_save() override { menu_.saving().save(); }
    [[nodiscard]] Result<> shut_down() override { return menu_.saving().shut_down(); }
    [[nodiscard]] Viewport* viewport() override { return &viewport_; }
    [[nodiscard]] RunningGame* game() override { return &game_; }
    [[nodiscard]] const Tools* tools() const override { return &tools_; }

private:
    void show_season(const Snapshot& snapshot, Scene& scene) const {
        if (!desk_.launch.picture.weather)
            scene.weather = weather_at(snapshot.land->field().seed, snapshot.clock);
        scene.moon_age = moon_age_at(snapshot.clock);
        scene.fair_place = {snapshot.player().camp.x, snapshot.player().camp.z};
    }

    void keep_bookmark() {
        Bookmark bookmark = viewport_.rig().bookmark();
        bookmark.paused = rewinding_.is_game_paused();
        game_.set_bookmark(bookmark);
    }

    void go_home() {
        viewport_.rig().go_to(*viewport_.land(), game_.latest().player().camp.centre());
    }

    void visit(Tile place, BuildingId building) {
        viewport_.rig().go_to(*viewport_.land(), place.centre());
        if (!building) return;
        tools_.take_up(ToolKind::Select);
        tools_.selection = {.building = building};
    }

    RunningGame game_;
    Viewport viewport_;
    Badges& badges_;
    ui::Panel& hud_;
    ui::Panel& left_;
    ui::Panel& right_;
    ui::Panel& foot_;
    Tools tools_;
    StockBar stocks_;
    ui::Panel& notices_column_;
    ui::Panel& goal_column_;
    GoalCard goal_;
    NoticeBoard notices_;
    ClockBar clock_;
    SelectionCard selection_card_;
    ToolBar tool_bar_;
    PauseMenu menu_;
    Rewinding rewinding_;
    std::uint32_t refusals_;
    Demeanours demeanours_;
    std::uint32_t jumps_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_play_screen(Desk& desk, Source source) {
    return std::make_unique<PlayScreen>(desk, std::move(source));
}

}  // namespace fh::game
