#pragma once

#include <concepts>

#include "engine/loop/playthrough.hpp"
#include "engine/loop/system.hpp"
#include "engine/store/diff.hpp"

namespace fh {

/// What the loop needs of a game.
template <class Sim>
concept Simulation = requires(Sim sim, const Sim& seen, const typename Sim::Input& input,
                              Differences& found, ByteView state) {
    // Raised whenever the same commands would give another state.
    { Sim::sim_version } -> std::convertible_to<int>;
    { Sim::keyframe_ticks } -> std::convertible_to<Tick>;
    // A tick runs them in order, and the first moves tick() on.
    { Sim::systems() } -> std::convertible_to<std::span<const System<Sim>>>;
    { seen.tick() } -> std::same_as<Tick>;
    // False for a refusal, which changes nothing.
    static_cast<bool>(sim.apply(input));

    { seen.encode_state() } -> std::same_as<Bytes>;
    // The same land and rules with that state, or an error if it is not safe to play.
    { seen.with_state(state, Vintage()) } -> std::same_as<Result<std::unique_ptr<Sim>>>;
    seen.compare(seen, found);
};

/// Moves a simulation on, and keeps the history from which all of it can be played again. A game
/// derives from it to add save(), or uses SavedTimeline.
template <Simulation Sim>
class Timeline : public Playthrough {
public:
    /// A history of another `sim_version`, or none, gets a new log.
    explicit Timeline(std::unique_ptr<Sim> sim, History history = {}) {
        take(std::move(sim), std::move(history));
    }

    /// Until the next go_back().
    [[nodiscard]] const Sim& sim() const { return *sim_; }

    /// Applies the input now, between two ticks, and logs it unless it is refused.
    auto submit(const typename Sim::Input& input) {
        auto verdict = sim_->apply(input);
        if (verdict) history_.record(tick(), encode(input));
        return verdict;
    }

    [[nodiscard]] Tick tick() const final { return sim_->tick(); }
    [[nodiscard]] Bytes encode_state() const final { return sim_->encode_state(); }
    [[nodiscard]] const History& history() const final { return history_; }
    void compare(const Playthrough& other, Differences& found) const final {
        sim_->compare(dynamic_cast<const Timeline&>(other).sim(), found);
    }

    [[nodiscard]] std::vector<std::string_view> systems() const final {
        std::vector<std::string_view> names;
        for (const System<Sim>& system : Sim::systems()) names.push_back(system.name);
        return names;
    }

    void run_system(std::size_t index) final {
        Sim::systems()[index].run(*sim_);
        if (index + 1 == Sim::systems().size() && tick() % Sim::keyframe_ticks == 0)
            history_.keep(tick(), Sim::keyframe_ticks, encode_state());
    }

    void step() final {
        for (std::size_t index = 0; index < Sim::systems().size(); ++index) run_system(index);
    }

    [[nodiscard]] Result<> repeat(const LoggedCommand& command, SaveVersion format) final {
        FH_LET(input, decode<typename Sim::Input>(command.command, {format}));
        if (submit(input)) return {};
        return fail(ErrorCode::Diverged, "command {} of the record is refused at tick {}",
                    command.sequence, tick());
    }

    [[nodiscard]] Result<> go_back(const History& record, std::size_t keyframe) override {
        const Keyframe& kept = record.keyframes().at(keyframe);
        FH_LET(state, unpack(kept.state));
        FH_LET(sim, sim_->with_state(state, {kept.format, kept.sim_version}));
        if (sim->tick() != kept.tick)
            return fail(ErrorCode::Damaged, "it is damaged: a keyframe is not of its own tick");
        take(std::move(sim), record.up_to(keyframe));
        return {};
    }

private:
    void take(std::unique_ptr<Sim> sim, History history) {
        sim_ = std::move(sim);
        history_ = std::move(history);
        if (history_.sim_version() != Sim::sim_version)
            history_.begin(Sim::sim_version, tick(), encode_state());
    }

    std::unique_ptr<Sim> sim_;
    History history_;
};

}  // namespace fh
