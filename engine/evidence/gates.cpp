#include "engine/evidence/gates.hpp"

#include <algorithm>

#include "engine/content/document.hpp"
#include "engine/core/parsing.hpp"
#include "engine/core/words.hpp"
#include "engine/evidence/pictures.hpp"

namespace fh::evidence {
namespace {

constexpr const char* untimed = "timings are judged only by bench and check --timing";
constexpr const char* slowed = "validation slows every frame";

Gate judge_count(const Limit& limit, Timing timing, const Evidence& evidence) {
    const auto* facts = std::ranges::find(counter_facts, limit.name, &CounterFacts::name);
    const auto counter = static_cast<Counter>(facts - counter_facts.begin());
    Gate gate{std::string(facts->words)};
    if (counter == Counter::Allocations && evidence.validated) {
        gate.words = "the validation layer allocates too";
    } else if (!facts->counts_in_loading && evidence.figures.frame_ms.empty()) {
        gate.words = "no step played a frame";
    } else if (facts->follows_speed && (timing == Timing::Ignored || evidence.validated)) {
        gate.words = timing == Timing::Ignored ? untimed : slowed;
    } else {
        const std::int64_t count = evidence.figures.counts[counter];
        gate.verdict = passed_if(static_cast<double>(count) <= limit.most);
        gate.words = fmt::format("{}, with {} allowed", count, limit.most);
        const auto first = std::ranges::find_if(evidence.frames, [&](const FrameRecord& frame) {
            return (!frame.loading || facts->counts_in_loading) &&
                   frame.counts[counter] > (facts->is_summed ? 0 : limit.most);
        });
        if (gate.verdict == Verdict::Failed && first != evidence.frames.end() && first->step > 0)
            gate.words += fmt::format("; first in step {}", first->step);
    }
    return gate;
}

Result<double> measured_ms(const Limit& limit, const Evidence& evidence) {
    const Figures& figures = evidence.figures;
    if (limit.kind == Limit::Kind::Frame) {
        const std::array in_order{figures.spread.p50, figures.spread.p99, figures.spread.max,
                                  figures.gpu_wait_ms.p50};
        return in_order.at(std::ranges::find(frame_limit_names, limit.name) -
                           frame_limit_names.begin());
    }
    if (limit.kind == Limit::Kind::Pass) {
        FH_LET(pass, parse_word("pass", limit.name, names_of(figures.passes)));
        return figures.passes[pass].ms.p99;
    }
    double worst_ms = 0;
    for (const StepRecord& step : evidence.steps) {
        for (const PhaseTime& phase : step.phases) {
            if (phase.name == limit.name) worst_ms = std::max(worst_ms, phase.worst_ms);
        }
    }
    return worst_ms;
}

std::string name_of_timing(const Limit& limit) {
    if (limit.kind == Limit::Kind::Pass) return fmt::format("pass '{}', p99", limit.name);
    if (limit.kind == Limit::Kind::Phase) return fmt::format("phase '{}', worst", limit.name);
    constexpr std::array in_order{"median frame", "p99 frame", "worst frame",
                                  "median wait for the device"};
    return in_order.at(std::ranges::find(frame_limit_names, limit.name) -
                       frame_limit_names.begin());
}

Gate judge_time(const Limit& limit, Timing timing, const Evidence& evidence) {
    std::string name = name_of_timing(limit);
    const Result<double> ms = measured_ms(limit, evidence);
    if (!ms) return {name, Verdict::Failed, fmt::format("{}: {}", limit.place, ms.error().message)};
    if (timing == Timing::Ignored) return {name, Verdict::NotJudged, untimed};
    if (evidence.validated) return {name, Verdict::NotJudged, slowed};
    if (*ms == 0 && limit.kind == Limit::Kind::Phase && evidence.steps.empty())
        return {name, Verdict::NotJudged, "phases are timed only in a scenario's steps"};
    // Which passes run depends on the quality and the hour, which a run may choose.
    if (*ms == 0 && limit.kind == Limit::Kind::Pass)
        return {name, Verdict::NotJudged, "it hardly ran, or never"};
    if (*ms == 0) return {name, Verdict::Failed, "it never ran, so there is nothing to judge"};
    return {name, passed_if(*ms <= limit.most),
            fmt::format("{:.3g} ms, with {} allowed", *ms, limit.most)};
}

}  // namespace

Gate judge_capture(const actions::Capture& asked, const CaptureRecord& capture,

                   const Display& display) {
    const auto failed = [&]<class... Args>(fmt::format_string<Args...> format, Args&&... args) {
        return Gate{fmt::format("capture '{}'", asked.name), Verdict::Failed,
                    fmt::format(format, std::forward<Args>(args)...)};
    };
    const Size size = display.asked_size();
    if (capture.size != size) {
        return failed("it is {}x{}, not {}x{}", capture.size.width, capture.size.height, size.width,
                      size.height);
    }
    if (!asked.may_be_blank && ColourSurvey{capture.colours, capture.commonest_percent}.is_blank())
        return failed("it is blank: {:.1f}% of it is one colour", capture.commonest_percent);
    if (!asked.may_be_blank && capture.blank_percent > most_blank_percent)
        return failed("it is blank behind the interface: {:.1f}% of it shows nothing",
                      capture.blank_percent);
    if (const int standing_in = display.renderer().terrain_counts().standing_in; standing_in > 0)
        return failed("the land did not settle: {} standing in", counted(standing_in, "node"));

    std::string words =
        fmt::format("{}x{}, {}", size.width, size.height, counted(capture.colours, "colour"));
    if (capture.changed_percent && asked.same_percent) {
        if (*capture.changed_percent > *asked.same_percent)
            return failed("it should be the same as the last, but {:.2g}% differs",
                          *capture.changed_percent);
        words += ", the same as the last";
    } else if (capture.changed_percent) {
        const double changed = *capture.changed_percent;
        if (changed == 0) return failed("nothing has changed since the last capture");
        if (changed < asked.changed_percent)
            return failed("{:.2f}% has changed, but {}% should have", changed,
                          asked.changed_percent);
        words += fmt::format(", {:.1f}% changed", changed);
    }
    return {fmt::format("capture '{}'", asked.name), Verdict::Passed, words};
}

void judge_run(std::span<const Limit> limits, Display& display, Timing timing, Evidence& evidence) {
    const gpu::Device& device = display.device();
    evidence.device = device.info();
    evidence.size = display.size();
    evidence.quality = quality_names.at(static_cast<int>(display.quality()));
    evidence.validated = device.is_validated();
    evidence.validation_messages = device.validation_log();
    evidence.gates.push_back(evidence.validated
                                 ? Gate{"validation", passed_if(device.validation_messages() == 0),
                                        counted(device.validation_messages(), "message")}
                                 : Gate{"validation", Verdict::NotJudged, "it needs --validate"});
    for (const Limit& limit : limits) {
        evidence.gates.push_back(limit.kind == Limit::Kind::Count
                                     ? judge_count(limit, timing, evidence)
                                     : judge_time(limit, timing, evidence));
    }
}

}  // namespace fh::evidence
