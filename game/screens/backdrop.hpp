#pragma once

#include "engine/camera/viewport.hpp"
#include "engine/ui/pictures.hpp"
#include "game/screens/desk.hpp"
#include "game/views/demeanour.hpp"

namespace fh::game {

/// What lies behind the menus: a painted dawn at once, which fades into a living village when
/// that has been opened. The village is let go as soon as a screen does not want it.
class Backdrop {
public:
    explicit Backdrop(Desk& desk);

    void frame(Scenery scenery, const FrameInfo& info, Scene& scene);
    /// As RunningGame has it.
    void advance(float seconds) {
        if (game_) game_->advance(seconds);
    }

private:
    void open_village();
    void close_village();
    void show_village(const FrameInfo& info, Scene& scene);

    Desk& desk_;
    ui::Icon& painting_;
    bool asked_ = false;
    Errand<Result<Source>> opening_;
    std::optional<RunningGame> game_;
    std::optional<Viewport> viewport_;
    float shown_s_ = 0;
    Demeanours demeanours_;
};

}  // namespace fh::game
