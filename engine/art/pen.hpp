#pragma once

#include "engine/scene/picture.hpp"
#include "engine/world/tile.hpp"

namespace fh {

/// Draws smooth lines on a map of `area`. Strokes that overlap do not darken each other.
class Pen {
public:
    /// Borrows the picture.
    Pen(Picture& picture, TileRect area);

    [[nodiscard]] float pixel_m() const {
        return static_cast<float>(area_.width()) / static_cast<float>(picture_.width);
    }

    /// With round ends, so that from a point to itself it is a disc. One thinner than a pixel is
    /// faint.
    void stroke(Point from, Point to, float half_width_m, Colour colour);
    /// Puts the strokes so far on the picture.
    void lay_ink();

private:
    Picture& picture_;
    TileRect area_;
    Picture ink_;
};

}  // namespace fh
