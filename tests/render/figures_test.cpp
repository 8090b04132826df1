#include "engine/art/rig.hpp"
#include "engine/art/workshop.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/scratch.hpp"

namespace fh::test {
namespace {

constexpr Colour red = rgb(0xe02020);
constexpr Colour blue = rgb(0x2020e0);
constexpr Colour lining = rgb(0x33261f);

/// A post 2 m tall, in its first dye, that slides 4 m east in clip 0 and 4 m west in clip 1.
class Figures : public Stage {
protected:
    void SetUp() override {
        auto artwork = std::make_shared<Artwork>(*scene.artwork);
        const Finish dyed{.region = artwork->atlas.white(), .tint = 255, .unlit = 255};
        const Finish outline{.region = dyed.region, .colour = lining};
        Workshop workshop(*artwork);
        post = workshop.order_figure([=] {
            Rig rig(outline);
            rig.add(beam({}, {0, 2, 0}, {0.6F, 0.6F}, 12, dyed, &dyed),
                    {.dye = 1, .outline_m = 0.02F});
            rig.add_socket("top", 0, {.at = {0, 2.2F, 0}});
            const BakedClip slide{.seconds = 1, .frames_per_second = 1, .card_frames = 2};
            return rig.bake(std::array{slide, slide}, 0.05F,
                            [](int clip, float phase, std::span<Bone> bones) {
                                bones[0] = bone_of({.at = {(clip == 0 ? 4 : -4) * phase, 0, 0}});
                            });
        });
        cap = workshop.order_figure([=] {
            Rig rig(outline);
            rig.add(box({1, 1, 1}, dyed, &dyed), {.dye = 2});
            return rig.bake(0.05F);
        });
        ASSERT_TRUE(succeeded(workshop.finish()));
        scene.artwork = artwork;
        scene.camera.position = spot + glm::dvec3(0, 3, 12);
        scene.figures = {{.model = post, .position = spot, .dyes = {red, blue}}};
    }

    [[nodiscard]] bool shows(Colour colour, glm::dvec3 offset) {
        return apart(colour_at(photograph(), spot + offset), colour) < 40;
    }

    [[nodiscard]] gpu::FrameFigures count_with(int figures) {
        const Figure first = scene.figures.front();
        scene.figures.assign(figures, first);
        for (int i = 0; i < figures; ++i) scene.figures[i].position.z -= 0.02 * i;
        (void)photograph();
        return display->device().figures();
    }

