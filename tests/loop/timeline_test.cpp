#include "engine/loop/timeline.hpp"

#include <gmock/gmock.h>

#include "engine/loop/timers.hpp"
#include "tests/support/scratch.hpp"

namespace fh {
namespace {

/// The least game there is: a sum that grows by a rate, which commands set.
template <int Version>
struct Counter {
    using Input = int;
    static constexpr int sim_version = Version;
    static constexpr Tick keyframe_ticks = 10;

    [[nodiscard]] Tick tick() const { return now; }
    [[nodiscard]] Bytes encode_state() const { return encode(std::array{now, rate, sum}); }
    bool apply(int wanted) {
        if (wanted >= 0) rate = wanted;
        return wanted >= 0;
    }
    void step() {
        ++now;
        sum += rate;
    }

    Tick now = 0;
    Tick rate = 0;
    Tick sum = 0;
};

History play(Counter<1>& counter, int ticks) {
    Timeline timeline(counter);
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick % 7 == 0) timeline.submit(tick % 5 - 1);
        timeline.step();
    }
    return timeline.history();
}

TEST(Timeline, a_stored_history_replays_to_the_same_state) {
    Counter<1> played;
    Archive archive;
    play(played, 95).store(archive);
    const History history = History::load(archive).value();
    EXPECT_EQ(history.log().size(), 11) << "three of the fourteen were refused";

    Counter<1> again;
    ASSERT_TRUE(test::succeeded(replay(again, history, history.start(), 95)));
    EXPECT_EQ(again.sum, played.sum);
}

TEST(Timeline, a_replay_that_drifts_is_caught_at_a_keyframe) {
    Counter<1> played;
    const History history = play(played, 25);
    Counter<1> drifted{.sum = 1};
    EXPECT_THAT(replay(drifted, history, history.start(), 25).error().message,
                testing::HasSubstr("tick 10"));
}

TEST(Timeline, keyframes_thin_with_age_but_keep_the_start_and_the_latest) {
    Counter<1> played;
    const std::vector<Keyframe> kept = play(played, 10'000).keyframes();
    EXPECT_GT(kept.size(), 10);
    EXPECT_LT(kept.size(), 30);
    EXPECT_EQ(kept.front().tick, 0);
    EXPECT_EQ(kept.end()[-1].tick, 10'000);
    EXPECT_EQ(kept.end()[-3].tick, 9980);
}

TEST(Timeline, a_new_version_starts_a_new_log_and_keeps_the_old_keyframes) {
    Counter<1> played;
    const History old = play(played, 25);
    Counter<2> later{played.now, played.rate, played.sum};
    const Timeline timeline(later, old);
    EXPECT_TRUE(timeline.history().log().empty());
    EXPECT_EQ(timeline.history().start().tick, 25);
    EXPECT_EQ(timeline.history().keyframes().size(), old.keyframes().size() + 1);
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
}  // namespace fh
