#include "engine/render/debug/sheet_painter.hpp"

namespace fh::render {
namespace {

constexpr std::size_t usual_most_corners = 1 << 15;

}  // namespace

SheetPainter::SheetPainter(const Kit& kit, const CanvasPainter& canvas, const Atlas& atlas)
    : kit_(kit),
      canvas_(canvas),
      atlas_(kit.device, "debug letters", {atlas.picture().width, atlas.picture().height}, 1) {
    corners_.reserve(usual_most_corners);
}

void SheetPainter::add_pass(gpu::FrameGraph& graph) {
    graph.passes.push_back({.name = pass_name,
                            .sampled = {atlas_.image()},
                            .colour = {.image = kit_.device.output()},
                            .is_needed = [this] { return sheet_ != nullptr; },
                            .record = [this](gpu::PassContext& pass) { record(pass); }});
}

void SheetPainter::update(const Sheet* sheet) {
    sheet_ = sheet;
    if (sheet) atlas_.follow(*sheet->atlas);
}

void SheetPainter::record(gpu::PassContext& pass) {
    if (!sheet_) return;
    const glm::vec2 ramp = CanvasPainter::ramp_of({.sharpness = sheet_->sharpness});
    const Sheet::Vertex* vertex = sheet_->vertices.data();
    canvas_.bind_painting(pass, atlas_.image());
    for (const Sheet::Run& run : sheet_->runs) {
        corners_.clear();
        for (; corners_.size() < run.count; ++vertex)
            corners_.push_back({vertex->pixel, {vertex->in_atlas, ramp}, vertex->colour});
        pass.clip(run.clip);
        pass.bind_stream(0, kit_.device.transient(gpu::bytes_of(corners_)));
        pass.draw(corners_.size());
    }
}

}  // namespace fh::render
