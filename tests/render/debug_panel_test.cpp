#include <filesystem>

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include "engine/debug/panel.hpp"
#include "engine/debug/surveying.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/scratch.hpp"

namespace fh::test {
namespace {

using testing::IsEmpty;

class DebugPanel : public Stage {
protected:
    static constexpr Size window{640, 360};

    void SetUp() override { start(true); }
    void start(bool validate) {
        display =
            Display::open({.size = window, .validate = validate, .quality = Quality::Low}).value();
        show();
    }
    void handle(const InputEvent& event) override { received.push_back(event); }
    bool is_typing() override { return typing; }

    void show(int frames = 1) {
        for (; frames > 0; --frames) ASSERT_TRUE(succeeded(display->show(*this, 0.02F)));
    }
    void give(const InputEvent& event) { display->deliver(*this, event); }
    void toggle() {
        give(KeyEvent{Key::Grave});
        give(TextEvent{{'`'}});
        show(3);
    }
    /// All between two frames, as on a slow machine.
    void click(glm::vec2 pixel) {
        give(ButtonEvent{Button::Left, true, pixel});
        give(ButtonEvent{Button::Left, false, pixel});
        show(4);
    }
    void click(std::string_view name) { click(control(name).area.centre()); }

    [[nodiscard]] debug::Control control(std::string_view name) const {
        for (const debug::Control& shown : display->debug_panel().controls()) {
            if (shown.name.view().substr(debug::name_prefix.size()) == name) return shown;
        }
        ADD_FAILURE() << name << " is not shown";
        return {};
    }
    [[nodiscard]] std::string words(std::string_view name) const {
        return std::string(control(name).words);
    }
    [[nodiscard]] glm::vec2 pixel(glm::dvec3 place) const {
        return pixel_of(scene.camera, window, place).value();
    }
    [[nodiscard]] std::ptrdiff_t presses() const {
        return std::ranges::count_if(received, [](const InputEvent& event) {
            const auto* button = std::get_if<ButtonEvent>(&event);
            return button && button->down;
        });
    }

