#pragma once

#include <functional>
#include <vector>

#include "engine/loop/latest.hpp"
#include "engine/loop/runner.hpp"

namespace fh {

/// A game in play: messages go in, and snapshots come out. Call it from one thread, the frame's,
/// where in steady play it neither allocates nor waits for a tick. Make it the last member of its
/// owner, so that it stops while all that the hooks use still stands.
template <class Message, class Snapshot>
class Live {
public:
    /// Called on the simulation's thread, if the pacing gives it one.
    struct Hooks {
        /// Between two ticks and in the order posted, also while paused.
        std::function<void(Message&)> receive;
        std::function<void()> tick;
        /// Brings an earlier snapshot up to date.
        std::function<void(Snapshot&, Speed, bool skipping)> describe;
        /// Whether nothing is worth watching, so that time may run at the fastest speed.
        std::function<bool()> can_skip = [] { return false; };
    };

    Live(Hooks hooks, Pacing pacing, Speed speed = Speed::Normal)
        : client_(std::move(hooks), speed), speed_(speed), runner_(client_, speed, pacing) {}

    /// The newest snapshot. It stays as it is until the next call.
    [[nodiscard]] const Snapshot& latest() {
        client_.published.refresh();
        return client_.published.held().snapshot;
    }
    /// How far time has moved from the last latest() towards its next tick, from 0 to 1.
    [[nodiscard]] float blend() const { return client_.published.held().beat.progress(); }

    void post(Message message) {
        {
            const std::lock_guard lock(client_.inbox_mutex);
            client_.inbox.push_back(std::move(message));
        }
        runner_.wake();
    }

    void set_speed(Speed speed) { runner_.set_speed(speed_ = speed); }
    [[nodiscard]] Speed speed() const { return speed_; }

    /// As Runner has them.
    void advance(float seconds) { runner_.advance(seconds); }
    void step(Tick ticks) { runner_.step(ticks); }

private:
    struct Published {
        Snapshot snapshot;
        Beat beat;
    };

    struct Client final : Runner::Client {
        Client(Hooks given, Speed speed) : hooks(std::move(given)) {
            constexpr std::size_t usual_most_messages = 256;
            inbox.reserve(usual_most_messages);
            taken.reserve(usual_most_messages);
            publish(speed, false, {});
        }

        void attend() override {
            {
                const std::lock_guard lock(inbox_mutex);
                inbox.swap(taken);
            }
            for (Message& message : taken) hooks.receive(message);
            taken.clear();
        }
        void tick() override { hooks.tick(); }
        bool can_skip() override { return hooks.can_skip(); }
        void publish(Speed speed, bool skipping, Beat beat) override {
            hooks.describe(published.draft().snapshot, speed, skipping);
            published.draft().beat = beat;
            published.publish();
        }

        Hooks hooks;
        std::mutex inbox_mutex;
        std::vector<Message> inbox;
        std::vector<Message> taken;
        Latest<Published> published;
    };

    Client client_;
    Speed speed_;
    Runner runner_;
};

}  // namespace fh
