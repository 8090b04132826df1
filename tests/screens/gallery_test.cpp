#include <glm/geometric.hpp>

#include "engine/scene/posing.hpp"
#include "game/screens/gallery/measuring.hpp"
#include "game/screens/gallery/menagerie.hpp"
#include "game/screens/gallery/specimen.hpp"
#include "tests/screens/player.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/gltf.hpp"
#include "tests/support/lands.hpp"

namespace fh::test {
namespace {

using namespace game;
using testing::HasSubstr;

class Gallery : public Player {
protected:
    /// Its focus is in the sea, as a pack's own land might have it.
    static Source shore() {
        return {.geography = coast_and_cliffs().geography,
                .opening = {.focus = Tile{390, 1000}.centre(), .yaw_deg = 70},
                .is_sight = true,
                .is_bestiary = true};
    }

    void view(const Gltf& gltf) {
        const Path file = folder.write("ring.glb", gltf.glb());
        Launch viewing{.packs = launch.packs, .source = shore(), .picture = launch.picture};
        viewing.specimen = std::make_shared<Specimen>(
            Specimen::make(file, FileStamp::of(file), open_model(file).value(), launch.packs)
                .value());
        application = GameApplication::open(std::move(viewing)).value();
        frame();
    }

    /// Its clips are "Bend" and then "Clip 1" and so on.
    static Gltf ring(int clips = 1) {
        Gltf gltf;
        gltf.ring(8, 4, 1);
        for (int i = 1; i < clips; ++i)
            gltf.clip(fmt::format("Clip {}", i), 2, "translation", "LINEAR", {0, 0.1F}, 3,
                      {0, 0, 0, 1, 0, 0});
        return gltf;
    }

    std::string text(std::string_view name) {
        return std::get<std::string>(application->value(name).value());
    }
    double number(std::string_view name) {
        return std::get<double>(application->value(name).value());
    }

    glm::vec2 middle_of_figure(const Figure& figure) {
        const Bounds bounds = bounds_of_figure(*scene.artwork, figure);
        const glm::dvec3 middle = place_on(figure, (*scene.artwork)[figure.model], scene.camera,
                                           (bounds.low + bounds.high) / 2.0F);
        return pixel_of(scene.camera, window, middle).value();
    }

