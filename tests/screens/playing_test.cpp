#include <random>
#include <set>

#include <glm/geometric.hpp>

#include "engine/formats/png.hpp"
#include "game/screens/badges.hpp"
#include "game/sim/queries.hpp"
#include "game/views/workable_plants.hpp"
#include "tests/screens/player.hpp"
#include "tests/support/allocations.hpp"

namespace fh::game {
namespace {

using testing::HasSubstr;

class Playing : public test::Player {
protected:
    void SetUp() override { open(camp()); }
    [[nodiscard]] Speed speed() { return application->game()->speed(); }
    [[nodiscard]] int zoned(ZoneKind kind) { return snapshot().territory.zones.of(kind)->size(); }
    [[nodiscard]] std::size_t badges() {
        return dynamic_cast<Badges&>(*interface().find("badges")).count();
    }
    /// North is up, in a picture some 50 m tall.
    void look_down_on(Tile tile) {
        application->set_view(View::Flat);
        application->set_camera({.x = tile.x + 0.5, .above_m = 60, .z = tile.z + 0.5});
        frame();
    }
    void drag_over(Tile from, Tile to) { drag(pixel_at(from.centre()), pixel_at(to.centre())); }
};

TEST_F(Playing, the_hud_shows_the_stocks_and_the_clock) {
    const ItemId food = *snapshot().rules->find_item("food");
    EXPECT_EQ(words_of("stock/food"), std::to_string(snapshot().player().stocks[food].count));
    EXPECT_EQ(words_of("people"), "8");
    EXPECT_EQ(words_of("beds"), "0");
    EXPECT_EQ(words_of("time"), "08:00");
    step(ticks_per_hour * 3 / 2);
    EXPECT_EQ(words_of("time"), "09:30");
    point_at(middle_of("stock/food"));
    frames(10);
    EXPECT_THAT(words_of("tooltip"), HasSubstr("Over the last day"));
}

TEST_F(Playing, a_pause_and_the_menu_both_return_to_the_speed_before) {
    press(Key::Three);
    press(Key::Space);
    EXPECT_EQ(speed(), Speed::Paused);
    press(Key::Space);
    EXPECT_EQ(speed(), Speed::Faster);
    click("speed/fast");
    press(Key::Escape);
    press(Key::One);
    EXPECT_EQ(speed(), Speed::Paused);
    click("resume");
    EXPECT_EQ(speed(), Speed::Fast);
}

TEST_F(Playing, the_camera_moves_while_paused_and_home_brings_it_back) {
    press(Key::Space);
    const Point camp = snapshot().player().camp.centre();
    send(KeyEvent{.key = Key::D});
    frames(20);
    send(KeyEvent{.key = Key::D, .down = false});
    EXPECT_LT(pixel_at(camp).x, 300);
    press(Key::Home);
    frames(40);
    EXPECT_NEAR(pixel_at(camp).x, 640, 2);
}

TEST_F(Playing, escape_backs_out_one_step_at_a_time) {
    const Cursor* arrow = requests.cursor;
    press(Key::B);
    click("build/tent");
    point_at({640, 400});
    EXPECT_NE(requests.cursor, arrow);
    press(Key::Escape);
    EXPECT_TRUE(sees("build_menu"));
    press(Key::Escape);
    EXPECT_FALSE(sees("build_menu") || sees("pause_menu"));
    EXPECT_EQ(requests.cursor, arrow);
    press(Key::Escape);
    click("keys");
    press(Key::Escape);
    EXPECT_TRUE(sees("pause_menu"));
    press(Key::Escape);
    EXPECT_FALSE(sees("pause_menu"));
}

TEST_F(Playing, a_refused_ghost_says_why_and_a_click_places_nothing) {
    press(Key::B);
    click("build/house");
    const BuildingView cart = snapshot().buildings.front();
    click(pixel_at(centre_of(cart.footprint)));
    EXPECT_EQ(words_of("pointer_note"), words_for(Refusal::Occupied));
    EXPECT_FALSE(scene.overlay.empty());
    EXPECT_EQ(snapshot().buildings.size(), 1U);
}

TEST_F(Playing, buildings_are_turned_repeated_and_copied) {
    const Tile camp = snapshot().player().camp;
    look_down_on(camp);
    press(Key::B);
    click("build/tent");
    click(pixel_at((camp + Tile{8, 0}).centre()));
    EXPECT_FALSE(sees("pointer_note")) << "the new site must not refuse its own ghost";
    press(Key::R);
    click(pixel_at((camp + Tile{-8, 0}).centre()));
    ASSERT_EQ(snapshot().buildings.size(), 3U);
    EXPECT_TRUE(snapshot().buildings[1].footprint.contains(camp + Tile{8, 0}));
    EXPECT_EQ(snapshot().buildings[1].rotation, Rotation::South);
    EXPECT_EQ(snapshot().buildings[2].rotation, Rotation::West);
    EXPECT_EQ(badges(), 2U);

    press(Key::V);
    point_at(pixel_at((camp + Tile{-8, 0}).centre()));
    press(Key::C);
    click(pixel_at((camp + Tile{-8, 8}).centre()));
    ASSERT_EQ(snapshot().buildings.size(), 4U);
    EXPECT_EQ(snapshot().buildings[3].kind, snapshot().buildings[2].kind);
    EXPECT_EQ(snapshot().buildings[3].rotation, Rotation::West);
}

TEST_F(Playing, a_selected_site_shows_its_container_in_both_views_and_can_be_cancelled) {
    const BuildingView site = build("house");
    click(pixel_at(centre_of(site.footprint)));
    EXPECT_EQ(words_of("selection_title"), "House");
    EXPECT_THAT(words_of("selection"),
                HasSubstr(fmt::format("needs {} more", site.lacking.counts[0])));
    press(Key::F2);
    EXPECT_EQ(words_of("selection_title"), "House");
    click("cancel_site");
    EXPECT_EQ(snapshot().find(site.id), nullptr);
    EXPECT_FALSE(sees("selection"));
}

TEST_F(Playing, the_cart_is_outlined_when_selected_and_cannot_be_demolished) {
    const BuildingView cart = snapshot().buildings.front();
    press(Key::F2);
    click(pixel_at(centre_of(cart.footprint)));
    EXPECT_EQ(words_of("held/food"),
              std::to_string(cart.contents[*snapshot().rules->find_item("food")]));
    EXPECT_TRUE(std::ranges::any_of(scene.cards, &Card::outlined));
    EXPECT_FALSE(sees("demolish"));
    press(Key::Delete);
    click(pixel_at(centre_of(cart.footprint)));
    EXPECT_NE(snapshot().find(cart.id), nullptr);

    const BuildingView tent = build("tent");
    press(Key::Delete);
    click(pixel_at(centre_of(tent.footprint)));
    EXPECT_EQ(snapshot().find(tent.id), nullptr);
}

TEST_F(Playing, a_click_on_a_person_shows_who_they_are) {
    const auto pixel_of_chest = [&](const VillagerView& person) {
        return pixel_at({to_fixed(person.now.x), to_fixed(person.now.z)}, 1);
    };
    const VillagerView nearest =
        std::ranges::max(snapshot().villagers, {},
                         [&](const VillagerView& person) { return pixel_of_chest(person).y; });
    click(pixel_of_chest(nearest));
    EXPECT_EQ(words_of("selection_title"), nearest.name);
    EXPECT_EQ(words_of("selection_status"), status_of(snapshot(), nearest).text());
    EXPECT_TRUE(sees("fed"));
    click(glm::vec2(640, 2));
    EXPECT_FALSE(sees("fed"));
}

TEST_F(Playing, dragging_marks_and_erases_zones_which_show_with_their_tools_or_on_request) {
    const Tile camp = snapshot().player().camp;
    look_down_on(camp);
    press(Key::G);
    drag_over(camp + Tile{8, -5}, camp + Tile{17, 4});
    EXPECT_EQ(zoned(ZoneKind::Foraging), 100);
    EXPECT_GT(scene.overlay.size(), 60U);
    press(Key::X);
    drag_over(camp + Tile{8, -5}, camp + Tile{12, 4});
    EXPECT_EQ(zoned(ZoneKind::Foraging), 50);
    drag({640, 300}, {640, 300}, Button::Right);
    EXPECT_TRUE(scene.overlay.empty());
    press(Key::Z);
    EXPECT_FALSE(scene.overlay.empty());

    press(Key::F);
    send(ButtonEvent{Button::Left, true, {640, 300}});
    press(Key::Escape);
    send(ButtonEvent{Button::Left, false, {800, 400}});
    EXPECT_EQ(zoned(ZoneKind::Felling), 0);
}

TEST_F(Playing, a_zone_is_square_to_a_turned_camera_and_stops_at_the_shore) {
    // The shore runs north and south, and the camera looks north-west at it.
    LandReader land(*snapshot().land);
    Tile shore = snapshot().player().camp;
    while (land.footing(shore) == Footing::Firm) --shore.x;
    application->set_view(View::Flat);
    application->set_camera(
        {.x = shore.x + 0.5, .above_m = 60, .z = shore.z + 0.5, .yaw_deg = -45});
    press(Key::F);
    const glm::vec2 from{440, 330};
    const glm::vec2 to{840, 560};
    drag(from, to);

    ASSERT_GT(zoned(ZoneKind::Felling), 100);
    const ui::Rect box = ui::Rect{from, to}.inset({-20, -20});
    snapshot().territory.zones.of(ZoneKind::Felling)->for_each([&](Tile tile) {
        EXPECT_TRUE(box.contains(pixel_at(tile.centre())));
        EXPECT_EQ(LandReader(*snapshot().land).footing(tile), Footing::Firm);
    });
    EXPECT_LT(zoned(ZoneKind::Felling), 400) << "the box holds some 470 tiles, sea and all";
}

TEST_F(Playing, the_first_goal_points_out_bushes_and_is_met_only_by_a_zone_that_holds_one) {
    const Tile camp = snapshot().player().camp;
    const Tile bush = WorkablePlants().around(snapshot(), ZoneKind::Foraging, camp).front().tile;
    look_down_on(bush);
    EXPECT_EQ(badges(), 0U);
    click("goal");
    EXPECT_GT(badges(), 0U);

    drag_over(bush + Tile{1, 0}, bush + Tile{1, 0});
    frames(10);
    EXPECT_EQ(zoned(ZoneKind::Foraging), 1);
    EXPECT_EQ(words_of("goal_title"), "Find food");
    drag_over(bush, bush);
    frames(10);
    EXPECT_EQ(words_of("goal_title"), "Cut wood");
}

TEST_F(Playing, the_hud_covers_little_of_the_picture_in_few_quads) {
    click("no_goals");
    point_at({640, 300});
    float pixels = 0;
    for (const CanvasQuad& quad : scene.canvas.quads)
        pixels += (quad.to.x - quad.from.x) * (quad.to.y - quad.from.y);
    EXPECT_LT(pixels, 0.15F * 1280 * 720);
    EXPECT_LT(scene.canvas.quads.size(), 350U);
}

TEST_F(Playing, a_click_on_an_alert_goes_to_its_place) {
    click("no_goals");
    build("house");
    build("house");
    while (snapshot().alerts.empty() && snapshot().tick < ticks_per_day) step(100);
    ASSERT_FALSE(snapshot().alerts.empty());
    const Notice alert = snapshot().alerts.front();
    EXPECT_EQ(words_of("alert/0"), alert.text);
    application->set_camera({.x = 900, .above_m = 80, .z = 100, .pitch_deg = -30});
    click("alert/0");
    frames(40);
    EXPECT_NEAR(pixel_at(alert.place.centre()).x, 640, 2);
}

TEST_F(Playing, steady_frames_allocate_nothing_through_a_day_and_a_night) {
    build("house");
    build("campfire");
    press(Key::F);
    drag({200, 300}, {1000, 600});
    click("tool/select");
    send(KeyEvent{.key = Key::E});
    frames(100);
    // The lists are the frame loop's, and this is not a test of their growth.
    scene.props.reserve(4000);
    scene.cards.reserve(4000);
    scene.figures.reserve(4000);
    scene.blobs.reserve(4000);
    scene.lights.reserve(100);

    std::size_t allocations = 0;
    std::set<std::string> alerts;
    for (int ticks = 0; ticks < ticks_per_day; ticks += 40) {
        application->game()->step(40);
        allocations += test::allocations_in([&] { frame(); });
        alerts.insert(words_of("alert/0"));
    }
    EXPECT_EQ(allocations, 0U);
    EXPECT_GT(alerts.size(), 1U);
}

TEST_F(Playing, a_screenshot_is_written_and_the_player_is_told_where) {
    press(Key::F12);
    ASSERT_TRUE(requests.screenshot);
    application->take_screenshot(Picture::filled(4, 3, rgb(0x62a940)));
    wait_for("toast");
    const Path file = std::filesystem::directory_iterator(folder / "screenshots")->path();
    EXPECT_THAT(words_of("toast"), HasSubstr(file.string()));
    EXPECT_EQ(read_png(file).value().width, 4);
}

TEST_F(Playing, the_hud_fits_a_small_window_and_survives_a_tiny_one) {
    window = {640, 360};
    frame();
    click(pixel_at(centre_of(build("house").footprint)));
    expect_all_to_fit();
    press(Key::B);
    expect_all_to_fit();
    click("menu");
    expect_all_to_fit();
    click("keys");
    expect_all_to_fit();
    for (const Size size : {Size{8, 8}, Size{1, 1}, Size{1280, 720}}) {
        window = size;
        click(glm::vec2(0, 0));
    }
    EXPECT_TRUE(sees("keys_dialog"));
}

TEST_F(Playing, presses_and_releases_in_any_order_leave_a_game_that_saves_and_opens) {
    constexpr std::array keys{Key::B, Key::F,  Key::G,  Key::H,      Key::X,     Key::V,
                              Key::C, Key::R,  Key::Z,  Key::Delete, Key::Home,  Key::Tab,
                              Key::Q, Key::F1, Key::F2, Key::Escape, Key::Minus, Key::Enter};
    std::mt19937 dice(5);
    const auto below = [&](std::size_t count) { return static_cast<int>(dice() % count); };
    for (int turn = 0; turn < 3000; ++turn) {
        const glm::vec2 pixel{below(1400) - 60, below(800) - 40};
        const int what = below(10);
        if (what < 3) send(KeyEvent{.key = keys.at(below(keys.size())), .down = below(3) > 0});
        if (what >= 3 && what < 8) send(ButtonEvent{Button::Left, below(2) > 0, pixel});
        if (what == 8) send(ButtonEvent{static_cast<Button>(1 + below(2)), below(2) > 0, pixel});
        if (what == 9) send(WheelEvent{static_cast<float>(below(7) - 2), pixel});
        send(PointerEvent{pixel});
        if (sees("pause_menu")) press(Key::Escape);
        step(3);
        ASSERT_TRUE(std::isfinite(glm::length(scene.camera.position))) << turn;
    }
    EXPECT_GT(zoned(ZoneKind::Felling) + zoned(ZoneKind::Foraging) + zoned(ZoneKind::Digging), 0);
    ASSERT_TRUE(test::succeeded(application->shut_down()));
    const Result<Source> saved = open_source(list_saves(saves).at(0).file.string(), launch.packs);
    ASSERT_TRUE(test::succeeded(saved));
    EXPECT_EQ(saved->game->hash(), application->game()->game().hash());
}

TEST_F(Playing, the_wheel_zooms_up_to_a_building_and_not_through_it) {
    const Point cart = centre_of(snapshot().buildings.front().footprint);
    const auto gap_m = [&] {
        return std::hypot(scene.camera.position.x - to_metres(cart.x),
                          scene.camera.position.z - to_metres(cart.z));
    };
    const glm::vec2 pixel = pixel_at(cart, 1.5);
    for (int notch = 0; notch < 30; ++notch) {
        send(WheelEvent{1, pixel});
        frames(2);
    }
    frames(20);
    EXPECT_GT(gap_m(), 4);
    EXPECT_LT(gap_m(), 12);
    EXPECT_LT(glm::distance(pixel_at(cart, 1), pixel), window.height / 4);
}

TEST_F(Playing, badges_stay_wherever_the_pointer_goes) {
    press(Key::H);
    point_at({640, 600});
    const std::size_t shown = badges();
    EXPECT_GT(shown, 0U);
    for (const float y : {200.0F, 280.0F, 320.0F}) {
        point_at({1200, y});
        EXPECT_EQ(badges(), shown);
    }
}

TEST_F(Playing, a_game_resumes_in_its_view_and_place_and_paused_only_if_it_was) {
    const auto reopen = [&] {
        ASSERT_TRUE(test::succeeded(application->shut_down()));
        open(open_source(list_saves(saves).at(0).file.string(), launch.packs).value());
    };
    send(WheelEvent{-2, {200, 500}});
    drag({600, 400}, {800, 430}, Button::Right);
    frames(60);
    const Camera left = scene.camera;
    press(Key::Escape);
    reopen();
    EXPECT_LT(glm::distance(scene.camera.position, left.position), 0.1);
    EXPECT_EQ(speed(), Speed::Normal);

    press(Key::F2);
    press(Key::Space);
    reopen();
    EXPECT_EQ(scene.camera.projection, Projection::Overhead);
    EXPECT_EQ(speed(), Speed::Paused);

    launch.picture.view = static_cast<int>(View::Land);
    reopen();
    EXPECT_EQ(scene.camera.projection, Projection::Perspective);
}

TEST_F(Playing, a_container_tells_how_much_more_it_takes) {
    const BuildingView cart = snapshot().buildings.front();
    look_down_on(cart.footprint.begin);
    click(pixel_at(centre_of(cart.footprint)));
    const ItemId food = *snapshot().rules->find_item("food");
    const int room = snapshot().kind_of(cart).capacity[food] - cart.contents[food];
    EXPECT_THAT(words_of("selection"), HasSubstr(fmt::format("room for {} more", room)));
    expect_all_to_fit();
}

TEST_F(Playing, the_picture_options_reach_the_scene) {
    launch.picture = {.camera = ExactCamera{100, 25, 300, 45, -10}, .fov_deg = 60, .hour = 22.0F};
    launch.picture.hidden.add(Layer::Ui);
    launch.has_player = false;
    open(camp());
    EXPECT_EQ(scene.camera.position, glm::dvec3(100, 25, 300));
    EXPECT_EQ(scene.camera.fov_deg, 60);
    EXPECT_EQ(scene.hour, 22);
    EXPECT_TRUE(scene.canvas.quads.empty());

    press(Key::S, true);
    EXPECT_TRUE(test::succeeded(application->shut_down()));
    application.reset();
    EXPECT_FALSE(exists(saves));
}

}  // namespace
}  // namespace fh::game
