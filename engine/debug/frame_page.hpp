#pragma once

#include "engine/core/timing.hpp"
#include "engine/debug/gui.hpp"
#include "engine/render/renderer.hpp"

namespace fh::debug {

/// What frames cost: their times, the graph's passes and the counters.
class FramePage {
public:
    /// Once a frame while the panel is open, whichever page it shows.
    void record(const gpu::FrameFigures& figures);
    /// Starts the record again.
    void forget() { frames_ = 0; }

    void show(Gui& gui, const Renderer& renderer, const gpu::Device& device) const;

private:
    struct Times {
        float frame_ms = 0;  ///< From the start of one to the start of the next.
        float device_ms = 0;
    };

    void show_plot(Gui& gui) const;
    void show_passes(Gui& gui, std::span<const gpu::Pass> passes) const;

    Stopwatch since_last_;
    int frames_ = 0;
    std::array<Times, 96> times_{};  // A ring.
    std::array<float, gpu::most_passes> steady_pass_ms_{};
};

}  // namespace fh::debug
