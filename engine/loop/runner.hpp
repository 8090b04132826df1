#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "engine/loop/tick.hpp"

namespace fh {

/// When a tick was due and how long it lasts, so that a view can tell how far through it is.
struct Beat {
    using Clock = std::chrono::steady_clock;

    Clock::time_point start;
    Clock::duration length{};  ///< Zero if the clock is not being kept to,
    float fixed_progress = 0;  ///< and then this is how far through it is.

    /// From 0 to 1.
    [[nodiscard]] float progress() const;
};

/// Keeps a simulation's time at the chosen speed. With Pacing::OwnThread it has a thread, which
/// sleeps while paused.
class Runner {
public:
    /// Called on the runner's thread only, if it has one.
    class Client {
    public:
        virtual ~Client() = default;

        /// Between ticks, after each wake(): applies what was sent.
        virtual void attend() = 0;
        virtual void tick() = 0;
        /// Whether nothing is worth watching, so that any speed but Paused is the fastest.
        [[nodiscard]] virtual bool can_skip() = 0;
        /// After a change, and a few times a frame at most at the fastest speed.
        virtual void publish(Speed speed, bool skipping, Beat beat) = 0;
    };

    Runner(Client& client, Speed speed, Pacing pacing = Pacing::OwnThread);
    /// Any wake() before this is still attended to.
    ~Runner();

    /// These two never wait for a tick.
    void set_speed(Speed speed);
    void wake();

    /// For Pacing::Frames: attends, lets so much time pass, and publishes. Otherwise nothing.
    void advance(float seconds);
    /// For any pacing but OwnThread: attends, runs the ticks whatever the speed, and publishes.
    void step(Tick ticks);

private:
    void run();

    Client& client_;
    Pacing pacing_;
    double ticks_owed_ = 0;
    std::mutex mutex_;
    std::condition_variable changed_;
    Speed speed_;
    bool woken_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace fh
