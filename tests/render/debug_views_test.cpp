#include <gmock/gmock.h>

#include "engine/render/debug/legends.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/scratch.hpp"

namespace fh::test {
namespace {

class DebugViews : public Stage {
protected:
    DebugViews() {
        scene.props = {{.mesh = wall, .position = spot}};
        scene.hidden.add(Layer::Ui);
    }

    [[nodiscard]] Picture photograph_of(DebugView view, Quality quality = Quality::Low) {
        open(quality, view);
        return photograph();
    }
    void look_down_on(glm::dvec3 place) {
        scene.camera = {.position = place + glm::dvec3(0, 50, 0),
                        .projection = Projection::Overhead,
                        .span_m = 20};
    }
    [[nodiscard]] static Colour swatch(DebugView view, int index) {
        return legend_of(view, false).swatches[index].colour;
    }

    static constexpr glm::dvec3 on_wall{spot.x + 1, spot.y + 3, spot.z};
    static constexpr glm::dvec3 in_front{spot.x + 0.5, spot.y, spot.z + 4.5};
};

TEST_F(DebugViews, coverage_has_two_exact_colours_and_no_interface) {
    const Atlas atlas(canvas_atlas_size, 1);
    const glm::vec2 texel(atlas.white().x + 1, atlas.white().y + 1);
    scene.canvas = {&atlas, {{{0, 0}, {40, 40}, texel, texel, brick}}};
    scene.hour = 0;
    for (const Quality quality : {Quality::Low, Quality::High}) {
        const Picture picture = photograph_of(DebugView::Coverage, quality);
        EXPECT_EQ(count_near(picture, rgb(0xffffff), 0) + count_near(picture, rgb(0xff00ff), 0),
                  size.width * size.height);
        EXPECT_EQ(colour_at(picture, in_front), rgb(0xffffff));
        EXPECT_EQ(colour_at(picture, on_wall), rgb(0xff00ff));
        EXPECT_EQ(picture.at(0, 0), rgb(0xff00ff));
    }
}

TEST_F(DebugViews, coverage_shows_land_that_is_not_drawn) {
    scene.land = std::make_shared<Land>(
        Geography::make(Field::level(129, 129, 1024 * metre, 7), scene.land->rules()), Edits{});
    scene.camera = {{1000, 3000, 1000}, 135, -20};
    const int with_horizon = count_near(photograph_of(DebugView::Coverage), rgb(0xffffff), 0);
    scene.hidden.add(Layer::Horizon);
    EXPECT_LT(count_near(photograph(), rgb(0xffffff), 0), with_horizon - 10 * size.width);
}

TEST_F(DebugViews, levels_rise_with_distance_and_stand_ins_are_hatched) {
    look_down_on(spot);
    EXPECT_LE(
        apart(colour_at(photograph_of(DebugView::Levels), in_front), swatch(DebugView::Levels, 1)),
        4);
    scene.camera.span_m = 200;
    const Picture settled = photograph();
    EXPECT_GT(count_near(settled, swatch(DebugView::Levels, 4), 4), size.width * size.height / 2);

    look_down_on(spot + glm::dvec3(300, 0, 300));
    Picture sudden;
    ASSERT_TRUE(succeeded(display->show(*this, 0, {.capture = &sudden})));
    EXPECT_GT(display->renderer().terrain_counts().standing_in, 0);
    int changes = 0;
    for (int x = 1; x < size.width; ++x)
        changes += apart(sudden.at(x, 77), sudden.at(x - 1, 77)) > 30;
    EXPECT_GT(changes, size.width / 8);
}

TEST_F(DebugViews, depth_has_its_legends_colour_at_ten_and_a_hundred_metres) {
    constexpr int shading = 50;  // Neighbouring swatches are twice as far apart.
    scene.camera = {.position = on_wall + glm::dvec3(0, 0, 10)};
    EXPECT_LE(
        apart(colour_at(photograph_of(DebugView::Depth), on_wall), swatch(DebugView::Depth, 1)),
        shading);
    scene.camera.position.z += 90;
    EXPECT_LE(apart(colour_at(photograph(), on_wall), swatch(DebugView::Depth, 2)), shading);
}

TEST_F(DebugViews, normals_are_those_of_the_ground_and_of_meshes) {
    for (const Quality quality : {Quality::Low, Quality::Medium}) {
        const Picture picture = photograph_of(DebugView::Normals, quality);
        EXPECT_LE(apart(colour_at(picture, in_front), swatch(DebugView::Normals, 0)), 4);
        EXPECT_LE(apart(colour_at(picture, on_wall), swatch(DebugView::Normals, 3)), 2);
    }
}

TEST_F(DebugViews, the_grid_stays_on_the_worlds_tiles_as_the_camera_moves) {
    scene.props.clear();
    open(Quality::Low, DebugView::Grid);
    for (const double shift_m : {0.05, 2.55}) {
        look_down_on(spot + glm::dvec3(shift_m, 0, 0));
        const Picture picture = photograph();
        EXPECT_LE(apart(colour_at(picture, {1001.5, 10, 1001.5}), grass), 12);
        EXPECT_GT(colour_at(picture, {1001, 10, 1001.5}).b, grass.b + 40);
        EXPECT_LE(apart(colour_at(picture, {992, 10, 1001.5}), swatch(DebugView::Grid, 1)), 60);
    }
}

TEST_F(DebugViews, wireframe_has_the_edges_of_meshes) {
    const auto reddish = [](const Picture& picture) {
        return std::ranges::count_if(picture.pixels, [](Colour c) { return c.r > c.g + 25; });
    };
    EXPECT_GT(reddish(photograph_of(DebugView::Wireframe)), 100);
    scene.props.clear();
    EXPECT_EQ(reddish(photograph()), 0);
}

TEST_F(DebugViews, light_is_without_paint_and_shows_fires_at_night) {
    scene.hidden.add(Layer::Shadows);
    EXPECT_LE(
        apart(colour_at(photograph_of(DebugView::Light), in_front), swatch(DebugView::Light, 0)),
        8);
    scene.hour = 0;
    const Colour dark = colour_at(photograph(), in_front);
    scene.lights = {{in_front + glm::dvec3(0, 1, 0)}};
    EXPECT_GT(colour_at(photograph(), in_front).r, dark.r + 80);
}

TEST_F(DebugViews, occlusion_shows_what_is_drawn_behind_something_else) {
    const Colour alone = colour_at(photograph_of(DebugView::Occlusion, Quality::High), on_wall);
    scene.props.push_back({.mesh = wall, .position = spot - glm::dvec3(0, 0, 1)});
    EXPECT_LT(colour_at(photograph(), on_wall).b, alone.b - 10);
}

}  // namespace
}  // namespace fh::test
