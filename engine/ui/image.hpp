#pragma once

#include <vector>

#include "engine/scene/atlas.hpp"

namespace fh::ui {

/// A picture in an atlas with its successive halvings, so that it is smooth at any size.
class Image {
public:
    /// Keeps its place in the atlas when the new picture has the size of the last. Stays empty if
    /// the atlas is full.
    void paint(Atlas& atlas, const Picture& picture);

    [[nodiscard]] bool empty() const { return levels_.empty(); }
    /// The smallest halving that is at least this many pixels wide, or else the whole picture.
    [[nodiscard]] PixelRect region_for(float width_pixels) const;

private:
    std::vector<PixelRect> levels_;
};

}  // namespace fh::ui
