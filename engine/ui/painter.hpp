#pragma once

#include <vector>

#include "engine/scene/canvas.hpp"
#include "engine/ui/image.hpp"
#include "engine/ui/rect.hpp"
#include "engine/ui/theme.hpp"

namespace fh::ui {

/// Turns shapes measured in units into a canvas's quads. Pictures are snapped to whole pixels.
class Painter {
public:
    Painter(std::vector<CanvasQuad>& quads, const Atlas& atlas, float scale, Rect clip)
        : quads_(quads), white_(atlas.white()), scale_(scale), clip_(snapped(clip)) {}

    /// A painter that keeps within `area` too.
    [[nodiscard]] Painter within(Rect area) const;

    void fill(Rect area, Colour colour);
    void image(Rect area, const Image& image, Colour tint = no_tint);
    void skin(Rect area, const Skin& skin, Colour tint = no_tint);
    /// `quad` is in pixels.
    void add(CanvasQuad quad);

    /// Pixels to a unit.
    [[nodiscard]] float scale() const { return scale_; }

private:
    [[nodiscard]] Rect snapped(Rect area) const;

    std::vector<CanvasQuad>& quads_;
    PixelRect white_;
    float scale_;
    Rect clip_;  // In pixels.
};

}  // namespace fh::ui
