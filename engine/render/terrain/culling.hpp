#pragma once

#include "engine/gpu/device.hpp"
#include "engine/render/viewpoint.hpp"

namespace fh::render {

/// A compute pass that turns candidates into indexed indirect draws, one for one and in order.
/// Those whose boxes are out of the picture are left with no instance.
class Culling {
public:
    /// Laid out as in cull.comp.
    struct Candidate {
        Box box;
        gpu::IndexedDraw draw;
    };

    Culling(gpu::Device& device, std::size_t most_candidates);

    void clear() { candidates_.clear(); }
    void add(const Candidate& candidate);
    [[nodiscard]] std::span<const Candidate> candidates() const { return candidates_; }

    /// It comes before the passes that list commands().
    [[nodiscard]] gpu::Pass pass() const;
    [[nodiscard]] const gpu::Buffer& commands() const { return commands_; }

private:
    gpu::Device& device_;
    gpu::Pipeline pipeline_;
    gpu::Buffer commands_;
    std::vector<Candidate> candidates_;
};

}  // namespace fh::render
