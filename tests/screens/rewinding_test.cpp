#include <fstream>
#include <set>

#include "game/sim/world_file.hpp"
#include "tests/screens/player.hpp"
#include "tests/support/allocations.hpp"

namespace fh::game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Tick present = 2 * ticks_per_day;

class Rewinding : public test::Player {
protected:
    [[nodiscard]] static Source two_days() {
        Source source = camp();
        while (source.game->tick() < present) source.game->step(true);
        return source;
    }
    void settle() {
        frame();
        wait_until([&] { return application->is_ready(); });
    }
    void rewind() {
        press(Key::T);
        settle();
    }
    [[nodiscard]] glm::vec2 along_timeline(float share, float down = 0.6F) {
        const ui::Rect area = interface().find("timeline")->area();
        return (area.from + area.size() * glm::vec2(share, down)) * interface().scale();
    }
    void go_to(float share) {
        click(along_timeline(share));
        settle();
    }
    [[nodiscard]] std::uint64_t hash() { return application->game()->game().hash(); }
    [[nodiscard]] std::set<std::string> files() const {
        std::set<std::string> names;
        for (const SaveEntry& entry : list_saves(saves)) names.insert(entry.file.filename());
        return names;
    }
    [[nodiscard]] Tick tick_in(const std::string& file) const {
        return read_world_file(saves / file).value().game->moment.state.tick;
    }
};

TEST_F(Rewinding, the_past_is_only_looked_at_and_escape_returns_to_the_same_game) {
    open(two_days());
    const std::uint64_t left = hash();
    press(Key::Two);
    press(Key::Escape);
    click("rewind");
    settle();
    EXPECT_EQ(application->game()->speed(), Speed::Paused);
    drag(along_timeline(0.9F), along_timeline(0.5F));
    settle();
    EXPECT_NEAR(snapshot().tick, ticks_per_day, 1);
    press(Key::J);
    press(Key::J);
    settle();
    EXPECT_NEAR(snapshot().tick, ticks_per_day - 2 * ticks_per_hour, 1);

    const std::uint64_t shown = hash();
    press(Key::F);
    drag({200, 250}, {1000, 450});
    EXPECT_EQ(hash(), shown);
    EXPECT_FALSE(sees("tool/build"));
    press(Key::F2);
    const BuildingView building = snapshot().buildings.back();
    const Tile middle = Tile::under(centre_of(building.footprint));
    application->set_camera({.x = middle.x + 0.5, .above_m = 60, .z = middle.z + 0.5});
    frame();
    click(pixel_at(middle.centre()));
    EXPECT_THAT(words_of("selection_title"), HasSubstr(snapshot().kind_of(building).label));
    EXPECT_FALSE(sees("copy"));

    press(Key::Escape);
    EXPECT_FALSE(sees("timeline") || sees("pause_menu"));
    EXPECT_EQ(hash(), left);
    EXPECT_EQ(application->game()->speed(), Speed::Fast);
    EXPECT_TRUE(files().empty());
}

TEST_F(Rewinding, a_mark_says_what_happened_and_leads_to_just_before) {
    Source source = camp();
    while (source.game->tick() < 2000) source.game->step();
    open(std::move(source));
    build("house");
    step(2000);
    rewind();
    point_at(along_timeline(0.5F, 0.2F));
    EXPECT_EQ(words_of("timeline_note"), "Day 1, 13:00\nHouse laid out");
    click(along_timeline(0.5F, 0.2F));
    settle();
    EXPECT_EQ(snapshot().tick, 1999);
}

TEST_F(Rewinding, the_wheel_looks_closer) {
    open(two_days());
    rewind();
    send(WheelEvent{.notches = 4, .position = along_timeline(0.5F)});
    go_to(0.05F);
    EXPECT_NEAR(snapshot().tick, 0.82 * ticks_per_day, ticks_per_hour);
}

TEST_F(Rewinding, watching_allocates_nothing_and_stops_at_the_present) {
    open(two_days());
    frames(20);
    rewind();
    press(Key::Space);
    settle();
    ASSERT_EQ(snapshot().tick, 0);
    point_at(along_timeline(0.015F, 0.2F));
    scene.props.reserve(4000);
    scene.cards.reserve(4000);
    scene.figures.reserve(4000);
    scene.blobs.reserve(4000);
    scene.lights.reserve(100);

    std::size_t allocations = 0;
    for (Tick ticks = 0; ticks < present + 500; ticks += 100) {
        application->game()->step(100);
        allocations += test::allocations_in([&] { frame(); });
    }
    EXPECT_EQ(allocations, 0U);
    EXPECT_EQ(snapshot().tick, present);
    EXPECT_EQ(application->game()->speed(), Speed::Paused);
}

