#include <set>

#include <gmock/gmock.h>

#include "engine/formats/png.hpp"
#include "tests/cli/program.hpp"

namespace fh::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// `slope.png` rises from black in the west to white in the east.
class Import : public Program {
protected:
    void SetUp() override {
        Picture slope = Picture::filled(256, 100);
        for (std::size_t i = 0; i < slope.pixels.size(); ++i)
            slope.pixels[i] = rgb(i % 256 * 0x010101);
        ASSERT_TRUE(succeeded(write_png(folder / "slope.png", slope)));
    }

    static std::vector<std::string> importing(const std::string& file,
                                              std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"import", "heightmap", file, "-o", "land.fh"});
        return options;
    }
};

TEST_F(Import, picture_becomes_land_that_can_be_settled) {
    const auto land = report(importing("slope.png", {"--cell", "7.5", "--range", "-20, 82"}));
    EXPECT_EQ(land["width"], 256);
    EXPECT_EQ(land["height"], 100);
    EXPECT_EQ(land["cell_m"], 7.5);
    EXPECT_EQ(land["min_m"], -20.0);
    EXPECT_EQ(land["max_m"], 82.0);
    EXPECT_EQ(report({"info", "land.fh"}), land);
    EXPECT_EQ(report({"new", "--from", "land.fh", "-o", "game.fh"})["people"], 8);
}

TEST_F(Import, a_range_may_reach_the_limit) {
    EXPECT_EQ(report(importing("slope.png", {"--range", "-32000,32000"}))["max_m"], 32'000.0);
}

TEST_F(Import, no_land_is_made_that_could_not_be_drawn) {
    std::filesystem::create_directory(folder / "pack");
    folder.write("pack/generator.toml", "landmarks.castle = { per_1000_km2 = 100, radius_m = 20 }");
    EXPECT_THAT(refusal(importing("slope.png", {"--pack", "pack"})),
                HasSubstr("[landmarks.castle]"));
    EXPECT_THAT(refusal({"new", "-o", "land.fh", "--pack", "pack"}),
                HasSubstr("[landmarks.castle]"));
    EXPECT_FALSE(exists(folder / "land.fh"));
}

TEST_F(Import, stages_draws_one_stage_alone_or_each_of_them) {
    const std::vector<std::string> small{"stages", "--world", "island", "--width", "200"};
    const auto stages = report(small)["stages"];
    std::set<std::string> pictures;
    for (const auto& stage : stages) pictures.insert(contents(stage["file"].get<std::string>()));
    EXPECT_EQ(pictures.size(), 13);

    std::vector<std::string> alone = small;
    alone.insert(alone.end(), {"--stage", "climate", "-o", "one"});
    EXPECT_EQ(report(alone)["stages"].size(), 1);
    EXPECT_EQ(contents("one/10-climate.png"), contents("stages/10-climate.png"));
}

TEST_F(Import, sea_level_names_a_grey) {
    const auto land = report(importing("slope.png", {"--range", "0,255", "--sea-level", "55"}));
    EXPECT_EQ(land["min_m"], -55.0);
    EXPECT_EQ(land["max_m"], 200.0);
}

TEST_F(Import, mistakes_are_named_and_leave_the_output_alone) {
    report(importing("slope.png"));
    const std::string before = contents("land.fh");
    folder.write("letter.png", "Dear reader,");
    EXPECT_THAT(refusal(importing("absent.hgt")), HasSubstr("absent.hgt"));
    EXPECT_THAT(refusal(importing("letter.png")),
                AllOf(HasSubstr("letter.png"), HasSubstr("not a PNG")));
    EXPECT_THAT(refusal(importing("slope.png", {"--range", "5"})), HasSubstr("LOW,HIGH"));
    EXPECT_THAT(refusal(importing("slope.png", {"--range", "5,"})), HasSubstr("a number"));
    EXPECT_THAT(refusal(importing("slope.png", {"--range", "9,1"})), HasSubstr("higher"));
    EXPECT_THAT(refusal(importing("slope.png", {"--cell", "0"})), HasSubstr("--cell"));
    EXPECT_EQ(contents("land.fh"), before);
}

TEST_F(Import, exported_land_comes_back_the_same_and_never_replaces_the_world) {
    const auto land = report(importing("slope.png", {"--cell", "7.5"}));
    EXPECT_EQ(report({"export", "heightmap", "land.fh", "-o", "land.r32"})["width"], 256);
    EXPECT_EQ(report(importing("land.r32"))["hash"], land["hash"]);
    EXPECT_THAT(refusal({"export", "heightmap", "land.fh", "-o", "land.fh"}),
                HasSubstr("the world itself"));

    std::filesystem::remove(folder / "land.r32.hdr");
    EXPECT_THAT(refusal(importing("land.r32")), HasSubstr("--size"));
    EXPECT_EQ(report(importing("land.r32", {"--size", "256x100", "--cell", "7.5"}))["hash"],
              land["hash"]);
}

TEST_F(Import, never_writes_over_its_own_input) {
    const std::string before = contents("slope.png");
    EXPECT_THAT(refusal({"import", "heightmap", "slope.png", "-o", "slope.png"}),
                HasSubstr("left as it is"));
    EXPECT_EQ(contents("slope.png"), before);
}

}  // namespace
}  // namespace fh::test
