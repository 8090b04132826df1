#include "engine/evidence/frame_meter.hpp"

#include <algorithm>

#include "engine/heap/allocations.hpp"

namespace fh::evidence {
namespace {

void add_up(const FrameRecord& frame, Counts& counts) {
    for (std::size_t index = 0; index < counter_facts.size(); ++index) {
        if (frame.loading && !counter_facts[index].counts_in_loading) continue;
        std::int64_t& total = counts.values[index];
        const std::int64_t count = frame.counts.values[index];
        total = counter_facts[index].is_summed ? total + count : std::max(total, count);
    }
}

}  // namespace

Result<ShownFrame> FrameMeter::show(float elapsed_s, FunctionRef<void()> input,
                                    FrameRecord record) {
    gpu::Device& device = display_.device();
    const gpu::DeviceCounts before = device.counts();
    const std::size_t allocations_before = allocations_on_this_thread();
    const double cpu_before_s = process_cpu_seconds();
    const Stopwatch watch;
    input();
    FH_LET(shown, display_.show(application_, elapsed_s));
    const double submitted_ms = watch.milliseconds();
    const gpu::DeviceCounts after = device.counts();
    FH_TRY(device.wait());
    record.frame_ms = watch.milliseconds();
    record.gpu_wait_ms = record.frame_ms - submitted_ms;
    record.cpu_ms = 1000 * (process_cpu_seconds() - cpu_before_s);

    using enum Counter;
    Counts& counts = record.counts;
    counts[Allocations] = allocations_on_this_thread() - allocations_before;
    counts[Pipelines] = after.pipelines - before.pipelines;
    counts[Buffers] = after.buffers - before.buffers;
    counts[Images] = after.images - before.images;
    counts[Readbacks] = after.readbacks - before.readbacks;
    counts[GpuWaits] = after.waits - before.waits;
    const TerrainCounts& terrain = display_.renderer().terrain_counts();
    counts[MissingNodes] = terrain.missing;
    counts[StandIns] = terrain.standing_in;
    counts[Pages] = terrain.pages_made;

    const gpu::FrameFigures& figures = device.figures();
    std::ranges::copy(figures.pass_ms, record.pass_ms.begin());
    record.triangles = figures.triangles;
    record.draw_calls = figures.draw_calls;
    frames_.push_back(record);
    return shown;
}

Figures FrameMeter::figures() const {
    const auto series = [&](auto figure) {
        std::vector<double> values;
        for (const FrameRecord& frame : frames_) {
            if (!frame.loading) values.push_back(std::invoke(figure, frame));
        }
        return values;
    };
    Figures figures{.frame_ms = series(&FrameRecord::frame_ms)};
    figures.spread = spread_of(figures.frame_ms);
    figures.gpu_wait_ms = spread_of(series(&FrameRecord::gpu_wait_ms));
    figures.cpu_ms = spread_of(series(&FrameRecord::cpu_ms)).mean;
    figures.triangles = spread_of(series(&FrameRecord::triangles)).mean;
    figures.draw_calls = spread_of(series(&FrameRecord::draw_calls)).mean;
    for (const gpu::Pass& pass : display_.renderer().passes()) {
        const std::size_t index = figures.passes.size();
        const auto pass_ms = [&](const FrameRecord& frame) { return frame.pass_ms.at(index); };
        figures.passes.push_back({pass.name, spread_of(series(pass_ms))});
    }
    for (const FrameRecord& frame : frames_) add_up(frame, figures.counts);
    return figures;
}

}  // namespace fh::evidence
