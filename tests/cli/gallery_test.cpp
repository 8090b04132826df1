#include <gmock/gmock.h>

#include "tests/cli/program.hpp"
#include "tests/support/gltf.hpp"

namespace fh::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

using PackCheck = Program;

TEST_F(PackCheck, counts_a_packs_kinds_with_those_of_the_base) {
    const nlohmann::json base = report({"pack", "check", data_folder() / "content/base"});
    EXPECT_GE(base["kinds"]["creature"], 150);
    EXPECT_LT(base["atlas"]["rows_used"], base["atlas"]["rows"]);
    std::filesystem::create_directory(folder / "pack");
    folder.write("pack/creatures.toml", "[moon_goat]\nlike = \"goat\"\n");
    EXPECT_EQ(report({"pack", "check", "pack"})["kinds"]["creature"],
              base["kinds"]["creature"].get<int>() + 1);
}

TEST_F(PackCheck, names_the_file_and_line_of_a_mistake_in_rules_or_art) {
    EXPECT_THAT(refusal({"pack", "check", "pack"}), HasSubstr("no content pack at 'pack'"));
    std::filesystem::create_directories(folder / "pack/art");
    for (const std::string file : {"pack/art/people.toml", "pack/buildings.toml"}) {
        folder.write(file, "\n[oops\n");
        EXPECT_THAT(refusal({"pack", "check", "pack"}),
                    AllOf(HasSubstr(file), HasSubstr("line 2")));
    }
}

class ModelSource : public Program {
protected:
    void SetUp() override {
        Gltf gltf;
        gltf.ring(8, 4, 1);
        folder.write("ring.GLB", gltf.glb());
        baked = report({"import", "model", "ring.GLB", "-o", "ring.fhmodel"});
    }

    nlohmann::json baked;
};

TEST_F(ModelSource, info_describes_a_model_as_importing_did) {
    EXPECT_EQ(report({"info", "ring.fhmodel"}), baked);
    EXPECT_EQ(report({"info", "ring.GLB"}), baked);
    folder.write("cut.fhmodel", contents("ring.fhmodel").substr(0, 40));
    EXPECT_THAT(refusal({"info", "cut.fhmodel"}), HasSubstr("cut.fhmodel"));
}

TEST_F(ModelSource, a_shot_shows_the_time_that_is_set_and_refuses_a_wrong_clip) {
    const auto shot = [](const std::string& output, const std::string& settings) {
        return std::vector<std::string>{"shot",   "ring.fhmodel", "-o",        output,
                                        "--size", "160x90",       "--quality", "low",
                                        "--hide", "ui",           "--set",     settings};
    };
    report(shot("a.png", "model.clip=Bend,model.time=0"));
    report(shot("b.png", "model.clip=0,model.time=0.9"));
    EXPECT_NE(contents("a.png"), contents("b.png"));
    EXPECT_THAT(refusal(shot("c.png", "model.clip=Bnd")), HasSubstr("did you mean 'Bend'"));
    EXPECT_FALSE(std::filesystem::exists(folder / "c.png"));
}

}  // namespace
}  // namespace fh::test
