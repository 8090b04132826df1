#include <gmock/gmock.h>

#include "engine/formats/png.hpp"
#include "tests/cli/program.hpp"

namespace fh::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Drawing : public Program {
protected:
    Drawing() {
        std::filesystem::copy_file(FARHEARTH_TESTS "/sim/fixtures/format-1.fh", folder / "game.fh");
    }

    static std::vector<std::string> small(std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--quality", "low", "--size", "320x180"});
        return arguments;
    }
};

TEST_F(Drawing, a_shot_is_the_same_every_time_and_passes_validation) {
    const auto shot = report(small({"shot", "game.fh", "-o", "a.png", "--validate"}));
    EXPECT_EQ(shot["size"], nlohmann::json({320, 180}));
    EXPECT_EQ(shot["device"], report({"doctor"})["device"]);
    EXPECT_EQ(read_png(folder / "a.png").value().width, 320);

    report(small({"shot", "game.fh", "-o", "b.png"}));
    EXPECT_TRUE(contents("a.png") == contents("b.png"));
    report(small({"shot", "game.fh", "-o", "b.png", "--view", "flat"}));
    EXPECT_FALSE(contents("a.png") == contents("b.png"));
}

TEST_F(Drawing, a_shot_never_replaces_a_world_file) {
    std::filesystem::copy_file(folder / "game.fh", folder / "game");
    const std::string before = contents("game");
    EXPECT_THAT(refusal(small({"shot", "game", "-o", "game.fh"})), HasSubstr("game.fh"));
    EXPECT_THAT(refusal(small({"shot", "game", "-o", "./game"})), HasSubstr("game"));
    EXPECT_TRUE(contents("game") == before && contents("game.fh") == before);
}

TEST_F(Drawing, a_bad_picture_option_is_named) {
    const auto with = [&](const std::string& option, const std::string& value) {
        return refusal({"shot", "game.fh", "-o", "a.png", option, value});
    };
    EXPECT_THAT(with("--size", "99999x10"), AllOf(HasSubstr("--size"), HasSubstr("8192")));
    EXPECT_THAT(with("--camera", "1,2,3"), HasSubstr("five numbers"));
    EXPECT_THAT(with("--camera", "1,nan,3,0,0"), HasSubstr("y: 'nan'"));
    EXPECT_THAT(with("--hide", "ui,oceen"), HasSubstr("did you mean 'ocean'"));
    EXPECT_THAT(with("--set", "render.scael=1"), HasSubstr("did you mean 'render.scale'"));
    EXPECT_THAT(with("--weather", "rian"), HasSubstr("did you mean 'rain'"));
    EXPECT_THAT(with("--set", "wind.speed=99"), AllOf(HasSubstr("wind.speed"), HasSubstr("40")));
    EXPECT_FALSE(std::filesystem::exists(folder / "a.png"));
}

TEST_F(Drawing, settings_adjust_the_weather_whichever_is_given_first) {
    report(small({"shot", "game.fh", "-o", "a.png", "--weather", "rain", "--set", "wind.from=90"}));
    report(small({"shot", "game.fh", "-o", "b.png", "--set", "wind.from=90", "--weather", "rain"}));
    EXPECT_TRUE(contents("a.png") == contents("b.png"));
    report(small({"shot", "game.fh", "-o", "b.png", "--weather", "rain"}));
    EXPECT_FALSE(contents("a.png") == contents("b.png"));
}

TEST_F(Drawing, bench_makes_nothing_after_warm_up) {
    for (const char* view : {"land", "flat"}) {
        const auto bench = report(small({"bench", "game.fh", "--frames", "400", "--view", view}));
        EXPECT_EQ(bench["frames"], 400);
        EXPECT_EQ(bench["scene_size"], nlohmann::json({160, 90}));
        EXPECT_GT(bench["triangles"], 100);
        EXPECT_EQ(bench["late"].size(), 6U);
        for (const auto& [name, count] : bench["late"].items()) EXPECT_EQ(count, 0) << name;
    }
}

TEST_F(Drawing, a_flight_from_a_spreadsheet_is_read_and_a_bad_line_is_named) {
    folder.write("flight.csv",
                 "\xef\xbb\xbfx;y;z;yaw;pitch\r\n90;20;90;0;-9\r\n;;;;\r\n\r\n95;9;90;5;0\r\n");
    EXPECT_EQ(report(small({"bench", "game.fh", "--flight", "flight.csv"}))["frames"], 2);
    folder.write("flight.csv", "90,20,90,0,-9\n\n90,20,90,0\n");
    EXPECT_THAT(refusal({"bench", "game.fh", "--flight", "flight.csv"}),
                AllOf(HasSubstr("flight.csv"), HasSubstr("line 3")));
}

TEST_F(Drawing, a_view_leaves_the_simulation_as_it_is) {
    const auto unseen = report({"sim", "game.fh", "--ticks", "450", "--autoplay"});
    const auto seen = report({"sim", "game.fh", "--ticks", "450", "--autoplay", "--view", "flat"});
    EXPECT_EQ(seen["frames"], 2);
    EXPECT_EQ(seen["hash"], unseen["hash"]);
}

TEST_F(Drawing, a_tour_links_each_of_its_pictures) {
    report(small({"tour", "game.fh", "-o", "out"}));
    const std::string page = contents("out/index.html");
    for (const std::string name : {"land.png", "flat.png", "night.png"}) {
        EXPECT_THAT(page, HasSubstr(name));
        EXPECT_TRUE(succeeded(read_png(folder / "out" / name)));
    }
}

TEST_F(Drawing, with_no_driver_the_message_says_what_to_install) {
    setenv("VK_DRIVER_FILES", (folder / "none.json").c_str(), 1);
    EXPECT_THAT(refusal(small({"shot", "game.fh", "-o", "a.png"})),
                HasSubstr("mesa-vulkan-drivers"));
    const Ending doctor = run({"doctor"});
    unsetenv("VK_DRIVER_FILES");
    EXPECT_EQ(doctor.code, 1);
    EXPECT_THAT(doctor.out, HasSubstr("mesa-vulkan-drivers"));
}

}  // namespace
}  // namespace fh::test