    std::vector<InputEvent> received;
    bool typing = false;
};

TEST_F(DebugPanel, keeps_its_own_key_clicks_and_wheel_but_never_a_release) {
    toggle();
    const glm::vec2 inside = control("grid").area.centre();
    give(WheelEvent{1, inside});
    EXPECT_THAT(received, IsEmpty());
    click("grid");
    EXPECT_EQ(words("grid"), "yes");
    EXPECT_EQ(presses(), 0);
    EXPECT_EQ(received.size(), 1U);

    give(KeyEvent{.key = Key::Grave, .down = false});
    give(KeyEvent{Key::W});
    EXPECT_EQ(received.size(), 3U);
    click({20, 20});
    toggle();
    click(inside);
    EXPECT_EQ(presses(), 2);
}

TEST_F(DebugPanel, its_key_is_a_letter_while_the_player_types) {
    typing = true;
    toggle();
    EXPECT_EQ(received.size(), 2U);
    EXPECT_TRUE(display->debug_panel().controls().empty());
}

TEST_F(DebugPanel, leaves_no_trace_once_closed) {
    // The validation layers allocate on the caller's thread.
    start(false);
    const Picture before = photograph();
    toggle();
    EXPECT_NE(photograph().pixels, before.pixels);
    toggle();
    EXPECT_EQ(photograph().pixels, before.pixels);
    EXPECT_EQ(allocations_in([&] { show(3); }), 0U);
    display.reset();
    EXPECT_FALSE(std::filesystem::exists("imgui.ini"));
}

TEST_F(DebugPanel, every_page_fits_the_smallest_window_and_passes_keep_their_order) {
    const auto names = [&] {
        std::vector<std::string> found;
        for (const gpu::Pass& pass : display->renderer().passes()) found.push_back(pass.name);
        return found;
    };
    const std::vector<std::string> before = names();
    toggle();
    click("view/depth");
    for (const char* page : {"measure", "frame", "look"}) {
        click(page);
        for (const debug::Control& shown : display->debug_panel().controls())
            EXPECT_TRUE(shown.in_sight && shown.area.to.y < window.height) << shown.name.view();
    }
    EXPECT_EQ(names(), before);
}

TEST_F(DebugPanel, switches_turn_a_layer_either_way_and_bare_terrain_has_no_things) {
    scene.camera = {.position = {400, 90, 1000}, .projection = Projection::Overhead, .span_m = 160};
    scene.cards = {{.sprite = leaf_card, .position = {380, 0, 1000}, .scale = 20}};
    scene.hidden.add(Layer::Ocean);
    const auto sea_is_blue = [&] {
        const glm::ivec2 at = pixel({320, 0, 1000});
        const Colour sea = photograph().at(at.x, at.y);
        return sea.b > sea.r + 60;
    };
    toggle();
    EXPECT_EQ(words("ocean"), "no");
    EXPECT_FALSE(sea_is_blue());
    click("ocean");
    EXPECT_TRUE(sea_is_blue());
    EXPECT_GT(count_near(photograph(), leaves, 50), 50);
    click("bare");
    EXPECT_FALSE(sea_is_blue());
    EXPECT_EQ(count_near(photograph(), leaves, 50), 0);
}

TEST_F(DebugPanel, the_ruler_measures_distance_and_rise_and_escape_puts_it_down) {
    // The beach rises by 1 in 16.
    scene.camera = {.position = {500, 60, 1100}, .pitch_deg = -30};
    toggle();
    click("measure");
    click("ruler");
    click(pixel({448, 3, 1000}));
    click(pixel({496, 6, 1000}));
    EXPECT_NEAR(std::stod(words("ruler/distance")), 48.1, 0.5);
    EXPECT_NEAR(std::stod(words("ruler/rise")), 3, 0.5);
    click("ruler");
    give(KeyEvent{Key::Escape});
    EXPECT_EQ(presses(), 0);
    click({20, 300});
    EXPECT_EQ(presses(), 1);
}

TEST_F(DebugPanel, dragging_a_box_fits_the_draw_distance_to_it) {
    const glm::dvec3 far = spot + glm::dvec3(-30, 0, -100);
    scene.props = {{.mesh = wall, .position = far - glm::dvec3(0, 0, 150), .scale = 4}};
    scene.hidden.add(Layer::Sky);
    const auto sees_wall = [&] {
        const glm::ivec2 at = pixel(scene.props[0].position + glm::dvec3(0, 12, 0));
        return photograph().at(at.x, at.y).r > 80;
    };
    toggle();
    EXPECT_TRUE(sees_wall());
    const int nodes = display->renderer().terrain_counts().nodes;
    click("fit");
    give(ButtonEvent{Button::Left, true, pixel(spot)});
    give(ButtonEvent{Button::Left, false, pixel(far)});
    show(3);
    EXPECT_NEAR(std::stod(words("distance")), glm::distance(far, scene.camera.position), 3);
    EXPECT_FALSE(sees_wall());
    EXPECT_LT(display->renderer().terrain_counts().nodes, nodes);
    EXPECT_EQ(display->renderer().terrain_counts().missing, 0);
}

using Surveying = Stage;

TEST_F(Surveying, the_round_trip_is_true_until_the_renderer_disagrees_with_picking) {
    const glm::vec2 corner{30, 190};
    EXPECT_LT(debug::Surveyor(scene, {size, size}).round_trip_error(corner).value(), 0.2F);
    EXPECT_GT(debug::Surveyor(scene, {size, {300, 200}}).round_trip_error(corner).value(), 5);
    EXPECT_FALSE(debug::Surveyor(scene, {size, size}).round_trip_error({30, 0}));
}

TEST_F(Surveying, the_cameras_height_is_what_the_camera_option_takes) {
    const debug::Surveyor surveyor(scene, {size, size});
    scene.camera.yaw_deg = -90;
    EXPECT_NEAR(surveyor.exact_camera().above_m, 8, 0.5);
    EXPECT_EQ(surveyor.exact_camera().yaw_deg, 270);
    scene.camera = {.projection = Projection::Overhead, .fov_deg = 90, .span_m = 60};
    EXPECT_NEAR(surveyor.exact_camera().above_m, 30, 0.01);
}

}  // namespace
}  // namespace fh::test
