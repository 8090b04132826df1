// A game with faults to order, so that tests can see each of the engine's checks fail.

#include "engine/cli/commands.hpp"
#include "engine/content/scenarios.hpp"
#include "tests/flock/flock_view.hpp"

namespace fh::test {
namespace {

struct Layout {
    Fault fault = Fault::None;
    int ticks = 0;
    int fodder = 0;
};

Result<Layout> read_layout(const Path& file) {
    FH_LET(document, load_layout(file));
    const Value fault = document["fault"];
    const Layout layout{Fault(fault.exists() ? fault.choice("fault", fault_names) : 0),
                        document["ticks"].integer_or(0, 0, 1000),
                        document["fodder"].integer_or(0, 0, 9)};
    FH_TRY(document.finish());
    return layout;
}

class OpenedFlock final : public cli::OpenedSource {
public:
    OpenedFlock(FlockGame<> game, Fault fault) : game_(std::move(game)), fault_(fault) {}

    Playthrough* playthrough() override { return &game_; }
    Result<std::unique_ptr<Subject>> show(const cli::ShowOptions& options) override {
        return show_flock(std::move(game_), fault_, options);
    }

private:
    FlockGame<> game_;
    Fault fault_;
};

class FlockDefinition final : public cli::GameDefinition {
public:
    FlockDefinition() : GameDefinition({"Flock", "flock", "1", "Sheep, for tests.", flock_views}) {}

    Result<std::unique_ptr<cli::OpenedSource>> open(std::string_view source, const Packs& /*packs*/,
                                                    Progress* /*progress*/) const override {
        FH_LET(origin, trace_source(source));
        if (origin.kind != Origin::Kind::Layout) {
            FH_LET(saved, FlockGame<>::open(origin.file));
            return std::make_unique<OpenedFlock>(std::move(saved), Fault::None);
        }
        FH_LET(layout, read_layout(origin.file));
        FlockGame<> game(Flock<>::make());
        game.sim().fodder = layout.fodder;
        while (game.tick() < layout.ticks) game.step();
        return std::make_unique<OpenedFlock>(std::move(game), layout.fault);
    }

    [[nodiscard]] Result<> vet_layout(const Path& file, const Packs& /*packs*/) const override {
        return read_layout(file).map([](const Layout&) {});
    }

    [[nodiscard]] Result<Vocabulary> vocabulary(const Packs& /*packs*/) const override {
        return Vocabulary{.values = {"growth", "typed"}, .events = {"fed"}};
    }
};

}  // namespace
}  // namespace fh::test

int main(int count, char** arguments) {
    return fh::cli::run_program(fh::test::FlockDefinition(), count, arguments);
}
