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
    Clock::duration length{};  ///< Zero if time is not being kept.

    /// From 0 to 1.
    [[nodiscard]] float progress() const;
};

/// The simulation's thread. It keeps time at the chosen speed, and sleeps while paused.
class Runner {
public:
    /// Called on the runner's thread only.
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

    Runner(Client& client, Speed speed);
    /// Any wake() before this is still attended to.
    ~Runner();

    /// These two never wait for a tick.
    void set_speed(Speed speed);
    void wake();

private:
    void run();

    Client& client_;
    std::mutex mutex_;
    std::condition_variable changed_;
    Speed speed_;
    bool woken_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace fh