    void expect_all_in_sight() {
        const ui::Rect picture{{}, {window.width, window.height}};
        for (const Figure& figure : scene.figures)
            EXPECT_TRUE(picture.contains(middle_of_figure(figure)));
    }
};

TEST_F(Gallery, a_model_is_framed_on_the_ground_whatever_its_units_and_origin) {
    Gltf gltf;
    gltf.mesh(gltf.accessor<float>(3, {9000, -700, 0, 9150, -700, 0, 9000, -620, 25}));
    gltf.add("nodes", R"({"mesh":0})");
    view(gltf);
    EXPECT_THAT(words_of("facts"), HasSubstr("150 × 80 × 25 m"));
    const Figure& figure = scene.figures.at(0);
    const Bounds bounds = bounds_of_figure(*scene.artwork, figure);
    EXPECT_NEAR(bounds.low.y, 0, 0.01);
    EXPECT_GT(figure.position.y, 1) << "it is out of the sea";
    EXPECT_NEAR(middle_of_figure(figure).x, (window.width - 300) / 2.0, 5);
    EXPECT_FALSE(sees("transport")) << "it has no clips";
    for (const Key key : {Key::Up, Key::Right, Key::Space, Key::G}) press(key);
    expect_all_to_fit();
}

TEST_F(Gallery, a_model_that_grows_from_nothing_is_measured_at_its_full_size) {
    Gltf gltf;
    gltf.mesh(gltf.accessor<float>(3, {0, 0, 0, 150, 0, 0, 0, 80, 25}));
    gltf.add("nodes", R"({"mesh":0,"scale":[0,0,0]})");
    gltf.clip("Grow", 0, "scale", "LINEAR", {0, 1}, 3, {0, 0, 0, 1, 1, 1});
    view(gltf);
    EXPECT_THAT(words_of("facts"), HasSubstr("150 × 80 × 25 m"));
    EXPECT_LT(scene.figures.at(0).scale, 0.1);
    expect_all_in_sight();
}

TEST_F(Gallery, a_clip_plays_pauses_steps_and_scrubs) {
    view(ring());
    frames(3);
    EXPECT_NEAR(scene.figures.at(0).pose.now.seconds, 0.2, 1e-3);
    press(Key::Space);
    frames(3);
    EXPECT_EQ(number("model.frame"), 7);
    click("frame_on");
    EXPECT_EQ(number("model.frame"), 8);
    drag(middle_of("scrubber"), {window.width, 0});
    EXPECT_EQ(number("model.frame"), 31);
    press(Key::Right);
    EXPECT_EQ(number("model.frame"), 1);
    click("scrubber");
    EXPECT_NEAR(scene.figures.at(0).pose.now.seconds, 0.5, 0.01);
}

TEST_F(Gallery, any_of_hundreds_of_clips_can_be_chosen_and_fades_in) {
    view(ring(300));
    EXPECT_FALSE(sees("clip/Clip 299"));
    send(WheelEvent{-1000, middle_of("clip/Bend")});
    frame();
    click("clip/Clip 299");
    EXPECT_EQ(text("model.clip"), "Clip 299");
    EXPECT_GT(scene.figures.at(0).pose.before_share, 0.5);
    frames(6);
    EXPECT_EQ(scene.figures.at(0).pose.before_share, 0);
    press(Key::Down);
    press(Key::Down);
    EXPECT_EQ(text("model.clip"), "Bend");
    EXPECT_TRUE(sees("clip/Bend"));
}

TEST_F(Gallery, a_changed_file_is_reloaded_and_a_broken_one_leaves_the_model_be) {
    launch.picture.model = {.clip = "Clip 1", .sockets = {"hand"}};
    view(ring(2));
    folder.write("ring.glb", "not yet a model");
    wait_until([&] { return ui::words_in(interface().root()).find('\'') != std::string::npos; });
    EXPECT_THAT(words_of("facts"), HasSubstr("2 clips"));
    folder.write("ring.glb", ring(3).glb());
    wait_until([&] { return sees("clip/Clip 2"); });
    EXPECT_EQ((*scene.artwork)[scene.figures.at(0).model].clips.size(), 3U);
    EXPECT_EQ(text("model.clip"), "Clip 1");
    EXPECT_EQ(number("model.sockets"), 1);
}

TEST_F(Gallery, dragging_circles_the_model_and_home_comes_back) {
    view(ring());
    const Camera opening = scene.camera;
    const glm::vec2 middle = middle_of_figure(scene.figures.at(0));
    drag({200, 300}, {500, 300});
    frames(30);
    EXPECT_GT(scene.camera.yaw_deg, opening.yaw_deg + 45);
    EXPECT_NEAR(middle_of_figure(scene.figures.at(0)).x, middle.x, 20);
    press(Key::Home);
    frames(30);
    EXPECT_LT(glm::distance(scene.camera.position, opening.position), 0.01);
}

TEST_F(Gallery, the_bestiary_has_every_kind_in_sight_in_both_views_and_a_narrow_window) {
    open(shore());
    EXPECT_GT(scene.figures.size(), std::stoul(words_of("creature_count")));
    EXPECT_GE(std::stoi(words_of("creature_count")), 150);
    for (const Size size : {Size{1280, 720}, {900, 900}}) {
        window = size;
        for (const Key view : {Key::F2, Key::F1}) {
            press(view);
            frames(30);
            expect_all_in_sight();
        }
    }
}

TEST_F(Gallery, pointing_outlines_a_creature_and_a_click_opens_its_card) {
    window = {960, 540};
    open(shore());
    point_at(middle_of_figure(scene.figures.at(0)));
    EXPECT_TRUE(scene.figures.at(0).outlined);
    EXPECT_EQ(std::ranges::count(scene.figures, true, &Figure::outlined), 1);
    click(middle_of_figure(scene.figures.at(0)));
    EXPECT_THAT(words_of("facts"), HasSubstr("Lives in"));
    const std::string first = text("model.kind");
    do {
        press(Key::N);
        expect_all_to_fit();
    } while (text("model.kind") != first);
    press(Key::Escape);
    EXPECT_FALSE(sees("model_card"));
    press(Key::Escape);
    wait_for("bestiary");
}

TEST_F(Gallery, a_person_is_found_in_the_index_and_given_a_face_and_a_trade) {
    open(shore());
    click("index");
    type("VILLAG");
    press(Key::Enter);
    EXPECT_EQ(text("model.kind"), "villager");
    frames(30);
    const auto villager = [&] {
        return *std::ranges::min_element(scene.figures, {}, [&](const Figure& figure) {
            const auto pixel =
                pixel_of(scene.camera, window, figure.position + glm::dvec3(0, 0.9, 0));
            return pixel ? glm::distance(*pixel, glm::vec2(490, 345)) : 1e9F;
        });
    };
    EXPECT_FALSE(villager().attached[2].piece);
    click("tab/Face");
    click("feeling/angry");
    click("tab/Trade");
    click("trade/pick");
    EXPECT_EQ(villager().cell, 6);
    EXPECT_TRUE(villager().attached[2].piece) << "a hat";
}

TEST_F(Gallery, frames_allocate_nothing) {
    open(shore());
    const auto browse = [&] {
        for (const Key key :
             {Key::N, Key::G, Key::Down, Key::Right, Key::Space, Key::N, Key::Escape})
            press(key);
        point_at({640, 500});
        frames(20);
    };
    browse();
    EXPECT_EQ(allocations_in(browse), 0U);
    view(ring());
    press(Key::G);
    frames(10);
    EXPECT_EQ(allocations_in([&] { frames(20); }), 0U);
}

TEST(Menagerie, none_hides_another_however_many_and_mixed_they_are) {
    for (const int count : {1, 40, 900}) {
        std::vector<Menagerie::Member> members;
        for (int i = 0; i < count; ++i) {
            const float size_m = 0.2F + static_cast<float>(i * i % 97 * (i % 5 + 1)) / 80;
            members.push_back({i % 5, size_m * glm::vec3(1, 0.3F + float(i % 4) / 4, 0.4F)});
        }
        const Menagerie laid = Menagerie::of(members);
        const Camera camera{.position = {0, laid.eye_height_m, 0},
                            .pitch_deg = Menagerie::pitch_deg};
        const Size picture{1600, 900};
        std::vector<ui::Rect> frames;
        for (int i = 0; i < count; ++i) {
            const glm::dvec3 foot{laid.spots[i].x, 0, -laid.spots[i].y};
            const glm::dvec3 half{members[i].size_m.x / 2, 0, 0};
            const glm::dvec3 top = foot + glm::dvec3(0, members[i].size_m.y, 0);
            const glm::vec2 from{pixel_of(camera, picture, foot - half)->x,
                                 pixel_of(camera, picture, top)->y};
            const ui::Rect frame{from, *pixel_of(camera, picture, foot + half)};
            ASSERT_TRUE(frame.from.x > 0 && frame.from.y > 0 && frame.to.x < 1600 &&
                        frame.to.y < 900);
            for (const ui::Rect& other : frames) ASSERT_TRUE(frame.clipped_to(other).empty()) << i;
            frames.push_back(frame);
        }
    }
}

}  // namespace
}  // namespace fh::test
