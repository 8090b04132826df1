#pragma once

#include "engine/render/debug/sheet.hpp"
#include "engine/render/finish/canvas_painter.hpp"

namespace fh::render {

/// Draws the debug panel and the legends over the output, with the interface's own pipeline.
class SheetPainter {
public:
    static constexpr const char* pass_name = "debug_panel";

    SheetPainter(const Kit& kit, const CanvasPainter& canvas, const Atlas& atlas);

    void add_pass(gpu::FrameGraph& graph);
    /// Borrows `sheet` for this frame. It may be nullptr.
    void update(const Sheet* sheet);

private:
    void record(gpu::PassContext& pass);

    const Kit& kit_;
    const CanvasPainter& canvas_;
    AtlasTexture atlas_;
    const Sheet* sheet_ = nullptr;
    std::vector<CanvasPainter::Corner> corners_;
};

}  // namespace fh::render
