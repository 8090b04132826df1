#pragma once

#include <concepts>

#include "engine/loop/history.hpp"

namespace fh {

/// What the loop needs of a game. `sim_version` is raised whenever the same commands would give
/// another state. apply() returns something that is false for a refusal, which changes nothing.
template <class Sim>
concept Simulation = requires(Sim sim, const typename Sim::Input& input) {
    { Sim::sim_version } -> std::convertible_to<int>;
    { Sim::keyframe_ticks } -> std::convertible_to<Tick>;
    { sim.tick() } -> std::same_as<Tick>;
    { sim.encode_state() } -> std::same_as<Bytes>;
    static_cast<bool>(sim.apply(input));
    sim.step();
};

/// Moves a simulation on, and keeps the history from which all of it can be played again.
template <Simulation Sim>
class Timeline {
public:
    /// Borrows the simulation. A history of another `sim_version`, or none, gets a new log.
    explicit Timeline(Sim& sim, History history = {}) : sim_(sim), history_(std::move(history)) {
        if (history_.sim_version() != Sim::sim_version)
            history_.begin(Sim::sim_version, sim_.tick(), sim_.encode_state());
    }

    auto submit(const typename Sim::Input& input) {
        auto verdict = sim_.apply(input);
        if (verdict) history_.record(sim_.tick(), encode(input));
        return verdict;
    }

    void step() {
        sim_.step();
        if (sim_.tick() % Sim::keyframe_ticks == 0)
            history_.keep(sim_.tick(), Sim::keyframe_ticks, sim_.encode_state());
    }

    [[nodiscard]] const History& history() const { return history_; }

private:
    Sim& sim_;
    History history_;
};

/// Plays the log on `sim`, which holds the state of `from`, up to `tick` and through the commands
/// given then. Fails at the first refused command or keyframe that does not match.
template <Simulation Sim>
[[nodiscard]] Result<> replay(Sim& sim, const History& history, const Keyframe& from, Tick tick) {
    auto command =
        std::ranges::lower_bound(history.log(), from.sequence, {}, &LoggedCommand::sequence);
    while (true) {
        for (; command != history.log().end() && command->tick == sim.tick(); ++command) {
            FH_LET(input, decode<typename Sim::Input>(command->command, history.start().format));
            if (!sim.apply(input)) {
                return fail(ErrorCode::Invalid, "command {} was refused at tick {}",
                            command->sequence, sim.tick());
            }
        }
        if (sim.tick() >= tick) return {};
        sim.step();
        const auto kept = std::ranges::find(history.keyframes(), sim.tick(), &Keyframe::tick);
        if (kept != history.keyframes().end() && kept->hash != hash_bytes(sim.encode_state()))
            return fail(ErrorCode::Invalid, "the game differs from its record at tick {}",
                        sim.tick());
    }
}

}  // namespace fh
