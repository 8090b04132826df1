#include <gmock/gmock.h>

#include "tests/cli/program.hpp"

namespace fh::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

class Records : public Program {
protected:
    Records() {
        std::filesystem::copy_file(FARHEARTH_TESTS "/sim/fixtures/sim-2.fh", folder / "game.fh");
    }

    json play(const std::string& from, int ticks, const std::string& to) {
        return report({"sim", from, "--ticks", std::to_string(ticks), "--autoplay", "-o", to});
    }

    /// Expects exit 1.
    json finding(std::vector<std::string> arguments) {
        arguments.emplace_back("--json");
        const Ending ending = run(arguments);
        EXPECT_EQ(ending.code, 1) << ending.err;
        return json::parse(ending.out);
    }
};

TEST_F(Records, replay_reaches_the_present_and_any_earlier_moment) {
    const json early = play("game.fh", 3000, "early.fh");
    const json late = play("early.fh", 9000, "late.fh");
    EXPECT_EQ(report({"replay", "late.fh"})["hash"], late["hash"]);
    EXPECT_EQ(report({"replay", "late.fh", "--to", early["tick"].dump(), "-o", "again.fh"})["hash"],
              early["hash"]);
    EXPECT_EQ(report({"diff", "early.fh", "again.fh"})["differences"], json::array());
    EXPECT_EQ(play("again.fh", 9000, "again.fh")["hash"], late["hash"]);

    const std::string before = contents("late.fh");
    EXPECT_THAT(refusal({"replay", "late.fh", "--to", "99999999"}),
                HasSubstr("to " + late["tick"].dump()));
    EXPECT_THAT(refusal({"replay", "late.fh", "--to", "1", "-o", "./late.fh"}),
                HasSubstr("its own record"));
    report({"new", "-o", "other.fh", "--world", "island", "--seed", "7"});
    EXPECT_THAT(refusal({"replay", "other.fh", "-o", "late.fh"}), HasSubstr("--force"));
    EXPECT_TRUE(contents("late.fh") == before);
}

TEST_F(Records, diff_names_the_table_the_id_and_the_field) {
    const int tick = report({"info", "game.fh"})["tick"];
    play("game.fh", 400, "later.fh");
    const json found = finding({"diff", "game.fh", "later.fh"});
    EXPECT_EQ(found["differences"][0], json({{"table", "game"},
                                             {"id", nullptr},
                                             {"field", "tick"},
                                             {"a", std::to_string(tick)},
                                             {"b", std::to_string(tick + 400)}}));
    EXPECT_EQ(found["difference_count"], found["differences"].size());
    EXPECT_THAT(run({"diff", "game.fh", "later.fh"}).out, HasSubstr("villagers[0]."));
    EXPECT_EQ(finding({"diff", "game.fh", "later.fh", "--limit", "2"})["differences"].size(), 2);
}

TEST_F(Records, views_threads_and_saves_make_no_difference) {
    const json defaults = report({"desync", "game.fh", "--autoplay", "--ticks", "1600"});
    EXPECT_EQ(defaults["agree"], true);
    EXPECT_EQ(defaults["ticks"], 1600);
    const std::string tick = report({"info", "game.fh"})["tick"].dump();
    play("game.fh", 1500, "later.fh");
    EXPECT_EQ(report({"desync", "later.fh", "--from", tick, "-a", "view=flat,threads=1", "-b",
                      "view=land,threads=4"})["ticks"],
              1500);
    EXPECT_THAT(refusal({"desync", "game.fh", "-b", "veiw=flat"}),
                HasSubstr("did you mean 'view'"));
}

TEST_F(Records, desync_finds_a_loop_whose_order_depends_on_the_view) {
    program = FLOCK_PROGRAM;
    folder.write("flock.toml", "");
    EXPECT_EQ(report({"desync", "scene:flock.toml", "--ticks", "99"})["agree"], true);
    const json found =
        finding({"desync", "scene:flock.toml", "-a", "view=plain", "-b", "view=meddling"});
    EXPECT_EQ(found["tick"], 31);
    EXPECT_EQ(found["system"], "stray");
    EXPECT_EQ(found["entity"], "sheep[0]");
    EXPECT_EQ(found["field"], "x");
}

TEST_F(Records, desync_finds_state_that_a_save_leaves_out) {
    program = FLOCK_PROGRAM;
    folder.write("flock.toml", "fodder = 2\nticks = 5");
    const json found = finding({"desync", "scene:flock.toml", "-b", "save-every=50"});
    EXPECT_EQ(found["tick"], 6);
    EXPECT_EQ(found["system"], "grow");
    EXPECT_EQ(found["field"], "wool");
}

TEST_F(Records, replay_stops_at_the_first_hash_that_differs_and_writes_nothing) {
    program = FLOCK_PROGRAM;
    folder.write("flock.toml", "fodder = 2\nticks = 25");
    const json found = finding({"replay", "scene:flock.toml", "-o", "again.fh"});
    EXPECT_EQ(found["tick"], 10);
    EXPECT_THAT(found["differences"],
                Contains(json(
                    {{"table", "sheep"}, {"id", 3}, {"field", "wool"}, {"a", "30"}, {"b", "10"}})));
    EXPECT_FALSE(std::filesystem::exists(folder / "again.fh"));

    folder.write("flock.toml", "fodder = 2\nticks = 5");
    EXPECT_THAT(run({"replay", "scene:flock.toml"}).out,
                AllOf(HasSubstr("its save at tick 5"), HasSubstr("sheep[0].wool: 15 | 5")));
}

using LongRecords = Records;

TEST_F(LongRecords, two_compilers_make_the_same_land_and_play_the_same_game) {
    const char* other = std::getenv("FARHEARTH_OTHER_BUILD");
    if (!other)
        GTEST_SKIP() << "./test.sh --long sets FARHEARTH_OTHER_BUILD to a Clang build's program";
    for (const char* seed : {"1", "2", "3"}) {
        for (const auto& [build, file] :
             {std::pair<std::string, std::string>{FARHEARTH_PROGRAM, "a.fh"}, {other, "b.fh"}}) {
            program = build;
            report({"new", "-o", file, "--seed", seed, "--world", "island", "--force"});
            play(file, 50'000, file);
        }
        EXPECT_EQ(report({"replay", "a.fh"})["agrees"], true);
        program = FARHEARTH_PROGRAM;
        EXPECT_EQ(report({"replay", "b.fh"})["agrees"], true);
        EXPECT_EQ(report({"diff", "a.fh", "b.fh"})["difference_count"], 0) << seed;
    }
}

}  // namespace
}  // namespace fh::test
