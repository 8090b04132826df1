#include "tests/screens/player.hpp"

#include <thread>

#include "engine/core/timing.hpp"
#include "engine/scene/picking.hpp"
#include "engine/ui/pictures.hpp"
#include "game/sim/queries.hpp"
#include "tests/support/lands.hpp"

namespace fh::test {

using namespace game;

void Player::frame() {
    scene.clear_lists();
    requests = application->frame(
        {.size = window, .scene_height = window.height / 2, .elapsed_s = 0.05F}, scene);
}

Source Player::camp() {
    const Land land = coast_and_cliffs();
    const Rules rules = load_rules(Packs::base()).value();
    const Site site = site_near(land, rules, {580, 1000}, 60).value();
    return {land.geography,
            Game::found(land.geography, rules, {.site = site, .name = "Testholm"}).value(),
            opening_at(site)};
}

void Player::open(std::optional<Source> source) {
    application.reset();
    const bool to_menu = !source;
    application = GameApplication::open({launch.packs, std::move(source), launch.backdrop,
                                         launch.run, launch.has_player, launch.picture})
                      .value();
    frame();
    if (to_menu) wait_for("new_game");
}

void Player::wait_until(FunctionRef<bool()> done) {
    const Stopwatch watch;
    while (!done()) {
        if (watch.seconds() > 60) throw std::runtime_error("waited in vain");
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        frame();
    }
}

void Player::step(int ticks) {
    application->game()->step(ticks);
    frame();
}

glm::vec2 Player::pixel_at(Point point, double above_m) {
    LandReader land(*scene.land);
    const double x = to_metres(point.x);
    const double z = to_metres(point.z);
    return pixel_of(scene.camera, window, {x, surface_height(land, x, z) + above_m, z})
        .value_or(glm::vec2(-1));
}

BuildingView Player::build(const std::string& kind) {
    click("tool/build");
    click("build/" + kind);
    const std::size_t before = snapshot().buildings.size();
    for (int spot = 0; spot < 40 && snapshot().buildings.size() == before; ++spot) {
        const glm::ivec2 cell{spot % 8, spot / 8};
        click(glm::vec2(window.width, window.height) *
              (glm::vec2(0.3F, 0.45F) + glm::vec2(cell) * 0.06F));
    }
    click("tool/select");
    EXPECT_EQ(snapshot().buildings.size(), before + 1);
    return snapshot().buildings.back();
}

void Player::expect_all_to_fit() {
    const ui::Rect screen{{}, interface().size()};
    interface().root().for_each_visible([&](ui::Widget& widget) {
        if (const auto* label = dynamic_cast<const ui::Label*>(&widget)) {
            EXPECT_FALSE(label->is_cut()) << label->words();
        }
        if (const auto* icon = dynamic_cast<const ui::Icon*>(&widget); icon && icon->look.image) {
            EXPECT_FALSE(icon->look.image->empty()) << "the atlas is full";
        }
        if (const auto* view = dynamic_cast<const ui::PictureView*>(&widget); view && view->image) {
            EXPECT_FALSE(view->image->empty()) << "the atlas is full";
        }
        if (widget.takes_focus()) {
            EXPECT_TRUE(screen.contains(widget.area().from) && screen.contains(widget.area().to))
                << widget.slot.name;
            EXPECT_GE(widget.area().size().y + 0.1F, widget.wanted().y) << widget.slot.name;
            EXPECT_TRUE(widget.area().clipped_to(widget.parent()->area()).size().y + 0.1F >=
                        widget.area().size().y)
                << widget.slot.name;
        }
    });
}

}  // namespace fh::test