    FigureId post{};
    FigureId cap{};
};

TEST_F(Figures, the_shader_blends_frames_and_clips) {
    for (const Quality quality : {Quality::Low, Quality::High}) {
        open(quality);
        scene.figures[0].pose = {};
        EXPECT_TRUE(shows(red, {0, 1, 0}));
        scene.figures[0].pose = {{0, 0.5}};
        EXPECT_TRUE(shows(red, {2, 1, 0}));
        EXPECT_FALSE(shows(red, {0, 1, 0}));
        scene.figures[0].pose = {{0, 0.5}, {1, 1}, 0.75F};
        EXPECT_TRUE(shows(red, {-2.5, 1, 0}));
    }
}

TEST_F(Figures, an_outline_shows_round_it_and_does_not_cover_it) {
    const Picture picture = photograph();
    const int line = count_near(picture, lining, 12);
    EXPECT_GT(line, 30);
    EXPECT_GT(count_near(picture, red, 12), 4 * line);
}

TEST_F(Figures, what_is_attached_follows_its_socket_as_a_mesh_and_as_a_card) {
    Figure& figure = scene.figures[0];
    figure.pose = {{0, 0.5}};
    figure.attached[0] = {.socket = 0, .piece = cap};
    EXPECT_TRUE(shows(blue, {2, 2.7, 0}));
    figure.attached[0] = {.socket = 0, .picture = leaf_card};
    EXPECT_TRUE(shows(leaves, {2, 3.2, 0}));

    figure.attached[0] = {.socket = 0, .piece = cap};
    scene.camera = {.position = spot + glm::dvec3(0, 100, 0),
                    .pitch_deg = -90,
                    .projection = Projection::Overhead,
                    .span_m = 12};
    EXPECT_TRUE(shows(red, {2, 0, -0.9}));
    EXPECT_TRUE(shows(blue, {2, 0, -2.5}));
}

TEST_F(Figures, small_ones_are_cards_on_low_quality) {
    scene.camera.pitch_deg = 0;
    const auto triangles = [&](double distance_m) {
        scene.camera.position.z = spot.z + distance_m;
        const std::int64_t with = count_with(1).triangles;
        const auto figures = std::exchange(scene.figures, {});
        (void)photograph();
        scene.figures = figures;
        return with - display->device().figures().triangles;
    };
    EXPECT_GT(triangles(10), 40);
    EXPECT_EQ(triangles(60), 2);
}

TEST_F(Figures, draw_calls_do_not_grow_with_the_head_count) {
    scene.figures[0].attached[0] = {.socket = 0, .piece = cap};
    open(Quality::Medium);
    const gpu::FrameFigures few = count_with(3);
    const gpu::FrameFigures many = count_with(300);
    EXPECT_GT(many.triangles, few.triangles + 297 * 50);
    EXPECT_EQ(many.draw_calls, few.draw_calls);
}

TEST_F(Figures, meshes_keep_to_their_budget_and_the_rest_are_cards) {
    const std::int64_t one = count_with(1).triangles;
    const std::int64_t added = count_with(300).triangles - one;
    EXPECT_GT(added, 2000);
    EXPECT_LE(added, RenderSettings::of(Quality::Low).figure_triangles);
}

TEST_F(Figures, the_one_in_the_middle_keeps_its_detail_among_larger_ones) {
    auto artwork = std::make_shared<Artwork>(*scene.artwork);
    const Finish dyed{.region = artwork->atlas.white(), .tint = 255, .unlit = 255};
    Rig rig({});
    rig.add(beam({}, {0, 2, 0}, {0.6F, 0.6F}, 1000, dyed), {.dye = 2, .only = Detail::Detailed});
    rig.add(beam({}, {0, 2, 0}, {0.6F, 0.6F}, 8, dyed), {.dye = 1, .only = Detail::Simple});
    const Figure beside{.model = post, .position = spot + glm::dvec3(4, 0, 4), .dyes = {red, blue}};
    scene.figures[0].model = artwork->add(rig.bake(0.1F));
    scene.figures.resize(200, beside);
    scene.artwork = artwork;
    EXPECT_TRUE(shows(blue, {0, 1, 0}));
}

TEST_F(Figures, one_that_is_nothing_at_rest_shows_once_it_has_grown) {
    auto artwork = std::make_shared<Artwork>(*scene.artwork);
    const Finish dyed{.region = artwork->atlas.white(), .tint = 255, .unlit = 255};
    Rig rig({});
    rig.add(box({2, 2, 2}, dyed, &dyed), {.dye = 1});
    scene.figures[0].model =
        artwork->add(rig.bake(std::array{BakedClip{.seconds = 1}}, 0,
                              [](int /*clip*/, float phase, std::span<Bone> bones) {
                                  bones[0] = bone_of({.scale = glm::vec3(phase)});
                              }));
    scene.figures[0].pose = {{0, 0.9}};
    scene.artwork = artwork;
    EXPECT_TRUE(shows(red, {0, 1, 0}));
}

TEST_F(Figures, a_shadow_moves_with_the_pose) {
    open(Quality::Medium);
    scene.hour = 8;
    scene.weather.cloud = 0;
    const auto figures = std::exchange(scene.figures, {});
    const Picture bare = photograph();
    scene.figures = figures;
    // The mean column of the grass that is darker than it was.
    const auto shadow_column = [&] {
        const Picture with = photograph();
        int count = 0;
        int sum = 0;
        for (int i = 0; i < std::ssize(with.pixels); ++i) {
            const Colour pixel = with.pixels[i];
            if (pixel.g < pixel.r + 20 || bare.pixels[i].g - pixel.g < 15) continue;
            ++count;
            sum += i % with.width;
        }
        EXPECT_GT(count, 40);
        return sum / std::max(count, 1);
    };
    const int at_rest = shadow_column();
    scene.figures[0].pose = {{0, 1}};
    EXPECT_GT(shadow_column(), at_rest + 40);
}

}  // namespace
}  // namespace fh::test
