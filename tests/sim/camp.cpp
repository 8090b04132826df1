#include "tests/sim/camp.hpp"

#include "engine/store/diff.hpp"
#include "game/sim/snapshots.hpp"
#include "game/sim/soundness.hpp"
#include "game/sim/world_file.hpp"
#include "tests/support/lands.hpp"

namespace fh::test {

Game found_camp(std::uint64_t seed, Tile tile) {
    static const Land land = coast_and_cliffs();
    static const Rules rules = load_rules(Packs::base()).value();
    Result<Game> game = Game::found(land.geography, rules, {.seed = seed, .site = Site{tile}});
    EXPECT_TRUE(succeeded(game));
    return std::move(game).value();
}

void run(Game& game, Tick ticks, bool autoplay) {
    for (; ticks > 0; --ticks) game.step(autoplay);
}

Game saved_and_loaded(const Game& game) {
    const ScratchFolder folder;
    EXPECT_TRUE(succeeded(write_world_file(folder / "game.fh", game.saved())));
    Result<WorldFile> file = read_world_file(folder / "game.fh");
    EXPECT_TRUE(succeeded(file));
    return {file.value().geography, std::move(*file->game)};
}

testing::AssertionResult is_consistent(const World& world) {
    const Moment moment{world.state, world.land.edits};
    const auto failure = [&] {
        return testing::AssertionFailure() << "tick " << world.tick() << ": ";
    };
    if (const Result<> sound = check_soundness(*world.land.geography, *world.rules, moment); !sound)
        return failure() << sound.error().message;
    const World rebuilt(world.land.geography, world.rules, moment);
    if (rebuilt.index != world.index) return failure() << "the index differs from its rebuild";
    for (RealmId realm = 0; realm < world.state.realm_count(); ++realm) {
        if (*rebuilt.reach(realm) != *world.reach(realm))
            return failure() << "the reach has changed";
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult are_equal(const Game& a, const Game& b) {
    if (a.hash() == b.hash()) return testing::AssertionSuccess();
    Differences found;
    a.world().compare(b.world(), found);
    const Difference& first = found.kept().at(0);
    return testing::AssertionFailure() << "tick " << a.tick() << ": " << first.path() << " is "
                                       << first.a << " and " << first.b;
}

Snapshot Camp::snapshot() const {
    Snapshot taken;
    SnapshotTaker().take(world(), taken);
    return taken;
}

BuildingId Camp::place(std::string_view kind, Tile offset) {
    const Verdict verdict = give(placing(kind, offset));
    EXPECT_TRUE(verdict) << words_for(verdict.error());
    return counted().buildings.back();
}

BuildingId Camp::raise(std::string_view kind, Tile offset) {
    const BuildingId id = place(kind, offset);
    EXPECT_TRUE(give(GrantProgress{id}));
    return id;
}

void Camp::grant(BuildingId id, std::string_view name, int count) {
    Goods goods;
    goods[item(name)] = count;
    EXPECT_TRUE(give(GrantGoods{id, goods}));
}

bool Camp::run_until(FunctionRef<bool()> done, Tick most) {
    for (; most > 0 && !done(); --most) game.step();
    return done();
}

}  // namespace fh::test
