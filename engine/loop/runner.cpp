#include "engine/loop/runner.hpp"

#include <algorithm>
#include <utility>

namespace fh {
namespace {

using Clock = Beat::Clock;
using namespace std::chrono_literals;

constexpr Clock::duration hurried_publish_interval = 8ms;
/// The most that Speed::Fastest runs at. A small game left unpaced would pass a year between two
/// frames, and be lost before anyone could reach the pause key.
constexpr int fastest_multiple = 60;
/// A longer stall is not made up for, so the game never races after one.
constexpr Clock::duration longest_catch_up = 200ms;

}  // namespace

float Beat::progress() const {
    if (length == Clock::duration::zero()) return 1;
    return std::clamp(std::chrono::duration<float>(Clock::now() - start) / length, 0.0F, 1.0F);
}

Runner::Runner(Client& client, Speed speed)
    : client_(client), speed_(speed), thread_([this] { run(); }) {}

Runner::~Runner() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Runner::set_speed(Speed speed) {
    {
        const std::lock_guard lock(mutex_);
        speed_ = speed;
    }
    wake();
}

void Runner::wake() {
    {
        const std::lock_guard lock(mutex_);
        woken_ = true;
    }
    changed_.notify_one();
}

void Runner::run() {
    Beat beat{Clock::now()};
    Clock::time_point published;
    while (true) {
        std::unique_lock lock(mutex_);
        const auto is_called = [this] { return woken_ || stopping_; };
        if (speed_ == Speed::Paused) {
            changed_.wait(lock, is_called);
            beat.start = Clock::now() - beat.length;
        } else {
            changed_.wait_until(lock, beat.start + beat.length, is_called);
        }
        const bool woken = std::exchange(woken_, false);
        const bool stopping = stopping_;
        const Speed speed = speed_;
        lock.unlock();

        if (woken) client_.attend();
        if (stopping) return;

        const Clock::time_point now = Clock::now();
        const bool skipping = speed != Speed::Paused && client_.can_skip();
        const bool hurried = skipping || speed == Speed::Fastest;
        // Counted from when it was due, so that a late wake-up costs no time.
        if (const Clock::time_point due = beat.start + beat.length;
            speed != Speed::Paused && now >= due) {
            client_.tick();
            const int multiple = hurried ? fastest_multiple : static_cast<int>(speed);
            beat = {now - due > longest_catch_up ? now : due,
                    Clock::duration(1s) / (ticks_per_second * multiple)};
        }
        if (woken || !hurried || now - published >= hurried_publish_interval) {
            client_.publish(speed, skipping, beat);
            published = now;
        }
    }
}

}  // namespace fh
