#pragma once

#include "engine/content/scenarios.hpp"
#include "engine/starter/default_land.hpp"
#include "engine/starter/screen.hpp"

namespace fh::starter {

/// run_program() with one more command, `sim`, which runs ticks and saves.
[[nodiscard]] int run_with_sim(const cli::GameDefinition& game, int count, char** arguments);

/// Defines a game by its World and its Screen, which has
///
///     static Result<std::unique_ptr<Subject>> open(Play<Sim>&, Setting);
///     static Vocabulary vocabulary();
///
/// A SOURCE is one of its saves or scenarios; with none, it begins as `scenarios/start.toml`.
template <class Sim, class OwnScreen>
class Game final : public cli::GameDefinition {
public:
    Game(std::string program, std::string version, std::string about)
        : GameDefinition({std::string(Sim::title), std::move(program), std::move(version),
                          std::move(about), view_names}) {}

    /// The whole of a `main`.
    [[nodiscard]] int run(int count, char** arguments) const {
        return run_with_sim(*this, count, arguments);
    }

    [[nodiscard]] Result<std::unique_ptr<cli::OpenedSource>> open(
        std::string_view source, const Packs& packs, Progress* progress) const override {
        FH_LET(origin, trace_source(source));
        if (origin.kind == Origin::Kind::Menu) {
            FH_LET(start, find_scenario("start"));
            origin = {Origin::Kind::Layout, start};
        }
        FH_LET(timeline, origin.kind == Origin::Kind::WorldFile
                             ? SavedTimeline<Sim>::open(origin.file)
                             : begin(origin.file, over_default_land(packs), progress));
        return std::make_unique<Opened>(std::move(timeline), identity.program,
                                        origin.may_be_saved_over ? origin.file : Path());
    }

    [[nodiscard]] Result<> vet_layout(const Path& file, const Packs& /*packs*/) const override {
        FH_TRY(read(file));
        return {};
    }

    [[nodiscard]] Result<Vocabulary> vocabulary(const Packs& /*packs*/) const override {
        return OwnScreen::vocabulary();
    }

private:
    struct Written {
        LandRecipe land;
        typename Sim::Layout layout;
    };

    class Opened final : public cli::OpenedSource {
    public:
        Opened(SavedTimeline<Sim> timeline, const std::string& program, Path file)
            : play_(std::move(timeline)),
              folder_(user_folder(UserFolder::Data) / program),
              file_(std::move(file)) {}

        [[nodiscard]] Playthrough* playthrough() override { return &play_; }

        [[nodiscard]] Result<std::unique_ptr<Subject>> show(
            const cli::ShowOptions& options) override {
            FH_LET(interface, ui::Interface::make());
            const bool sandboxed = !options.sandbox.empty();
            Setting setting{options, std::move(interface), sandboxed ? options.sandbox : folder_,
                            sandboxed ? Path() : file_};
            setting.options.packs = over_default_land(options.packs);
            return OwnScreen::open(play_, std::move(setting));
        }

    private:
        Play<Sim> play_;
        Path folder_;
        Path file_;
    };

    static Result<Written> read(const Path& file) {
        FH_LET(document, load_layout(file));
        Written written{LandRecipe::read(document["land"]), Sim::Layout::read(document.root())};
        FH_TRY(document.finish());
        return written;
    }

    static Result<SavedTimeline<Sim>> begin(const Path& file, const Packs& packs,
                                            Progress* progress) {
        FH_LET(written, read(file));
        FH_LET(geography, written.land.make(packs, progress));
        auto sim = std::make_unique<Sim>();
        sim->land.geography = geography;
        FH_TRY(in_context(opening(file), sim->lay_out(written.layout)));
        return SavedTimeline<Sim>(std::move(sim));
    }
};

}  // namespace fh::starter
