#pragma once

#include <array>
#include <deque>

#include "engine/app/display.hpp"
#include "engine/core/timing.hpp"
#include "engine/loop/tick.hpp"

namespace fh::evidence {

enum class Counter : std::uint8_t {
    Pipelines,
    Buffers,
    Images,
    Readbacks,
    GpuWaits,
    Allocations,
    MissingNodes,
    StandIns,
    Pages,
};

struct CounterFacts {
    std::string_view name;
    std::string_view words;
    bool is_summed = true;  ///< Over the frames. Otherwise the worst frame counts.
    bool is_fault = false;  ///< Any at all, unless a scenario allows some.
    bool counts_in_loading = false;
    bool follows_speed = false;  ///< Of the machine, so that it is gated only with the timings.
};

/// In the order of Counter.
constexpr std::array<CounterFacts, 9> counter_facts{{
    {"pipelines", "late pipelines", true, true, true},
    {"buffers", "late buffers", true, true, true},
    {"images", "late images", true, true, true},
    {"readbacks", "readbacks", true, true, true},
    {"gpu_waits", "waits for the device in mid-frame", true, true},
    {"allocations", "heap allocations"},
    {"missing_nodes", "terrain nodes missing", false, true, true},
    {"stand_ins", "terrain nodes standing in", false, false, false, true},
    {"pages", "terrain pages made in a frame", false, false, false, true},
}};

struct Counts {
    std::array<std::int64_t, counter_facts.size()> values{};

    std::int64_t& operator[](Counter counter) { return values[static_cast<int>(counter)]; }
    std::int64_t operator[](Counter counter) const { return values[static_cast<int>(counter)]; }
};

struct FrameRecord {
    int step = 0;  ///< Of the scenario, from 1.
    Tick tick = 0;
    /// The game was not ready or had jumped, so the frame is not timed and counts only in part.
    bool loading = false;

    float frame_ms = 0;     ///< From its input until the device had finished.
    float gpu_wait_ms = 0;  ///< The part of that after it was submitted.
    float cpu_ms = 0;       ///< Of all threads meanwhile.
    std::array<float, gpu::most_passes> pass_ms{};
    std::int64_t triangles = 0;
    int draw_calls = 0;
    Counts counts;
};

struct PassFigures {
    std::string name;
    Spread ms;  ///< A frame in which it did not run counts as 0.
};

/// All that is known of a run of frames.
struct Figures {
    std::vector<double> frame_ms;
    Spread spread;
    Spread gpu_wait_ms;
    double cpu_ms = 0;
    std::vector<PassFigures> passes;
    std::int64_t triangles = 0;  ///< In the mean frame.
    std::int64_t draw_calls = 0;
    Counts counts;
};

/// Shows frames, waits for each, and keeps what it cost. What happens between frames is neither
/// timed nor counted.
class FrameMeter {
public:
    FrameMeter(Display& display, Application& application)
        : display_(display), application_(application) {}

    /// `input` counts as part of the frame. `record` has its step, tick and `loading`.
    [[nodiscard]] Result<ShownFrame> show(float elapsed_s, FunctionRef<void()> input,
                                          FrameRecord record = {});
    /// Forgets the frames so far, which were the warm-up.
    void restart() { frames_.clear(); }

    [[nodiscard]] const std::deque<FrameRecord>& frames() const { return frames_; }
    [[nodiscard]] Figures figures() const;

private:
    Display& display_;
    Application& application_;
    std::deque<FrameRecord> frames_;
};

}  // namespace fh::evidence
