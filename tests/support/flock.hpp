#pragma once

#include <algorithm>
#include <array>

#include "engine/loop/saved_timeline.hpp"
#include "engine/store/pool.hpp"

namespace fh::test {

struct Sheep {
    int x = 0;
    int wool = 0;

    static constexpr auto fields() {
        return std::tuple{field("x", &Sheep::x), field("wool", &Sheep::wool)};
    }
};

struct Pasture {
    Tick tick = 0;
    Random dice{7};
    int growth = 1;
    Pool<Sheep> sheep;

    static constexpr auto fields() {
        return std::tuple{field("tick", &Pasture::tick), field("sheep", &Pasture::sheep),
                          field("growth", &Pasture::growth), field("dice", &Pasture::dice)};
    }
};

/// The least game there is: sheep that stray and grow wool, at a rate that commands set.
template <int Version = 1>
struct Flock {
    using Input = int;
    static constexpr std::string_view title = "Flock";
    static constexpr int sim_version = Version;
    static constexpr Tick keyframe_ticks = 10;

    static std::unique_ptr<Flock> make() {
        auto flock = std::make_unique<Flock>();
        for (int x = 0; x < 4; ++x) flock->state.sheep.add({100 * x});
        return flock;
    }

    static std::span<const System<Flock>> systems() {
        static constexpr std::array<System<Flock>, 3> in_order{
            {{"clock", [](Flock& flock) { ++flock.state.tick; }},
             {"stray", stray},
             {"grow", grow}}};
        return in_order;
    }

    static void stray(Flock& flock) {
        std::vector<Sheep*> order;
        for (const auto [id, sheep] : flock.state.sheep) order.push_back(&sheep);
        if (flock.walks_backwards) std::ranges::reverse(order);
        for (Sheep* sheep : order) sheep->x += flock.state.dice.between(-50, 50);
    }

    static void grow(Flock& flock) {
        for (const auto [id, sheep] : flock.state.sheep)
            sheep.wool += flock.state.growth + flock.fodder;
    }

    bool apply(int growth) {
        if (growth >= 0) state.growth = growth;
        return growth >= 0;
    }

    [[nodiscard]] Tick tick() const { return state.tick; }
    [[nodiscard]] Bytes encode_state() const { return encode(state); }
    void compare(const Flock& other, Differences& found) const {
        found.compare("pasture", state, other.state);
    }
    void store(Archive& /*archive*/) const {}

    [[nodiscard]] Result<std::unique_ptr<Flock>> with_state(ByteView bytes, Vintage vintage) const {
        FH_LET(pasture, decode<Pasture>(bytes, vintage));
        return std::make_unique<Flock>(Flock{std::move(pasture)});
    }
    static Result<std::unique_ptr<Flock>> load(const Archive& /*archive*/, ByteView bytes,
                                               Vintage vintage) {
        return Flock().with_state(bytes, vintage);
    }

    Pasture state;
    // Faults for tests to plant. Neither is saved, though both change how the game goes.
    mutable bool walks_backwards = false;
    mutable int fodder = 0;
};

template <int Version = 1>
using FlockGame = SavedTimeline<Flock<Version>>;

}  // namespace fh::test
