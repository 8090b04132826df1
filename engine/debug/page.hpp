#pragma once

#include "engine/debug/gui.hpp"
#include "engine/debug/surveying.hpp"

namespace fh::debug {

/// The left button, as the panel sees it in one frame.
struct Hand {
    glm::vec2 pointer{};
    bool over_panel = false;
    /// Of a press on the picture that a page had asked for.
    std::optional<glm::vec2> pressed_at;
    bool released = false;  ///< That press ends in this frame.
};

/// One tab of the panel that works on the land.
class Page {
public:
    virtual ~Page() = default;

    virtual void show(Gui& gui, const Surveyor& surveyor, const Hand& hand) = 0;

    /// While it is set, clicks on the picture are the page's and not the game's.
    bool wants_picture = false;
};

}  // namespace fh::debug
