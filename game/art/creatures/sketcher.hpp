#pragma once

#include <algorithm>

#include <glm/geometric.hpp>

#include "game/art/creatures/anatomy.hpp"

namespace fh::game {

/// Grows boxes from a point, each from the end of the last, in lengths of a `unit`.
class Sketcher {
public:
    /// With `is_paired` the point is on the left, and all that grows from it is mirrored.
    Sketcher(Anatomy& anatomy, Hide hide, int joint, glm::vec3 root, float unit,
             bool is_paired = false)
        : anatomy_(anatomy),
          next_{.hide = hide, .joint = joint, .from = root, .is_paired = is_paired},
          unit_(unit) {}

    /// `first` and `last` are the width and thickness at each end.
    Sketcher& grow(glm::vec3 way, glm::vec2 first, glm::vec2 last) {
        branch(way, first, last);
        next_.from += way * unit_;
        next_.is_rooted = false;
        return *this;
    }
    Sketcher& grow(glm::vec3 way, float first, float last) {
        return grow(way, glm::vec2(first), glm::vec2(last));
    }
    /// The same, but the next box starts where this one does.
    Sketcher& branch(glm::vec3 way, glm::vec2 first, glm::vec2 last) {
        Block block = next_;
        block.to = block.from + way * unit_;
        // It reaches back a little, to close the corner.
        block.from -= glm::normalize(way) * (std::min(first.x, first.y) * unit_ * 0.3F);
        block.first = first * unit_;
        block.last = last * unit_;
        anatomy_.blocks.push_back(block);
        return *this;
    }
    Sketcher& branch(glm::vec3 way, float first, float last) {
        return branch(way, glm::vec2(first), glm::vec2(last));
    }
    /// For a box whose first end is in sight.
    Sketcher& in_the_open() {
        next_.is_rooted = false;
        return *this;
    }
    Sketcher& in(Hide hide) {
        next_.hide = hide;
        return *this;
    }

private:
    Anatomy& anatomy_;
    Block next_;
    float unit_;
};

}  // namespace fh::game
