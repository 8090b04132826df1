#include "game/sim/running_game.hpp"

#include <set>
#include <thread>

#include "game/sim/world_file.hpp"
#include "tests/sim/camp.hpp"
#include "tests/support/allocations.hpp"

namespace fh::test {
namespace {

const MarkZone felling{ZoneKind::Felling, TileRect::spanning(camp_tile, camp_tile).grown(40)};

void wait_until(FunctionRef<bool()> done) {
    while (!done()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

class Running : public testing::Test {
protected:
    static Game named(const std::string& name) {
        Game game = found_camp();
        EXPECT_TRUE(game.submit({NameRealm{name}}));
        return game;
    }
    [[nodiscard]] RunOptions stepped(const Path& origin = {}) const {
        return {.pacing = Pacing::Stepped, .origin = origin, .folder = saves};
    }
    static SaveReport next_report(RunningGame& running) {
        std::optional<SaveReport> report;
        wait_until([&] { return report || (report = running.take_save_report()); });
        return *report;
    }
    static Game load(const Path& file) {
        WorldFile world = read_world_file(file).value();
        return {world.geography, std::move(*world.game)};
    }
    [[nodiscard]] std::set<std::string> files() const {
        std::set<std::string> names;
        for (const SaveEntry& entry : list_saves(saves)) names.insert(entry.file.filename());
        return names;
    }

    ScratchFolder folder;
    Path saves = folder / "saves";
};

TEST_F(Running, orders_apply_while_paused_and_refusals_come_back) {
    RunningGame running(found_camp(), {.speed = Speed::Paused, .folder = saves});
    running.send(felling);
    running.send(EraseZone{{{0, 0}, {5, 5}}});
    wait_until([&] { return running.latest().refusals == 1; });
    const Snapshot& snapshot = running.latest();
    EXPECT_EQ(snapshot.last_refusal, Refusal::NothingToErase);
    EXPECT_FALSE(snapshot.territory.zones.of(ZoneKind::Felling)->empty());
    EXPECT_EQ(snapshot.tick, 0);
}

TEST_F(Running, its_own_thread_plays_the_same_game_and_the_caller_allocates_nothing) {
    RunningGame running(found_camp(), {.speed = Speed::Paused, .autoplay = true, .folder = saves});
    EXPECT_EQ(
        allocations_in([&] {
            running.send(felling);
            wait_until([&] { return !running.latest().territory.zones.of(felling.kind)->empty(); });
            running.set_speed(Speed::Fastest);
            wait_until([&] { return running.latest().tick > 600 && running.blend() >= 0; });
            EXPECT_FALSE(running.take_save_report());
        }),
        0);
    const Game threaded = load(running.save_now().value());
    Game plain = found_camp();
    ASSERT_TRUE(plain.submit({felling}));
    run(plain, threaded.tick(), true);
    EXPECT_TRUE(are_equal(threaded, plain));
}

TEST_F(Running, a_sleeping_camp_skips_to_the_morning) {
    Game game = found_camp();
    run(game, game.world().clock().ticks_until(dawn_hour) - 200);
    RunningGame running(std::move(game), {.folder = saves});
    bool skipped = false;
    wait_until([&] {
        const Snapshot& snapshot = running.latest();
        skipped |= snapshot.skipping;
        return !snapshot.clock.is_night() && !snapshot.skipping;
    });
    EXPECT_TRUE(skipped);
}

TEST_F(Running, a_save_goes_back_to_its_file_and_never_over_another_game) {
    RunningGame first(named("Ash/ford"), stepped());
    const Path file = first.save_now().value();
    EXPECT_EQ(file, saves / "Ash_ford.fh");
    first.step(10);
    EXPECT_EQ(first.save_now().value(), file);

    RunningGame second(named("Ash/ford"), stepped(file));
    EXPECT_EQ(second.save_now().value(), saves / "Ash_ford 2.fh");
    EXPECT_EQ(load(file).tick(), 10);
}

TEST_F(Running, an_old_autosave_does_not_replace_a_later_save) {
    RunningGame running(named("Ash"), stepped());
    running.autosave_in_background();
    const Path slot = next_report(running).file.value();
    running.step(50);
    ASSERT_TRUE(succeeded(running.save_now()));

    RunningGame rewound(load(slot), stepped(slot));
    EXPECT_EQ(rewound.save_now().value(), saves / "Ash 2.fh");
    EXPECT_EQ(load(saves / "Ash.fh").tick(), 50);
}

TEST_F(Running, a_named_save_stays_in_the_folder_and_out_of_the_autosave_slots) {
    RunningGame running(named("Ash"), stepped());
    for (const char* name : {"../up", "autosave-1", "spring.fh"}) {
        running.save_in_background(name);
        EXPECT_TRUE(next_report(running).asked);
    }
    EXPECT_EQ(files(), (std::set<std::string>{"_up.fh", "autosave-1_.fh", "spring.fh"}));
    EXPECT_EQ(running.save_now().value(), saves / "spring.fh");
}

TEST_F(Running, autosaves_rotate_through_three_slots_and_pass_over_a_damaged_one) {
    ASSERT_TRUE(succeeded(make_folder(saves)));
    folder.write("saves/autosave-2.fh", "rubbish");
    RunningGame running(found_camp(),
                        {.speed = Speed::Faster, .folder = saves, .autosave_s = 0.03});
    std::vector<std::string> written;
    while (written.size() < 5) {
        const SaveReport report = next_report(running);
        EXPECT_TRUE(report.autosave && !report.asked);
        written.push_back(report.file.value().stem());
    }
    EXPECT_THAT(written, testing::ElementsAre("autosave-1", "autosave-3", "autosave-4",
                                              "autosave-1", "autosave-3"));
    EXPECT_EQ(std::filesystem::file_size(saves / "autosave-2.fh"), 7);
}

TEST_F(Running, a_lost_game_leaves_its_last_save) {
    RunningGame running(named("Ash"), stepped());
    const Path file = running.save_now().value();
    running.step(5 * ticks_per_day);
    ASSERT_EQ(running.latest().outcome, Outcome::Lost);
    EXPECT_EQ(running.save_now().value(), saves / "autosave-1.fh");
    EXPECT_EQ(load(file).tick(), 0);
}

TEST_F(Running, a_game_whose_file_is_gone_is_saved_with_the_others) {
    RunningGame running(named("Ash"), stepped(folder / "unplugged" / "game.fh"));
    EXPECT_EQ(running.save_now().value(), saves / "Ash.fh");
}

TEST_F(Running, a_save_that_fails_is_reported) {
    folder.write("saves", "a file where the folder should be");
    RunningGame running(found_camp(), stepped());
    running.save_in_background();
    EXPECT_EQ(next_report(running).file.error().code, ErrorCode::WriteFailed);
}

TEST_F(Running, the_list_of_saves_tells_games_land_and_damage_apart) {
    EXPECT_TRUE(list_saves(saves).empty());
    RunningGame running(named("Ash"), stepped());
    ASSERT_TRUE(succeeded(running.save_now()));
    ASSERT_TRUE(succeeded(write_world_file(saves / "land.fh", {running.latest().land->geography})));
    folder.write("saves/rubbish.fh", "rubbish");
    folder.write("saves/notes.txt", "not a save");

    std::vector<SaveEntry> entries = list_saves(saves);
    ASSERT_EQ(entries.size(), 3);
    std::ranges::sort(entries, {}, &SaveEntry::file);
    EXPECT_EQ(entries[0].summary.value().realm, "Ash");
    EXPECT_EQ(entries[1].summary.error().code, ErrorCode::Missing);
    EXPECT_EQ(entries[2].summary.error().code, ErrorCode::Foreign);
}

}  // namespace
}  // namespace fh::test
