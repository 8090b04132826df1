#pragma once

#include "engine/loop/timeline.hpp"

namespace fh {

/// What a file that SavedTimeline wrote holds.
struct SavedPlay {
    Archive archive;
    Bytes state;
    History history;

    /// Errors name the file, and tell another game's or a later release's from a damaged one.
    [[nodiscard]] static Result<SavedPlay> read(const Path& file, std::string_view title,
                                                int sim_version);
    /// Adds the sections `title`, `state` and the history's to `archive`, and writes it, unless the
    /// file holds something that read() would refuse.
    [[nodiscard]] static Result<> write(const Path& file, std::string_view title,
                                        const Playthrough& game, Archive archive);
};

/// What a simulation adds to be saved in the engine's own way.
template <class Sim>
concept Storable = Simulation<Sim> && requires(const Sim& sim, Archive& archive, ByteView state) {
    // Tells this game's files from other games'.
    { Sim::title } -> std::convertible_to<std::string_view>;
    // Adds what never changes in play, such as the land.
    sim.store(archive);
    { Sim::load(archive, state, Vintage()) } -> std::same_as<Result<std::unique_ptr<Sim>>>;
};

/// A Timeline with a save file, for a game that needs no format of its own.
template <Storable Sim>
class SavedTimeline : public Timeline<Sim> {
public:
    using Timeline<Sim>::Timeline;

    [[nodiscard]] static Result<SavedTimeline> open(const Path& file) {
        FH_LET(saved, SavedPlay::read(file, Sim::title, Sim::sim_version));
        const Vintage vintage{saved.archive.version, saved.history.sim_version()};
        FH_LET(sim, in_context(opening(file), Sim::load(saved.archive, saved.state, vintage)));
        FH_TRY(in_context(opening(file), saved.history.check_leads_to(sim->tick())));
        return SavedTimeline(std::move(sim), std::move(saved.history));
    }

    [[nodiscard]] Result<> save(const Path& file) const override {
        Archive archive;
        this->sim().store(archive);
        return SavedPlay::write(file, Sim::title, *this, std::move(archive));
    }
};

}  // namespace fh
