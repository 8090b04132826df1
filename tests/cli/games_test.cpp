#include <gmock/gmock.h>

#include "tests/cli/program.hpp"

namespace fh::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Games : public Program {
protected:
    Games() {
        std::filesystem::copy_file(FARHEARTH_TESTS "/sim/fixtures/format-1.fh", folder / "old.fh");
    }
};

TEST_F(Games, new_starts_a_camp_that_info_reads_back) {
    const auto made =
        report({"new", "-o", "a.fh", "--world", "island", "--name", "Æbel's \"Rest\""});
    EXPECT_EQ(made["width"], 1000);
    EXPECT_EQ(made["cell_m"], 16.0);
    EXPECT_EQ(made["people"], 8);
    EXPECT_EQ(made["stock"]["food"], 56);
    EXPECT_EQ(made["realm"], "Æbel's \"Rest\"");
    EXPECT_EQ(made["outcome"], "playing");
    EXPECT_EQ(report({"info", "a.fh"}), made);
}

TEST_F(Games, new_takes_only_the_land_of_another_world) {
    const auto made = report({"new", "-o", "a.fh", "--from", "old.fh"});
    EXPECT_EQ(made["tick"], 0);
    EXPECT_EQ(made["width"], report({"info", "old.fh"})["width"]);
}

TEST_F(Games, sim_leaves_its_source_and_saves_what_it_reports) {
    const std::string before = contents("old.fh");
    const int tick = report({"info", "old.fh"})["tick"];
    const auto played = report(
        {"sim", "old.fh", "--ticks", "900", "--autoplay", "-o", "b.fh", "--save-every", "250"});
    EXPECT_EQ(played["tick"], tick + 900);
    EXPECT_GT(played["deliveries"], 0);
    EXPECT_LE(played["tick_ms"]["p50"], played["tick_ms"]["max"]);
    EXPECT_EQ(report({"info", "b.fh"})["hash"], played["hash"]);
    EXPECT_EQ(report({"sim", "old.fh", "--ticks", "900", "--autoplay", "--threads", "1"})["hash"],
              played["hash"]);
    EXPECT_EQ(contents("old.fh"), before);
}

TEST_F(Games, a_write_that_fails_leaves_the_earlier_save) {
    const std::string before = contents("old.fh");
    const Ending ending = run({"sim", "old.fh", "--ticks", "5", "-o", "old.fh"}, "-f 4");
    EXPECT_EQ(ending.code, 2);
    EXPECT_THAT(ending.err, HasSubstr("cannot write 'old.fh'"));
    EXPECT_EQ(contents("old.fh"), before);
}

TEST_F(Games, a_foreign_file_is_neither_opened_nor_replaced) {
    folder.write("letter.fh", "Dear diary");
    const auto names_it = AllOf(HasSubstr("letter.fh"), HasSubstr("not a Farhearth world"));
    EXPECT_THAT(refusal({"info", "letter.fh"}), names_it);
    EXPECT_THAT(refusal({"new", "--from", "old.fh", "-o", "letter.fh"}), names_it);
    EXPECT_THAT(refusal({"sim", "old.fh", "--ticks", "1", "-o", "letter.fh"}), names_it);
    EXPECT_EQ(contents("letter.fh"), "Dear diary");
}

TEST_F(Games, a_played_game_is_replaced_by_a_new_one_or_by_land_only_with_force) {
    const std::string before = contents("old.fh");
    folder.write("N00E000.hgt", std::string(std::size_t{2} * 1201 * 1201, 1));
    const auto says_why = AllOf(HasSubstr("Firstford"), HasSubstr("--force"));
    EXPECT_THAT(refusal({"new", "--from", "old.fh", "-o", "old.fh"}), says_why);
    EXPECT_THAT(refusal({"import", "heightmap", "N00E000.hgt", "-o", "old.fh"}), says_why);
    EXPECT_EQ(contents("old.fh"), before);
    EXPECT_EQ(report({"new", "--from", "old.fh", "-o", "old.fh", "--force"})["tick"], 0);
    EXPECT_EQ(report({"new", "--from", "old.fh", "-o", "old.fh", "--name", "Next"})["realm"],
              "Next");
}

TEST_F(Games, mistakes_name_their_cause) {
    folder.write("hills.hgt", "heights");
    EXPECT_THAT(refusal({"info", "hills.hgt"}), HasSubstr("import heightmap 'hills.hgt'"));
    EXPECT_THAT(refusal({"old.fh"}), HasSubstr("farhearth play 'old.fh'"));
    EXPECT_THAT(refusal({"info", "absent.fh"}), HasSubstr("no file 'absent.fh'"));
    EXPECT_THAT(refusal({"info", "scene:vilage"}), HasSubstr("did you mean 'village'?"));
    EXPECT_THAT(refusal({"sim", "old.fh", "--ticks", "-5"}), HasSubstr("--ticks"));
    EXPECT_THAT(refusal({"sim", "old.fh", "--tick", "5"}), HasSubstr("did you mean '--ticks'?"));
    EXPECT_THAT(refusal({"new", "-o", "nowhere/a.fh"}), HasSubstr("no folder 'nowhere'"));
    EXPECT_THAT(refusal({"new", "-o", "a.fh", "--pack", "absent"}), HasSubstr("'absent'"));
}

TEST_F(Games, a_pack_changes_new_games_but_not_saved_ones) {
    std::filesystem::create_directory(folder / "pack");
    folder.write("pack/settlement.toml", "[start]\npeople = 3\n");
    EXPECT_EQ(report({"new", "-o", "a.fh", "--from", "old.fh", "--pack", "pack"})["people"], 3);
    EXPECT_EQ(report({"info", "old.fh", "--pack", "pack"}), report({"info", "old.fh"}));
}

TEST_F(Games, a_misnamed_file_in_a_pack_is_not_passed_over) {
    std::filesystem::create_directory(folder / "pack");
    folder.write("pack/Settlement.TOML", "[start]\npeople = 3\n");
    EXPECT_THAT(refusal({"new", "-o", "a.fh", "--pack", "pack/"}),
                HasSubstr("'Settlement.TOML'; did you mean 'settlement.toml'?"));
}

TEST_F(Games, scenes_are_the_same_with_a_cold_a_warm_and_a_damaged_cache) {
    const auto village = report({"info", "scene:village"});
    EXPECT_EQ(village["people"], 40);
    EXPECT_EQ(report({"info", "scene:village"}), village);
    int cached = 0;
    for (const auto& land : std::filesystem::directory_iterator(folder / "cache/farhearth/lands")) {
        std::filesystem::resize_file(land.path(), 5000);
        ++cached;
    }
    EXPECT_EQ(cached, 1);
    EXPECT_EQ(report({"info", "scene:village"}), village);
    EXPECT_EQ(report({"info", "scene:start"})["people"], 8);
}

}  // namespace
}  // namespace fh::test
