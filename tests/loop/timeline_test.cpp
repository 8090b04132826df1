#include <gmock/gmock.h>

#include "engine/loop/replay.hpp"
#include "engine/loop/timers.hpp"
#include "tests/support/flock.hpp"
#include "tests/support/scratch.hpp"

namespace fh::test {
namespace {

using testing::HasSubstr;

template <class Game>
void play(Game& game, Tick until) {
    while (game.tick() < until) {
        game.step();
        if (game.tick() % 5 == 0) game.submit(static_cast<int>(game.tick() % 7) - 1);
    }
}

FlockGame<> played(Tick ticks) {
    FlockGame<> game(Flock<>::make());
    play(game, ticks);
    return game;
}

TEST(Timeline, a_saved_game_opens_and_replays_to_the_same_state_and_history) {
    const ScratchFolder folder;
    const FlockGame<> game = played(95);
    ASSERT_TRUE(succeeded(game.save(folder / "flock.fh")));
    FlockGame<> again = FlockGame<>::open(folder / "flock.fh").value();
    EXPECT_EQ(again.history().log().size(), 17) << "two of the nineteen were refused";

    ASSERT_TRUE(succeeded(replay(again, game.history(), 95)));
    EXPECT_EQ(again.encode_state(), game.encode_state());
    EXPECT_EQ(encode(again.history()), encode(game.history()));
}

TEST(Timeline, a_save_never_replaces_or_opens_what_is_not_its_own) {
    const ScratchFolder folder;
    const Path letter = folder.write("letter.fh", "Dear Aunt");
    EXPECT_EQ(played(1).save(letter).error().code, ErrorCode::WriteFailed);
    EXPECT_EQ(read_file(letter).value().size(), 9);

    Archive other;
    other.put("title", std::string("Goats"));
    ASSERT_TRUE(succeeded(write_archive(folder / "goats.fh", other)));
    EXPECT_EQ(FlockGame<>::open(folder / "goats.fh").error().code, ErrorCode::Foreign);

    ASSERT_TRUE(succeeded(FlockGame<2>(Flock<2>::make()).save(folder / "later.fh")));
    EXPECT_EQ(FlockGame<>::open(folder / "later.fh").error().code, ErrorCode::TooNew);
    EXPECT_FALSE(played(1).save(folder / "later.fh"));
}

TEST(Timeline, a_replay_that_drifts_is_caught_at_the_first_keyframe_after) {
    FlockGame<> game = played(23);
    game.sim().fodder = 1;
    play(game, 45);
    const Error error = replay(game, History(game.history()), 45).error();
    EXPECT_EQ(error.code, ErrorCode::Diverged);
    EXPECT_THAT(error.message, HasSubstr("tick 30"));
}

TEST(Timeline, rewinding_to_and_fro_gives_the_game_as_it_was_at_every_tick) {
    FlockGame<> game = played(200);
    const History record = game.history();
    for (Tick turn = 0; turn <= 200; ++turn) {
        const Tick tick = turn * 67 % 201;
        ASSERT_TRUE(succeeded(rewind(game, record, tick)));
        const FlockGame<> then = played(tick);
        ASSERT_EQ(game.encode_state(), then.encode_state()) << tick;
        ASSERT_EQ(encode(game.history().log()), encode(then.history().log())) << tick;
    }
}

TEST(Timeline, what_is_played_on_from_an_earlier_moment_replays_too) {
    FlockGame<> game = played(200);
    ASSERT_TRUE(succeeded(rewind(game, History(game.history()), 73)));
    game.submit(40);
    play(game, 150);
    const Bytes state = game.encode_state();
    EXPECT_NE(state, played(150).encode_state());
    ASSERT_TRUE(succeeded(replay(game, History(game.history()), 150)));
    EXPECT_EQ(game.encode_state(), state);
}

TEST(Timeline, keyframes_thin_with_age_but_keep_the_start_and_the_latest) {
    const std::vector<Keyframe> kept = played(10'000).history().keyframes();
    EXPECT_GT(kept.size(), 10);
    EXPECT_LT(kept.size(), 30);
    EXPECT_EQ(kept.front().tick, 0);
    EXPECT_EQ(kept.end()[-1].tick, 10'000);
    EXPECT_EQ(kept.end()[-3].tick, 9980);
}

TEST(Timeline, a_new_version_starts_a_new_log_and_rewinds_to_the_old_keyframes) {
    const FlockGame<> old = played(25);
    FlockGame<2> later(std::make_unique<Flock<2>>(Flock<2>{old.sim().state}), old.history());
    EXPECT_TRUE(later.history().log().empty());
    EXPECT_EQ(later.history().start().tick, 25);
    play(later, 40);

    const History record = later.history();
    ASSERT_TRUE(succeeded(rewind(later, record, 17)));
    EXPECT_EQ(later.tick(), 10);
    EXPECT_EQ(later.history().start().tick, 10);
    ASSERT_TRUE(succeeded(rewind(later, record, 33)));
    EXPECT_EQ(later.encode_state(), played(33).encode_state());
}

TEST(Timers, fire_on_their_tick_in_id_order_however_far_off) {
    Timers<int> timers;
    timers.set(9, 5);
    timers.set(7, 5 + 1024);
    timers.set(2, 5);
    std::vector<std::pair<Tick, int>> fired;
    for (Tick tick = 1; tick < 3000; ++tick)
        timers.fire(tick, [&](int id) { fired.emplace_back(tick, id); });
    EXPECT_EQ(fired, (std::vector<std::pair<Tick, int>>{{5, 2}, {5, 9}, {1029, 7}}));
}

}  // namespace
}  // namespace fh::test
