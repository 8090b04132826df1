#pragma once

#include "engine/starter/world.hpp"
#include "state.hpp"

namespace tiny {

constexpr Fixed bark_reach = 16 * metre;
constexpr Tick bark_ticks = 20;

/// The simulation: a dog, some sheep and a fold.
class Pasture : public starter::World<Pasture, State> {
public:
    using Input = Command;

    static constexpr std::string_view title = "Come By";
    /// Raise it whenever the same commands would give another state.
    static constexpr int sim_version = 1;

    /// The game's keys of a scenario file.
    struct Layout {
        int sheep = 0;

        [[nodiscard]] static Layout read(const Value& root);
    };

    [[nodiscard]] Result<> lay_out(const Layout& layout);
    [[nodiscard]] bool restore();

    [[nodiscard]] static std::span<const System<Pasture>> systems();
    /// False for a refusal, which changes nothing.
    [[nodiscard]] bool apply(const Command& command);
    /// What a shepherd would do next, for --autoplay.
    [[nodiscard]] std::optional<Command> plan() const;

private:
    bool obey(const SendDog& order);
    bool obey(const Bark& order);
    bool obey(const LetOut& order);
    void build_fence();
    void begin_round(int sheep);
};

}  // namespace tiny
