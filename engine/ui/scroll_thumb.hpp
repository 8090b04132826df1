#pragma once

#include "engine/ui/painter.hpp"

namespace fh::ui {

/// The bar down the right of a window that shows only part of something.
struct ScrollThumb {
    static constexpr float gutter = 11;

    Rect window;
    float shown = 0;  ///< In any unit, which the others share.
    float whole = 0;

    void draw(Painter& painter, const Theme& theme, float scrolled) const {
        constexpr float width = 7;
        constexpr float shortest = 24;
        if (whole <= shown) return;
        const float length = std::max(shortest, window.size().y * shown / whole);
        const float top = window.from.y + (window.size().y - length) * scrolled / (whole - shown);
        painter.skin(Rect::at({window.to.x - width, top}, {width, length}), theme.bar,
                     colours::faded_ink);
    }
    /// With its middle held at this point.
    [[nodiscard]] float scrolled_by(glm::vec2 point) const {
        return std::max((point.y - window.from.y) / window.size().y * whole - shown / 2, 0.0F);
    }
};

}  // namespace fh::ui
