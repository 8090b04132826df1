#include "engine/formats/png.hpp"
#include "engine/ui/text_field.hpp"
#include "game/sim/world_file.hpp"
#include "tests/screens/player.hpp"
#include "tests/support/lands.hpp"

namespace fh::game {
namespace {

using testing::HasSubstr;

class Menus : public test::Player {
protected:
    void wait_for_game() { wait_for("tool/build"); }
    void wait_for_verdict() {
        wait_until([&] { return sees("settle") && interface().find("settle")->enabled; });
    }
    void wait_for_preview() {
        wait_until([&] { return !sees("charting"); });
    }
    [[nodiscard]] std::string typed_in(std::string_view field) {
        return dynamic_cast<ui::TextField&>(*interface().find(field)).words();
    }
    void type_path(const Path& path) {
        press(Key::A, true);
        for (const char letter : path.string()) type({&letter, 1});
        press(Key::Enter);
    }
    void choose_from_menu(std::string_view button) {
        press(Key::Escape);
        click(button);
    }
    [[nodiscard]] std::uint64_t hash() { return application->game()->game().hash(); }
    [[nodiscard]] Path only_save() {
        const std::vector<SaveEntry> entries = list_saves(saves);
        EXPECT_EQ(entries.size(), 1U);
        return entries.at(0).file;
    }
};

TEST_F(Menus, a_new_game_is_founded_built_saved_and_resumed) {
    window = {640, 360};
    open();
    EXPECT_FALSE(sees("continue"));
    expect_all_to_fit();
    click("new_game");
    click("seed");
    type("7");
    click("size/island");
    wait_for_preview();
    EXPECT_THAT(words_of("new_game_screen"), HasSubstr("16 by 13 km"));
    expect_all_to_fit();
    click("begin");
    EXPECT_TRUE(sees("progress"));
    wait_for_verdict();
    expect_all_to_fit();
    click("settle");
    type("Åsgard ");
    click("charge/2");
    click("first/3");
    expect_all_to_fit();
    click("found");
    wait_for_game();
    EXPECT_EQ(snapshot().player().name, "Åsgard");
    EXPECT_EQ(snapshot().player().banner.charge, Charge::Tree);
    EXPECT_EQ(snapshot().player().banner.first, tinctures[3]);
    EXPECT_EQ(snapshot().land->field().width, 1000);

    const BuildingId tent = build("tent").id;
    while (!snapshot().find(tent)->finished && snapshot().clock.day() == 1) step(ticks_per_hour);
    EXPECT_TRUE(snapshot().find(tent)->finished);
    const std::uint64_t left = hash();
    choose_from_menu("quit");
    wait_until([&] { return requests.quit; });
    EXPECT_TRUE(test::succeeded(application->shut_down()));

    open();
    wait_for("continue");
    EXPECT_THAT(words_of("main_menu"), HasSubstr("Åsgard"));
    expect_all_to_fit();
    press(Key::Enter);
    wait_for_game();
    EXPECT_EQ(hash(), left);
}

TEST_F(Menus, making_land_can_be_cancelled) {
    open();
    click("new_game");
    click("begin");
    press(Key::Escape);
    EXPECT_TRUE(sees("seed"));
    press(Key::Escape);
    wait_for("quit");
    click("quit");
    EXPECT_TRUE(requests.quit);
}

TEST_F(Menus, an_imported_land_is_offered_and_its_sea_is_refused) {
    ASSERT_TRUE(test::succeeded(make_folder(saves)));
    ASSERT_TRUE(test::succeeded(
        write_world_file(saves / "coast.fh", {test::coast_and_cliffs().geography})));
    const Bytes before = read_file(saves / "coast.fh").value();
    open();
    click("new_game");
    wait_for("land/coast.fh");
    click("land/coast.fh");
    click("begin");
    wait_for_verdict();

    const ui::Rect map = interface().find("map")->area();
    click(map.from + map.size() * glm::vec2(0.01F, 0.5F));
    wait_until([&] { return words_of("verdict") == words_for(Refusal::Water); });
    click("settle");
    EXPECT_FALSE(sees("found"));
    click("suggest");
    wait_for_verdict();
    click("settle");
    press(Key::Backspace);
    press(Key::Enter);
    EXPECT_TRUE(sees("found")) << "a realm needs a name";
    type("coast");
    press(Key::Enter);
    wait_for_game();
    EXPECT_TRUE(test::succeeded(application->shut_down()));
    EXPECT_EQ(read_file(saves / "coast.fh").value(), before);
}

TEST_F(Menus, a_heightmap_is_found_by_browsing_and_is_still_chosen_after_going_back) {
    Picture slope = Picture::filled(160, 120);
    for (int y = 0; y < slope.height; ++y) {
        for (int x = 0; x < slope.width; ++x) {
            const auto grey = static_cast<std::uint8_t>(x < 150 ? std::min(x, 40) : 255);
            slope.at(x, y) = {grey, grey, grey, 255};
        }
    }
    ASSERT_TRUE(test::succeeded(make_folder(folder / "maps")));
    ASSERT_TRUE(test::succeeded(write_png(folder / "maps" / "Shore.PNG", slope)));
    folder.write("maps/notes.txt", "not land");

    open();
    click("new_game");
    click("browse");
    wait_until([&] { return !typed_in("path").empty(); });
    type_path(folder / "nowhere");
    wait_until([&] { return words_of("file_note").find("nowhere") != std::string::npos; });
    type_path(folder / "");
    wait_for("entry/maps");
    click("entry/maps");
    wait_for("entry/Shore.PNG");
    EXPECT_FALSE(sees("entry/notes.txt"));
    expect_all_to_fit();
    click("entry/Shore.PNG");
    wait_for("land/Shore.PNG");
    wait_for_preview();
    const std::string seed = typed_in("seed");
    click("begin");
    wait_for_verdict();
    EXPECT_EQ(scene.land->field().width, 160);

    click("back");
    EXPECT_EQ(typed_in("seed"), seed);
    EXPECT_TRUE(sees("land/Shore.PNG"));
}

TEST_F(Menus, a_file_that_holds_no_land_says_why_and_cannot_be_set_out_on) {
    folder.write("N00E000.hgt", "far too short");
    open();
    click("new_game");
    click("browse");
    wait_until([&] { return !typed_in("path").empty(); });
    type_path(folder / "N00E000.hgt");
    wait_until([&] { return words_of("land_fault").find("N00E000.hgt") != std::string::npos; });
    EXPECT_FALSE(interface().find("begin")->enabled);
    click("size/island");
    EXPECT_TRUE(interface().find("begin")->enabled);
}

TEST_F(Menus, land_without_a_game_is_only_shown_when_nobody_plays) {
    launch.has_player = false;
    Source land = camp();
    land.game.reset();
    open(std::move(land));
    EXPECT_NE(scene.land, nullptr);
    EXPECT_TRUE(scene.canvas.quads.empty());
}

TEST_F(Menus, a_sight_keeps_its_view_until_the_player_would_settle) {
    Source land = camp();
    land.game.reset();
    land.is_sight = true;
    land.opening = {.focus = Tile{1500, 300}.centre(), .yaw_deg = 90};
    open(std::move(land));
    frames(30);
    EXPECT_NEAR(scene.camera.position.z, 300, 1);
    click("settle_land");
    wait_for("site_screen");
}

TEST_F(Menus, a_save_plays_behind_the_main_menu) {
    open(camp());
    ASSERT_TRUE(test::succeeded(application->shut_down()));
    launch.backdrop = only_save().string();
    open();
    wait_until([&] { return scene.land != nullptr; });
    EXPECT_FALSE(scene.props.empty());
}

TEST_F(Menus, files_that_will_not_open_say_why_and_are_left_alone) {
    open(camp());
    ASSERT_TRUE(test::succeeded(application->shut_down()));
    const Path whole = only_save();
    Bytes cut = read_file(whole).value();
    cut.resize(cut.size() / 2);
    ASSERT_TRUE(test::succeeded(write_file(saves / "cut.fh", cut)));
    ASSERT_TRUE(test::succeeded(write_file(saves / "letter.fh", "Dear \xff reader")));
    Archive newer = read_archive(whole).value();
    newer.version = SaveVersion{99};
    ASSERT_TRUE(test::succeeded(write_archive(saves / "newer.fh", newer)));

    open();
    click("load");
    wait_for("save/cut.fh");
    EXPECT_LT(middle_of("save/" + whole.filename().string()).y, middle_of("save/newer.fh").y);
    for (const auto& [name, cause] : std::map<std::string, std::string>{
             {"cut.fh", "damaged"}, {"letter.fh", "not a Farhearth"}, {"newer.fh", "format 99"}}) {
        EXPECT_THAT(words_of("detail/" + name), HasSubstr(cause));
        click("save/" + name);
        wait_for("message");
        EXPECT_THAT(words_of("message"), testing::AllOf(HasSubstr(name), HasSubstr(cause)));
        press(Key::Enter);
    }
    EXPECT_TRUE(sees("load_dialog"));
    EXPECT_EQ(read_file(saves / "cut.fh").value(), cut);
}

TEST_F(Menus, going_back_to_an_earlier_save_keeps_both_it_and_the_game_left) {
    open(camp());
    press(Key::S, true);
    wait_for("toast");
    const Path earlier = only_save();
    EXPECT_THAT(words_of("toast"), HasSubstr(earlier.filename().string()));
    const Bytes before = read_file(earlier).value();

    step(500);
    choose_from_menu("load");
    wait_for("save/" + earlier.filename().string());
    click("save/" + earlier.filename().string());
    wait_for_game();
    EXPECT_EQ(snapshot().tick, 0);
    EXPECT_EQ(read_file(earlier).value(), before);
    const std::vector<SaveEntry> entries = list_saves(saves);
    const auto left = std::ranges::find(entries, true, &SaveEntry::autosave);
    ASSERT_NE(left, entries.end());
    EXPECT_EQ(left->summary->clock_ticks, snapshot().clock.ticks + 500);
}

TEST_F(Menus, a_save_can_be_given_a_name) {
    open(camp());
    choose_from_menu("save");
    type("winter");
    press(Key::Enter);
    wait_for("toast");
    EXPECT_EQ(only_save().filename(), "winter.fh");
}

TEST_F(Menus, a_failed_save_is_shown_and_keeps_the_game_open) {
    folder.write("saves", "a file where the folder should be");
    open(camp());
    press(Key::S, true);
    wait_for("toast");
    EXPECT_THAT(words_of("toast"), HasSubstr("not saved"));
    EXPECT_FALSE(application->shut_down());

    choose_from_menu("main_menu");
    wait_for("save_failed");
    EXPECT_THAT(words_of("message"), HasSubstr(saves.string()));
    remove(saves);
    click("retry");
    wait_for("new_game");
    EXPECT_TRUE(exists(only_save()));
}

TEST_F(Menus, a_camp_left_to_starve_ends_with_a_card) {
    open(camp());
    while (snapshot().outcome == Outcome::Playing && snapshot().clock.day() < 30)
        step(ticks_per_day);
    EXPECT_THAT(words_of("game_over"), HasSubstr("Testholm"));
    click("main_menu");
    wait_for("new_game");
}

}  // namespace
}  // namespace fh::game
