#include <semaphore>

#include <gtest/gtest.h>

#include "engine/loop/errands.hpp"
#include "engine/loop/latest.hpp"
#include "engine/loop/runner.hpp"

namespace fh {
namespace {

struct Listener final : Runner::Client {
    void attend() override { ++attended; }
    void tick() override { ++ticks; }
    bool can_skip() override { return asleep; }
    void publish(Speed /*speed*/, bool skipping, Beat beat) override {
        last_beat = beat.length;
        skipped = skipping;
        published.release();
    }
    void await_ticks(int count) {
        while (ticks < count) published.acquire();
    }

    std::atomic<int> attended = 0;
    std::atomic<int> ticks = 0;
    std::atomic<bool> asleep = false;
    std::atomic<bool> skipped = false;
    std::atomic<Beat::Clock::duration> last_beat{};
    std::counting_semaphore<> published{0};
};

TEST(Runner, attends_but_never_ticks_while_paused) {
    Listener listener;
    listener.asleep = true;
    {
        Runner runner(listener, Speed::Paused);
        runner.wake();
        listener.published.acquire();
        runner.wake();
    }
    EXPECT_EQ(listener.attended, 2);
    EXPECT_EQ(listener.ticks, 0);
}

TEST(Runner, a_tick_lasts_as_the_speed_says_unless_there_is_nothing_to_watch) {
    using namespace std::chrono_literals;
    Listener listener;
    const Runner runner(listener, Speed::Faster);
    listener.await_ticks(2);
    EXPECT_EQ(listener.last_beat.load(), 5ms);
    listener.asleep = true;
    while (!listener.skipped || listener.last_beat.load() == 5ms) listener.published.acquire();
    EXPECT_LT(listener.last_beat.load(), 1ms);
    EXPECT_GT(listener.last_beat.load(), 0ms);
}

TEST(Latest, the_reader_sees_only_whole_values_and_never_an_older_one) {
    constexpr int last = 20'000;
    Latest<std::array<int, 16>> latest{};
    const std::jthread writer([&] {
        for (int value = 1; value <= last; ++value) {
            latest.draft().fill(value);
            latest.publish();
        }
    });
    for (int seen = 0; seen < last;) {
        latest.refresh();
        ASSERT_EQ(latest.held().front(), latest.held().back());
        ASSERT_GE(latest.held().front(), seen);
        seen = latest.held().front();
    }
}

TEST(Errands, all_are_done_in_order_before_the_end) {
    std::vector<int> done;
    {
        Errands errands;
        for (const int number : {1, 2, 3}) errands.add([&done, number] { done.push_back(number); });
    }
    EXPECT_EQ(done, (std::vector{1, 2, 3}));
}

}  // namespace
}  // namespace fh
