#include "game/sim/past.hpp"

#include "engine/loop/replay.hpp"
#include "game/sim/chronicle.hpp"
#include "game/sim/running_game.hpp"
#include "tests/sim/camp.hpp"

namespace fh::test {
namespace {

constexpr double endless_s = 1e9;

Game played(Tick ticks) {
    Game game = found_camp();
    run(game, ticks, true);
    return game;
}

Game seek(Past& past, Tick tick, double patience_s = endless_s) {
    return past.seek(tick, patience_s, {}).value();
}

TEST(Past, any_tick_in_any_order_is_the_game_as_it_was) {
    Game game = found_camp();
    std::map<Tick, std::uint64_t> hashes;
    for (const Tick ticks : {0, 201, 9399, 1, 30'000, 45'000, 777}) {
        run(game, ticks, true);
        hashes[game.tick()] = game.hash();
    }
    Past past(game);
    for (const Tick tick : {39'601, 201, 85'378, 9600, 9601, 0, 84'601, 39'601})
        EXPECT_EQ(seek(past, tick).hash(), hashes.at(tick)) << tick;
    EXPECT_EQ(seek(past, -5).tick(), 0);
    EXPECT_EQ(seek(past, 1'000'000).tick(), game.tick());
}

TEST(Past, a_long_seek_goes_by_days_and_is_not_made_twice) {
    Past past(played(17 * ticks_per_day));
    const Tick wanted = 3 * ticks_per_day + 50;
    for (const Tick day : {0, 1, 2, 3})
        EXPECT_EQ(seek(past, wanted, 0).tick(), day * ticks_per_day + 50);
    EXPECT_EQ(seek(past, wanted - ticks_per_day, 0).tick(), wanted - ticks_per_day);

    const Progress cancelled{.cancelled = true};
    EXPECT_EQ(past.seek(40, endless_s, cancelled).error().code, ErrorCode::Cancelled);
}

TEST(Past, once_prepared_no_moment_is_more_than_a_day_away) {
    Past past(played(17 * ticks_per_day));
    EXPECT_TRUE(succeeded(past.prepare({})));
    for (const Tick day : {7, 3, 11})
        EXPECT_EQ(seek(past, day * ticks_per_day + 50, 0).tick(), day * ticks_per_day + 50);
}

TEST(Past, before_the_log_there_are_only_keyframes) {
    WorldFile file = played(ticks_per_day + 500).saved();
    file.game->history.begin(sim_version - 1, ticks_per_day + 500,
                             encode_moment(file.game->moment.state, file.game->moment.edits));
    Game game(file.geography, *file.game);
    run(game, 300);
    Past past(game);
    EXPECT_EQ(past.first_logged_tick(), ticks_per_day + 500);
    EXPECT_EQ(past.at_or_after(1), ticks_per_day);
    EXPECT_EQ(seek(past, ticks_per_day - 1).tick(), 0);
    EXPECT_EQ(seek(past, ticks_per_day + 600).tick(), ticks_per_day + 600);

    Game early = seek(past, ticks_per_day + 499);
    EXPECT_TRUE(succeeded(past.play_tick(early)));
    EXPECT_EQ(early.tick(), ticks_per_day);
}

TEST(Past, a_record_that_leads_elsewhere_is_an_error) {
    WorldFile file = played(500).saved();
    ++file.game->moment.state.deliveries;
    Past past(Game(file.geography, *file.game));
    Game game = seek(past, 499);
    EXPECT_EQ(past.play_tick(game).error().code, ErrorCode::Diverged);
}

TEST(Past, the_chronicle_tells_each_order_and_event_once) {
    const Game game = played(3 * ticks_per_day);
    const std::vector<Happening> happenings = chronicle_of(*game.saved().game);
    const auto count = [&](std::string_view ending) {
        return std::ranges::count_if(
            happenings, [&](const Happening& told) { return told.words.ends_with(ending); });
    };
    const auto& buildings = game.world().index.realms[player_realm].buildings;
    EXPECT_EQ(count("is founded"), 1);
    EXPECT_EQ(count("laid out"), std::ssize(buildings) - 1);
    EXPECT_GT(count("finished"), 1);
    EXPECT_TRUE(std::ranges::is_sorted(happenings, {}, &Happening::tick));
}

/// A game with a file of its own, set aside at tick 1000.
class LookingBack : public testing::Test {
protected:
    void SetUp() override {
        original = running.save_now().value();
        running.step(400);
        present = running.game().hash();
        running.look_back();
        std::ignore = running.latest();
        past = running.lookback().past;
    }
    static Game load(const Path& file) {
        WorldFile world = read_world_file(file).value();
        return {world.geography, std::move(*world.game)};
    }

    ScratchFolder folder;
    RunningGame running{played(600), {.pacing = Pacing::Stepped, .folder = folder / "saves"}};
    Path original;
    std::uint64_t present = 0;
    std::shared_ptr<Past> past;
};

TEST_F(LookingBack, nothing_changes_the_present_and_every_save_is_of_it) {
    const MarkZone digging{ZoneKind::Digging, TileRect::spanning(camp_tile, camp_tile).grown(90)};
    running.send(digging);
    running.step(10);
    running.show(seek(*past, 100));
    running.send(digging);
    running.step(50);
    EXPECT_EQ(running.latest().tick, 150);
    EXPECT_EQ(running.save_now().value(), original);
    EXPECT_EQ(load(original).hash(), present);

    running.step(5000);
    EXPECT_EQ(running.game().hash(), present);
    running.return_to_present();
    EXPECT_EQ(running.game().hash(), present);
    running.send(digging);
    EXPECT_NE(running.game().hash(), present);
}

TEST_F(LookingBack, a_branch_has_its_own_file_and_a_record_that_replays) {
    running.show(seek(*past, 300));
    running.branch_off();
    running.step(2000);
    const Path file = running.save_now().value();
    EXPECT_NE(file, original);
    EXPECT_EQ(load(original).tick(), 600);

    Game branch = load(file);
    const History record = branch.history();
    EXPECT_TRUE(succeeded(replay(branch.playthrough(), record, 2300)));
    EXPECT_EQ(branch.hash(), running.game().hash());
}

TEST_F(LookingBack, so_has_a_branch_from_the_last_tick) {
    running.branch_off();
    running.step(1);
    EXPECT_NE(running.save_now().value(), original);
    EXPECT_EQ(load(original).tick(), 600);
}

}  // namespace
}  // namespace fh::test
