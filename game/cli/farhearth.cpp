#include "game/cli/farhearth.hpp"

#include "engine/content/scenarios.hpp"
#include "game/cli/description.hpp"
#include "game/cli/model_description.hpp"
#include "game/screens/gallery/specimen.hpp"
#include "game/screens/game_application.hpp"
#include "game/screens/witness.hpp"
#include "game/sim/scenario.hpp"

namespace fh::cli {
namespace {

using namespace game;

Launch launch_of(const ShowOptions& options, std::optional<Source> source) {
    Launch launch{.packs = options.packs,
                  .source = std::move(source),
                  .run = {.pacing = options.pacing, .autoplay = options.autoplay},
                  .has_player = options.has_player,
                  .picture = options.picture};
    if (!options.sandbox.empty()) {
        launch.run.folder = options.sandbox / "saves";
        launch.dice_seed = 1;
    }
    return launch;
}

/// With no source, it is the main menu.
class HeldSource final : public OpenedSource {
public:
    explicit HeldSource(std::optional<Source> source) : source_(std::move(source)) {}

    Playthrough* playthrough() override {
        return source_ && source_->game ? &source_->game->playthrough() : nullptr;
    }

    Report describe(std::string_view name) override {
        if (!source_) return OpenedSource::describe(name);
        return cli::describe(name, *source_->geography, source_->game ? &*source_->game : nullptr);
    }

    Result<std::unique_ptr<Subject>> show(const ShowOptions& options) override {
        return GameApplication::open(launch_of(options, std::move(source_)));
    }

private:
    std::optional<Source> source_;
};

class HeldModel final : public OpenedSource {
public:
    HeldModel(Path file, FileStamp stamp, BakedModel model)
        : file_(std::move(file)), stamp_(stamp), model_(std::move(model)) {}

    Playthrough* playthrough() override { return nullptr; }

    Report describe(std::string_view name) override {
        Report report;
        report.say("Model", std::string(name));
        describe_model(model_, report);
        return report;
    }

    Result<std::unique_ptr<Subject>> show(const ShowOptions& options) override {
        FH_LET(land, open_source(bestiary_scene, options.packs));
        FH_LET(specimen, Specimen::make(file_, stamp_, std::move(model_), options.packs));
        Launch launch = launch_of(options, std::move(land));
        launch.specimen = std::make_shared<Specimen>(std::move(specimen));
        return GameApplication::open(std::move(launch));
    }

private:
    Path file_;
    FileStamp stamp_;
    BakedModel model_;
};

class Farhearth final : public GameDefinition {
public:
    Farhearth()
        : GameDefinition({"Farhearth", "farhearth", FARHEARTH_VERSION,
                          "Farhearth: grow a camp into a realm, on land that reaches the horizon.",
                          view_names}) {}

    Result<std::unique_ptr<OpenedSource>> open(std::string_view source, const Packs& packs,
                                               Progress* progress) const override {
        FH_LET(origin, trace_source(source));
        if (origin.kind == Origin::Kind::Menu) return hold_source(std::nullopt);
        if (origin.kind == Origin::Kind::WorldFile && is_model_source(origin.file)) {
            const FileStamp stamp = FileStamp::of(origin.file);
            FH_LET(model, open_model(origin.file));
            return std::make_unique<HeldModel>(origin.file, stamp, std::move(model));
        }
        FH_LET(opened, open_source(source, packs, progress));
        return hold_source(std::move(opened));
    }

    [[nodiscard]] Result<> vet_layout(const Path& file, const Packs& packs) const override {
        FH_LET(rules, load_rules(packs));
        FH_TRY(read_scenario(file, rules));
        return {};
    }

    [[nodiscard]] Result<Vocabulary> vocabulary(const Packs& packs) const override {
        return load_rules(packs).map(Witness::vocabulary);
    }
};

}  // namespace

const GameDefinition& farhearth() {
    static const Farhearth definition;
    return definition;
}

std::unique_ptr<OpenedSource> hold_source(std::optional<Source> source) {
    return std::make_unique<HeldSource>(std::move(source));
}

}  // namespace fh::cli
