#pragma once

#include "engine/render/finish/bounds.hpp"
#include "engine/render/things/things.hpp"

namespace fh::render {

/// The white line round what is selected, where that is not hidden.
class Outline {
public:
    explicit Outline(const Things& things);

    /// After the frame's props and cards have been added.
    void update(const Viewpoint& view);
    /// `draw_masks` draws the Mask turn of everything.
    void add_passes(gpu::FrameGraph& graph, const gpu::Image& colour,
                    std::function<void(gpu::PassContext&)> draw_masks) const;

private:
    const Things& things_;
    gpu::Pipeline pipeline_;
    std::vector<Bounds> bounds_;  // One or none.
};

}  // namespace fh::render
