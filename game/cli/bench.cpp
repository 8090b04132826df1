#include "engine/heap/allocations.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/flight.hpp"
#include "game/cli/showing.hpp"

namespace fh::cli {
namespace {

constexpr int usual_frames = 400;
constexpr int most_frames = 10'000'000;
constexpr int warm_up_frames = 10;
/// The camera takes the same path however fast the frames come.
constexpr float frame_step_s = 1.0F / 60;

struct BenchSettings {
    std::string source;
    std::optional<int> frames;
    bool window = false;
    Path flight;
    PictureSettings picture{.display = {.vsync = false}};
};

void declare(Options& options, BenchSettings& settings) {
    options.text("SOURCE", settings.source, "A world file, or scene:NAME").required();
    options.integer("--frames", settings.frames, 1, most_frames,
                    fmt::format("How many to time (default: {}, or the flight's)", usual_frames));
    options.flag("--window", settings.window, "Present each frame in a window too");
    options.path("--flight", settings.flight, "A camera a line, and a line a frame")
        .shown_as("CSV");
    declare_picture_options(options, settings.picture);
}

/// Sums over the timed frames.
struct Totals {
    std::vector<double> frame_ms;
    double cpu_s = 0;
    std::array<double, gpu::most_passes> pass_ms{};
    std::int64_t triangles = 0;
    std::int64_t draw_calls = 0;
    gpu::DeviceCounts late;
    std::size_t late_allocations = 0;
};

Result<> show_and_wait(Showing& showing, float elapsed_s) {
    FH_LET(shown, showing.display->show(*showing.application, elapsed_s));
    if (shown.quit) return fail(ErrorCode::Cancelled, "the window was closed");
    return showing.display->device().wait();
}

Result<Totals> time_frames(Showing& showing, const Flight& flight, int frames) {
    const gpu::Device& device = showing.display->device();
    Totals totals;
    totals.frame_ms.reserve(frames);
    const gpu::DeviceCounts before = device.counts();
    const std::size_t allocations_before = allocations_on_this_thread();
    const double cpu_before_s = process_cpu_seconds();
    for (int frame = 0; frame < frames; ++frame) {
        const Stopwatch watch;
        flight.steer(*showing.application, frame);
        FH_TRY(show_and_wait(showing, frame_step_s));
        totals.frame_ms.push_back(watch.milliseconds());

        const gpu::FrameFigures& figures = device.figures();
        for (int pass = 0; pass < gpu::most_passes; ++pass)
            totals.pass_ms[pass] += figures.pass_ms[pass];
        totals.triangles += figures.triangles;
        totals.draw_calls += figures.draw_calls;
    }
    totals.cpu_s = process_cpu_seconds() - cpu_before_s;
    totals.late_allocations = allocations_on_this_thread() - allocations_before;
    const gpu::DeviceCounts& after = device.counts();
    totals.late = {after.pipelines - before.pipelines, after.buffers - before.buffers,
                   after.images - before.images, after.readbacks - before.readbacks};
    return totals;
}

Report report_of(const Showing& showing, const Totals& totals, double first_frame_s) {
    Report report;
    showing.describe_device(report);
    const Size size = showing.display->size();
    const Size scene = showing.display->renderer().scene_size();
    report.set("size", std::vector<std::int64_t>{size.width, size.height});
    report.set("scene_size", std::vector<std::int64_t>{scene.width, scene.height});
    report.say("Size", fmt::format("{}x{}, the scene at {}x{}", size.width, size.height,
                                   scene.width, scene.height));
    report.set("first_frame_s", first_frame_s);
    report.say("First frame", fmt::format("{:.2f} s after starting", first_frame_s));

    const auto frames = static_cast<std::int64_t>(totals.frame_ms.size());
    const Spread ms = spread_of(totals.frame_ms);
    const double cpu_ms = 1000 * totals.cpu_s / frames;
    report.set("frames", frames);
    report.set("frame_ms", ms);
    report.set("cpu_ms", cpu_ms);
    report.say("Frames", fmt::format("{}: median {:.2f} ms, mean {:.2f}, p99 {:.2f}, worst {:.2f}",
                                     frames, ms.p50, ms.mean, ms.p99, ms.max));
    report.say("Processor", fmt::format("{:.2f} ms a frame, on all threads", cpu_ms));

    std::string passes;
    for (int index = 0; const gpu::Pass& pass : showing.display->renderer().passes()) {
        const double pass_ms = totals.pass_ms.at(index++) / frames;
        report.set("passes." + pass.name, pass_ms);
        if (pass_ms > 0)
            passes += fmt::format("{}{} {:.2f} ms", passes.empty() ? "" : ", ", pass.name, pass_ms);
    }
    report.say("Passes", passes);
    report.set("triangles", totals.triangles / frames);
    report.set("draw_calls", totals.draw_calls / frames);
    report.say("A frame", fmt::format("{} triangles in {} draws", totals.triangles / frames,
                                      totals.draw_calls / frames));

    const auto [pipelines, buffers, images, readbacks] = totals.late;
    report.set("late.pipelines", pipelines);
    report.set("late.buffers", buffers);
    report.set("late.images", images);
    report.set("late.readbacks", readbacks);
    report.set("late.allocations", totals.late_allocations);
    report.say("After warm-up",
               fmt::format("{} pipelines, {} buffers, {} images, {} readbacks, {} allocations",
                           pipelines, buffers, images, readbacks, totals.late_allocations));
    return report;
}

Result<Report> run(const BenchSettings& settings, const Common& common) {
    FH_LET(flight, settings.flight.empty() ? Flight() : Flight::read(settings.flight));
    PictureSettings picture = settings.picture;
    if (settings.window) picture.display.title = window_title;
    FH_LET(showing, Showing::open(picture, common, {.has_player = false}, settings.source));

    if (flight.frames() > 0) flight.steer(*showing.application, 0);
    FH_TRY(show_and_wait(showing, 0));
    const double first_frame_s = process_age_seconds();
    for (int frame = 0; frame < warm_up_frames; ++frame)
        FH_TRY(show_and_wait(showing, frame_step_s));

    const int frames =
        settings.frames.value_or(flight.frames() > 0 ? flight.frames() : usual_frames);
    FH_LET(totals, time_frames(showing, flight, frames));
    return report_of(showing, totals, first_frame_s);
}

}  // namespace

void add_bench(CommandLine& line) {
    line.add("bench", "Time frames while the camera moves and the game runs", declare, run);
}

}  // namespace fh::cli
