#pragma once

#include <algorithm>

#include <glm/vec2.hpp>

namespace fh::ui {

/// In the interface's units, from the top left. A unit is a pixel of a 1280x720 window.
struct Rect {
    glm::vec2 from{};
    glm::vec2 to{};

    [[nodiscard]] static Rect at(glm::vec2 corner, glm::vec2 size) {
        return {corner, corner + size};
    }

    [[nodiscard]] glm::vec2 size() const { return to - from; }
    [[nodiscard]] glm::vec2 centre() const { return (from + to) / 2.0F; }
    [[nodiscard]] bool empty() const { return to.x <= from.x || to.y <= from.y; }
    [[nodiscard]] bool contains(glm::vec2 point) const {
        return point.x >= from.x && point.x < to.x && point.y >= from.y && point.y < to.y;
    }
    [[nodiscard]] Rect inset(glm::vec2 margin) const { return {from + margin, to - margin}; }
    [[nodiscard]] Rect clipped_to(const Rect& other) const {
        return {{std::max(from.x, other.from.x), std::max(from.y, other.from.y)},
                {std::min(to.x, other.to.x), std::min(to.y, other.to.y)}};
    }
};

}  // namespace fh::ui