TEST_F(Rewinding, playing_on_keeps_the_present_and_starts_a_new_save) {
    launch.run = {.speed = Speed::Paused, .folder = saves};
    open(two_days());
    press(Key::T);
    wait_until([&] { return words_of("ago") == "The present"; });
    click(along_timeline(0));
    press(Key::L);
    wait_until([&] { return snapshot().tick == ticks_per_hour; });
    frames(2);
    click("play_on");
    wait_for("toast");
    EXPECT_FALSE(sees("timeline"));
    const std::string branch = "Testholm from day 1, 09.00.fh";
    EXPECT_EQ(tick_in(branch), ticks_per_hour);

    press(Key::Four);
    wait_until([&] { return snapshot().tick > 2 * ticks_per_hour; });
    press(Key::S, true);
    EXPECT_TRUE(application->shut_down());
    EXPECT_THAT(files(), ElementsAre(branch, "Testholm.fh"));
    EXPECT_EQ(tick_in("Testholm.fh"), present);
    EXPECT_GT(tick_in(branch), 2 * ticks_per_hour);

    press(Key::Escape);
    click("load");
    wait_for("save/" + branch);
    expect_all_to_fit();
}

TEST_F(Rewinding, closing_the_window_in_the_past_saves_the_present) {
    open(two_days());
    rewind();
    go_to(0.3F);
    click(along_timeline(0.2F));
    EXPECT_FALSE(application->is_ready());
    EXPECT_TRUE(application->shut_down());
    EXPECT_THAT(files(), ElementsAre("Testholm.fh"));
    EXPECT_EQ(tick_in("Testholm.fh"), present);
}

TEST_F(Rewinding, there_is_no_branch_until_the_present_is_safe) {
    std::ofstream(saves) << "in the way";
    open(two_days());
    rewind();
    go_to(0.3F);
    click("play_on");
    wait_for("save_failed");
    EXPECT_FALSE(sees("abandon"));
    click("back");
    click("to_present");
    EXPECT_EQ(snapshot().tick, present);
}

TEST_F(Rewinding, a_lost_game_is_tried_again_and_kept_apart) {
    open(camp());
    press(Key::S, true);
    while (snapshot().outcome == Outcome::Playing) step(ticks_per_day);
    const std::string lost = fmt::format("Testholm, lost by day {}.fh", snapshot().clock.day());
    expect_all_to_fit();
    click("rewind");
    settle();
    EXPECT_FALSE(sees("game_over"));
    go_to(0);
    click("play_on");
    settle();
    EXPECT_THAT(files(), ElementsAre("Testholm from day 1, 08.00.fh", lost, "Testholm.fh"));
    EXPECT_EQ(tick_in("Testholm.fh"), 0);
    while (snapshot().outcome == Outcome::Playing) step(ticks_per_day);
    EXPECT_TRUE(sees("game_over"));
}

TEST_F(Rewinding, a_record_that_does_not_replay_says_so_and_loses_nothing) {
    Source source = two_days();
    SavedGame saved = *source.game->saved().game;
    saved.history.record(present, encode(Order{RemoveBuilding{}}));
    source.game.emplace(source.geography, std::move(saved));
    while (source.game->tick() < present + 2000) source.game->step();
    open(std::move(source));
    const std::uint64_t left = hash();
    rewind();
    press(Key::J);
    wait_for("message_dialog");
    EXPECT_THAT(words_of("message"), HasSubstr("does not replay"));
    click("back");

    go_to(0.85F);
    press(Key::Space);
    step(2000);
    EXPECT_THAT(words_of("message"), HasSubstr("does not replay"));
    click("back");
    click("to_present");
    EXPECT_EQ(hash(), left);
}

TEST_F(Rewinding, it_fits_any_window) {
    open(two_days());
    rewind();
    go_to(0.3F);
    for (const Size size : {Size{640, 360}, Size{1920, 1080}}) {
        window = size;
        frames(2);
        expect_all_to_fit();
    }
}

}  // namespace
}  // namespace fh::game
