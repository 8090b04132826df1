#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "engine/camera/viewport.hpp"
#include "engine/scene/picking.hpp"
#include "game/sim/source.hpp"
#include "game/views/zone_marks.hpp"
#include "tests/support/lands.hpp"

namespace fh::game {
namespace {

constexpr Size window{1280, 720};
constexpr glm::vec2 middle{640, 360};

class Cameras : public testing::Test {
protected:
    void run(float seconds) {
        for (float gone = 0; gone < seconds; gone += 0.02F) {
            viewport.advance(window, 360, 0.02F);
            const glm::dvec3 eye = viewport.camera().position;
            LandReader reader(*land);
            least_clearance_m =
                std::min(least_clearance_m, eye.y - surface_height(reader, eye.x, eye.z));
        }
    }
    /// Holds the key, and lets the camera come to rest.
    void hold(Key key, float seconds) {
        viewport.handle(KeyEvent{.key = key});
        run(seconds);
        viewport.handle(KeyEvent{.key = key, .down = false});
        run(2);
    }
    [[nodiscard]] float pixels_from(glm::vec2 pixel, glm::dvec3 place) const {
        return glm::distance(pixel, pixel_of(viewport.camera(), window, place).value());
    }
    [[nodiscard]] const Focus& focus() { return viewport.rig().focus(); }

    void SetUp() override { run(0.1F); }

