#include <gmock/gmock.h>

#include "tests/cli/program.hpp"
#include "tests/support/gltf.hpp"

namespace fh::test {
namespace {

using testing::HasSubstr;

class ModelCommands : public Program {
protected:
    void SetUp() override {
        Gltf gltf;
        gltf.ring(4, 4, 2);
        folder.write("ring.glb", gltf.glb());
        baked = report({"import", "model", "ring.glb", "-o", "ring.fhmodel"});
    }

    nlohmann::json baked;
};

TEST_F(ModelCommands, pose_has_the_surface_alone_at_the_time_that_is_asked) {
    EXPECT_EQ(baked["clips"], nlohmann::json::parse(R"([{"name": "Bend", "seconds": 2.0}])"));
    for (const char* clip : {"0", "bend"}) {
        const auto pose = report(
            {"export", "pose", "ring.fhmodel", "--clip", clip, "--time", "1", "-o", "a.obj"});
        EXPECT_EQ(pose["vertices"], baked["vertices"]);
        EXPECT_EQ(pose["triangles"], 32);
        EXPECT_THAT(contents("a.obj"), testing::ContainsRegex("v 1.2(5|49)[0-9]* 0.(5|49)"));
    }
    EXPECT_THAT(refusal({"export", "pose", "ring.fhmodel", "--clip", "1", "-o", "a.obj"}),
                HasSubstr("--clip"));
    EXPECT_THAT(refusal({"export", "pose", "ring.glb", "-o", "a.obj"}), HasSubstr("import model"));
}

TEST_F(ModelCommands, output_never_destroys_another_kind_of_file_or_an_earlier_bake) {
    folder.write("game.fh", read_file(Path(FARHEARTH_TESTS) / "sim/fixtures/format-1.fh")
                                .map([](const Bytes& bytes) {
                                    return std::string(bytes.begin(), bytes.end());
                                })
                                .value());
    for (const char* name : {"ring.glb", "game.fh"}) {
        const std::string before = contents(name);
        EXPECT_THAT(refusal({"import", "model", "ring.glb", "-o", name}), HasSubstr(name));
        EXPECT_THAT(refusal({"export", "pose", "ring.fhmodel", "-o", name}), HasSubstr(name));
        EXPECT_EQ(contents(name), before);
    }
    const std::string earlier = contents("ring.fhmodel");
    folder.write("half.glb", contents("ring.glb").substr(0, 500));
    EXPECT_THAT(refusal({"import", "model", "half.glb", "-o", "ring.fhmodel"}),
                HasSubstr("cut short"));
    EXPECT_THAT(refusal({"export", "pose", "ring.fhmodel", "-o", "ring.fhmodel"}),
                HasSubstr("itself"));
    EXPECT_EQ(contents("ring.fhmodel"), earlier);
    EXPECT_EQ(report({"import", "model", "ring.glb", "-o", "ring.fhmodel", "--fps", "5"})["clips"],
              baked["clips"]);
    EXPECT_NE(contents("ring.fhmodel"), earlier);
}

}  // namespace
}  // namespace fh::test
