#include "engine/cli/commands.hpp"
#include "engine/cli/flight.hpp"
#include "engine/cli/rehearsal.hpp"
#include "engine/evidence/gates.hpp"
#include "engine/evidence/stage.hpp"

namespace fh::cli {
namespace {

using namespace evidence;

constexpr int usual_frames = 400;
constexpr int most_frames = 10'000'000;
constexpr int warm_up_frames = 10;
/// The camera takes the same path however fast the frames come.
constexpr float frame_step_s = 1.0F / frames_per_second;

struct BenchSettings {
    std::string source;
    std::optional<int> frames;
    bool window = false;
    Path flight;
    PictureArguments picture;
};

void declare(Options& options, BenchSettings& settings) {
    options.text("SOURCE", settings.source, "A world file, or scene:NAME").required();
    options.integer(
        "--frames", settings.frames, 1, most_frames,
        fmt::format("How many to time (default: the flight's, the scene's steps, or {})",
                    usual_frames));
    options.flag("--window", settings.window, "Present each frame in a window too");
    options.path("--flight", settings.flight, "A camera a line, and a line a frame")
        .shown_as("CSV");
    declare_picture_options(options, settings.picture);
}

void describe_times(const Figures& figures, Report& report) {
    const Spread& ms = figures.spread;
    report.set("frames", figures.frame_ms.size());
    report.set("frame_ms", ms);
    report.set("gpu_wait_ms", figures.gpu_wait_ms);
    report.set("cpu_ms", figures.cpu_ms);
    report.say("Frames", fmt::format("{}: median {:.2f} ms, mean {:.2f}, p99 {:.2f}, worst {:.2f}",
                                     figures.frame_ms.size(), ms.p50, ms.mean, ms.p99, ms.max));
    report.say("Processor", fmt::format("{:.2f} ms a frame, on all threads", figures.cpu_ms));
    std::string passes;
    for (const auto& [name, pass_ms] : figures.passes) {
        report.set("passes." + name, pass_ms.mean);
        if (pass_ms.mean > 0)
            passes += fmt::format("{}{} {:.2f} ms", passes.empty() ? "" : ", ", name, pass_ms.mean);
    }
    report.say("Passes", passes);
}

void describe_counts(const Figures& figures, Report& report) {
    using enum Counter;
    const Counts& counts = figures.counts;
    report.set("triangles", figures.triangles);
    report.set("draw_calls", figures.draw_calls);
    report.say("A frame",
               fmt::format("{} triangles in {} draws", figures.triangles, figures.draw_calls));
    for (std::size_t index = 0; const CounterFacts& counter : counter_facts) {
        report.set(fmt::format("{}.{}", counter.is_summed ? "late" : "terrain", counter.name),
                   counts.values[index++]);
    }
    report.say(
        "After warm-up",
        fmt::format("{} pipelines, {} buffers, {} images, {} readbacks, {} waits, {} allocations",
                    counts[Pipelines], counts[Buffers], counts[Images], counts[Readbacks],
                    counts[GpuWaits], counts[Allocations]));
    report.say("Terrain",
               fmt::format("at worst {} nodes missing, {} standing in and {} pages made in a frame",
                           counts[MissingNodes], counts[StandIns], counts[Pages]));
}

void describe_gates(const Evidence& evidence, Report& report) {
    Report::Rows rows;
    for (const Gate& gate : evidence.gates) {
        const std::string verdict(verdict_names[static_cast<int>(gate.verdict)]);
        rows.push_back({{"name", gate.name}, {"verdict", verdict}, {"words", gate.words}});
        report.say("Gate", fmt::format("{}: {}: {}", verdict, gate.name, gate.words));
        report.check_failed |= gate.verdict == Verdict::Failed;
    }
    report.set("gates", std::move(rows));
}

Report report_of(const Showing& showing, const Evidence& evidence, double first_frame_s) {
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
    describe_times(evidence.figures, report);
    describe_counts(evidence.figures, report);
    describe_gates(evidence, report);
    return report;
}

Result<Report> time_steps(const BenchSettings& settings, const Script& script,
                          const Common& common) {
    FH_LET(rehearsal, Rehearsal::open(script, settings.picture, settings.window, common));
    const Showing& showing = rehearsal.showing;
    FH_TRY(showing.display->show(*showing.application, 0));
    FH_TRY(showing.display->device().wait());
    const double first_frame_s = process_age_seconds();
    Evidence evidence;
    const auto discard = [](CaptureRecord&, const Picture&, const actions::Capture*) {
        return Result<>();
    };
    FH_TRY(
        perform(script, *showing.display, *showing.application, Timing::Judged, discard, evidence));
    return report_of(showing, evidence, first_frame_s);
}

Result<Report> time_flight(const BenchSettings& settings, const Script* script,
                           const Common& common) {
    FH_LET(flight, settings.flight.empty() ? Flight() : Flight::read(settings.flight));
    const DisplayOptions usual{
        .title = settings.window ? common.game.identity.title.c_str() : nullptr, .vsync = false};
    FH_LET(showing, Showing::open(settings.picture.over({usual}, script), common,
                                  {.has_player = false}, settings.source));
    FrameMeter meter(*showing.display, *showing.application);
    const auto show = [&](float elapsed_s, std::optional<int> of_flight) -> Result<> {
        FH_LET(shown, meter.show(elapsed_s, [&] {
            if (of_flight) flight.steer(*showing.application, *of_flight);
        }));
        if (shown.quit) return fail(ErrorCode::Cancelled, "the window was closed");
        return {};
    };
    FH_TRY(show(0, flight.frames() > 0 ? std::optional(0) : std::nullopt));
    const double first_frame_s = process_age_seconds();
    for (int frame = 0; frame < warm_up_frames; ++frame) FH_TRY(show(frame_step_s, {}));
    meter.restart();
    const int frames =
        settings.frames.value_or(flight.frames() > 0 ? flight.frames() : usual_frames);
    for (int frame = 0; frame < frames; ++frame) FH_TRY(show(frame_step_s, frame));

    Evidence evidence{.figures = meter.figures()};
    std::vector<Limit> written = script ? script->limits : std::vector<Limit>();
    std::erase_if(written, [](const Limit& limit) { return limit.place.empty(); });
    if (!written.empty()) judge_run(written, *showing.display, Timing::Judged, evidence);
    return report_of(showing, evidence, first_frame_s);
}

Result<Report> run(const BenchSettings& settings, const Common& common) {
    FH_LET(script, script_of(settings.source, common));
    if (script && !script->steps.empty() && !settings.frames && settings.flight.empty()) {
        BenchSettings demanded = settings;
        demanded.picture.require_hardware |= script->requires_hardware;
        return time_steps(demanded, *script, common);
    }
    return time_flight(settings, script ? &*script : nullptr, common);
}

}  // namespace

void add_bench(CommandLine& line) {
    line.add("bench", "Time frames while the camera moves and the game runs", declare, run);
}

}  // namespace fh::cli