    std::shared_ptr<const Land> land = std::make_shared<const Land>(test::coast_and_cliffs());
    Viewport viewport{
        land, {.focus = Tile{1000, 1000}.centre(), .yaw_deg = 90}, View::Land, usual_fov_deg};
    double least_clearance_m = 1e9;
};

TEST_F(Cameras, the_opening_has_its_focus_low_in_the_picture_with_sky_above) {
    EXPECT_EQ(tile_at(focus().place), (Tile{1000, 1000}));
    EXPECT_NEAR(pixel_of(viewport.camera(), window, focus().place)->x, middle.x, 1);
    EXPECT_GT(ray_through(viewport.camera(), window, {640, 40}).direction.y, 0);
    EXPECT_GT(pixel_of(viewport.camera(), window, focus().place)->y, 450);
}

TEST_F(Cameras, keys_move_the_way_the_camera_faces) {
    const Focus before = focus();
    hold(Key::W, 1);
    EXPECT_GT(focus().place.x, before.place.x + 20);
    EXPECT_NEAR(focus().place.z, before.place.z, 0.01);
    hold(Key::Right, 1);
    EXPECT_GT(focus().place.z, before.place.z + 20);
    hold(Key::E, 0.5F);
    EXPECT_GT(viewport.camera().yaw_deg, 120);
}

TEST_F(Cameras, losing_the_window_s_focus_lets_go_of_held_keys) {
    const Focus before = focus();
    viewport.handle(KeyEvent{.key = Key::W});
    viewport.handle(FocusLostEvent{});
    viewport.handle(KeyEvent{.key = Key::S, .control = true});
    run(1);
    EXPECT_EQ(focus().place.x, before.place.x);
}

TEST_F(Cameras, the_wheel_zooms_to_the_pointer_in_both_views) {
    for (const View view : {View::Land, View::Flat}) {
        viewport.rig().set_view(view);
        run(0.1F);
        const glm::vec2 pixel{900, 520};
        const glm::dvec3 place = viewport.surface_under(pixel).value();
        const double before_m = focus().distance_m;
        viewport.handle(WheelEvent{view == View::Land ? 3.0F : -3.0F, pixel});
        run(2);
        EXPECT_GT(std::abs(std::log(focus().distance_m / before_m)), 0.5);
        EXPECT_LT(pixels_from(pixel, place), 15);
    }
}

TEST_F(Cameras, the_middle_button_drags_the_ground_with_it) {
    const glm::dvec3 place = viewport.surface_under({500, 450}).value();
    viewport.handle(ButtonEvent{Button::Middle, true, {500, 450}});
    viewport.handle(PointerEvent{{800, 600}});
    viewport.handle(ButtonEvent{Button::Middle, false, {800, 600}});
    run(1);
    EXPECT_LT(pixels_from({800, 600}, place), 15);
}

TEST_F(Cameras, the_eye_clears_cliffs_and_sea_and_stays_by_the_world) {
    hold(Key::PageDown, 2);
    hold(Key::E, 1.9F);
    hold(Key::S, 45);
    EXPECT_LE(focus().place.x, land->bounds().end.x);
    EXPECT_GT(focus().place.x, 1900);
    hold(Key::W, 80);
    EXPECT_LT(focus().place.x, 100);
    hold(Key::Equals, 10);
    EXPECT_NEAR(focus().distance_m, CameraRig::nearest_m, 0.01);
    hold(Key::Minus, 10);
    EXPECT_NEAR(focus().distance_m, CameraRig::farthest_m, 1);
    EXPECT_GT(least_clearance_m, 1);
}

TEST_F(Cameras, switching_views_keeps_the_place) {
    const Camera before = viewport.camera();
    hold(Key::F2, 0);
    EXPECT_EQ(viewport.camera().projection, Projection::Overhead);
    EXPECT_EQ(viewport.camera().yaw_deg, 90);
    EXPECT_LT(pixels_from(middle, focus().place), 2);
    hold(Key::F1, 0);
    EXPECT_LT(glm::distance(viewport.camera().position, before.position), 0.01);

    hold(Key::F2, 0);
    hold(Key::Q, 0.3F);
    hold(Key::Q, 0.3F);
    EXPECT_EQ(viewport.camera().yaw_deg, -90);
    hold(Key::F1, 0);
    EXPECT_EQ(viewport.camera().yaw_deg, -90);
    viewport.rig().face_north();
    run(2);
    EXPECT_NEAR(viewport.camera().yaw_deg, 0, 0.01);
}

TEST_F(Cameras, an_exact_camera_holds_until_it_is_moved_by_hand) {
    viewport.rig().hold({.x = 100, .above_m = 30, .z = -50, .yaw_deg = 200, .pitch_deg = 12});
    run(1);
    EXPECT_EQ(viewport.camera().position, glm::dvec3(100, 30, -50));
    EXPECT_EQ(viewport.camera().pitch_deg, 12);

    viewport.rig().hold({.x = 900, .above_m = 30, .z = 900, .yaw_deg = 200, .pitch_deg = -30});
    run(0.1F);
    const Camera held = viewport.camera();
    hold(Key::D, 0.01F);
    EXPECT_GT(glm::distance(viewport.camera().position, held.position), 0.5);
    EXPECT_LT(glm::distance(viewport.camera().position, held.position), 4);
}

TEST_F(Cameras, a_cover_lies_on_exactly_its_tiles_in_few_triangles) {
    TileSet tiles;
    TileRect{{940, 940}, {1060, 1060}}.for_each([&](Tile tile) {
        const std::int64_t squared = distance_squared(tile, {1000, 1000});
        if (squared < 55 * 55 && squared > 9 * 9) tiles.insert(tile);
    });
    TileCover cover;
    cover.rebuild(tiles, *land);
    Scene scene{.land = land, .camera = viewport.camera()};
    GroundMarks marks(scene);
    cover.draw(marks, ZoneKind::Felling, 1);
    EXPECT_LT(scene.overlay.size() / 3, 4000U);

    LandReader reader(*land);
    double filled_m2 = 0;
    double bordered_m2 = 0;
    double wall_m2 = 0;
    for (std::size_t i = 0; i < scene.overlay.size(); i += 3) {
        const glm::dvec3 a = scene.overlay[i].position;
        const glm::dvec3 b = scene.overlay[i + 1].position;
        const glm::dvec3 c = scene.overlay[i + 2].position;
        if (const glm::dvec3 normal = glm::cross(b - a, c - a); std::abs(normal.y) < 1e-9) {
            wall_m2 += glm::length(normal) / 2;
            continue;
        }
        const glm::dvec3 inside = (a + b + c) / 3.0;
        EXPECT_TRUE(tiles.contains(tile_at(inside)));
        EXPECT_NEAR(inside.y - surface_height(reader, inside.x, inside.z), 0.25, 0.25);
        (scene.overlay[i].colour == scene.overlay.front().colour ? filled_m2 : bordered_m2) +=
            std::abs(glm::cross(b - a, c - a).y) / 2;
    }
    EXPECT_NEAR(filled_m2, tiles.size(), 1e-6);
    EXPECT_GT(bordered_m2, 40);
    EXPECT_GT(wall_m2, 40);
}

}  // namespace
}  // namespace fh::game
