#pragma once

#include <gmock/gmock.h>

#include "game/screens/game_application.hpp"
#include "tests/support/hands.hpp"
#include "tests/support/scratch.hpp"

namespace fh::test {

/// Plays the real application, with its saves in a scratch folder. Its games move only by step().
class Player : public testing::Test, public Hands {
protected:
    void send(const InputEvent& event) override { application->handle(event); }
    void frame() override;
    ui::Interface& interface() override { return application->interface(); }

    /// Testholm, a new camp near the shore of test::coast_and_cliffs().
    [[nodiscard]] static game::Source camp();
    /// The main menu if there is no source.
    void open(std::optional<game::Source> source = {});
    /// Runs frames while errands work; fails the test after a minute.
    void wait_until(FunctionRef<bool()> done);
    void wait_for(std::string_view name) {
        wait_until([&] { return sees(name); });
    }
    void step(int ticks);

    [[nodiscard]] const game::Snapshot& snapshot() { return application->game()->latest(); }
    /// Of a place this far above the ground.
    [[nodiscard]] glm::vec2 pixel_at(Point point, double above_m = 0);
    /// Places one with the build menu, in the first free spot that the pointer can reach.
    game::BuildingView build(const std::string& kind);
    /// Fails for every shown label that is cut short, picture that is blank and button that is off
    /// the screen.
    void expect_all_to_fit();

    ScratchFolder folder;
    Path saves = folder / "saves";
    game::Launch launch{.packs = Packs::base(),
                        .backdrop = "",
                        .run = {.pacing = Pacing::Stepped, .folder = saves}};
    Size window{1280, 720};
    Scene scene;
    Requests requests;
    std::unique_ptr<game::GameApplication> application;
};

}  // namespace fh::test
