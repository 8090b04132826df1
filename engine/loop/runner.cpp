#include "engine/loop/runner.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/result.hpp"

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

int multiple_of(Speed speed, bool skipping) {
    return skipping || speed == Speed::Fastest ? fastest_multiple : static_cast<int>(speed);
}

}  // namespace

float Beat::progress() const {
    if (length == Clock::duration::zero()) return fixed_progress;
    return std::clamp(std::chrono::duration<float>(Clock::now() - start) / length, 0.0F, 1.0F);
}

Runner::Runner(Client& client, Speed speed, Pacing pacing)
    : client_(client), pacing_(pacing), speed_(speed) {
    if (pacing == Pacing::OwnThread) thread_ = std::thread([this] { run(); });
}

Runner::~Runner() {
    if (pacing_ != Pacing::OwnThread) {
        client_.attend();
        return;
    }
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
    if (pacing_ == Pacing::Stepped) return step(0);
    {
        const std::lock_guard lock(mutex_);
        woken_ = true;
    }
    changed_.notify_one();
}

void Runner::advance(float seconds) {
    if (pacing_ != Pacing::Frames) return;
    client_.attend();
    const bool skipping = speed_ != Speed::Paused && client_.can_skip();
    ticks_owed_ += double{seconds} * ticks_per_second * multiple_of(speed_, skipping);
    for (; ticks_owed_ >= 1; --ticks_owed_) client_.tick();
    client_.publish(speed_, skipping, {.fixed_progress = static_cast<float>(ticks_owed_)});
}

void Runner::step(Tick ticks) {
    FH_ASSERT(pacing_ != Pacing::OwnThread);
    client_.attend();
    for (; ticks > 0; --ticks) client_.tick();
    client_.publish(speed_, false, {.fixed_progress = static_cast<float>(ticks_owed_)});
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
        lock.unlock();

        if (woken) client_.attend();
        if (stopping) return;
        // Read afterwards, so that no tick follows a message that was sent after a pause.
        lock.lock();
        const Speed speed = speed_;
        lock.unlock();

        const Clock::time_point now = Clock::now();
        const bool skipping = speed != Speed::Paused && client_.can_skip();
        const bool hurried = skipping || speed == Speed::Fastest;
        // Counted from when it was due, so that a late wake-up costs no time.
        if (const Clock::time_point due = beat.start + beat.length;
            speed != Speed::Paused && now >= due) {
            client_.tick();
            beat = {now - due > longest_catch_up ? now : due,
                    Clock::duration(1s) / (ticks_per_second * multiple_of(speed, skipping))};
        }
        if (woken || !hurried || now - published >= hurried_publish_interval) {
            client_.publish(speed, skipping, beat);
            published = now;
        }
    }
}

}  // namespace fh
