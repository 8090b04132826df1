#include "engine/render/shader_pass.hpp"

#include <glm/vec4.hpp>
#include <gmock/gmock.h>

#include "tests/render/stage.hpp"
#include "tests/support/scratch.hpp"
#include "tint.frag.hpp"

namespace fh::test {
namespace {

class OwnPass : public Stage {
protected:
    OwnPass() { scene.props = {{.mesh = wall, .position = spot}}; }

    void add_passes(ScenePasses& passes) override {
        passes.add({.name = "tint",
                    .fragment_shader = shaders::tint_frag,
                    .blend = blend,
                    .values = bytes_of_one(values),
                    .is_needed = [this] { return needed; }});
    }

    static constexpr glm::dvec3 high{spot.x, spot.y + 3, spot.z};
    static constexpr glm::dvec3 in_front{spot.x, spot.y, spot.z + 4};

    struct {
        glm::vec4 tint{1, 1, 0, 1};
        float above_m = spot.y + 2;
    } values;
    gpu::Blend blend = gpu::Blend::Replace;
    bool needed = true;
};

TEST_F(OwnPass, reads_the_scene_its_depth_and_each_frames_values) {
    for (const Quality quality : {Quality::Low, Quality::High}) {
        open(quality);
        values.tint = {1, 1, 0, 1};
        const Picture picture = photograph();
        EXPECT_EQ(colour_at(picture, high), rgb(0xffff00));
        EXPECT_LE(apart(colour_at(picture, in_front), {grass.b, grass.g, grass.r}), 12);
        values.tint = {0, 1, 1, 1};
        EXPECT_EQ(colour_at(photograph(), high), rgb(0x00ffff));
    }
}

TEST_F(OwnPass, draws_over_the_night_and_is_warm_before_it_is_needed) {
    blend = gpu::Blend::Over;
    scene.hour = 0;
    needed = false;
    const Picture night = photograph();
    EXPECT_NE(colour_at(night, high), rgb(0xffff00));

    const int pipelines = display->device().counts().pipelines;
    needed = true;
    const Picture tinted = photograph();
    EXPECT_EQ(colour_at(tinted, high), rgb(0xffff00));
    EXPECT_EQ(colour_at(tinted, in_front), colour_at(night, in_front));
    EXPECT_EQ(display->device().counts().pipelines, pipelines);
    EXPECT_THAT(display->renderer().passes(),
                testing::Contains(testing::Field(&gpu::Pass::name, "tint")));
}

}  // namespace
}  // namespace fh::test
