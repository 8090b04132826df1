#include "engine/evidence/director.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <glm/common.hpp>

#include "engine/core/words.hpp"
#include "engine/evidence/aiming.hpp"
#include "engine/evidence/gates.hpp"
#include "engine/evidence/pictures.hpp"
#include "engine/evidence/readings.hpp"
#include "engine/evidence/stage.hpp"

namespace fh::evidence {
namespace {

using namespace actions;

constexpr int drag_frames = 8;

int frames_in(float seconds) {
    return static_cast<int>(std::lround(seconds * frames_per_second));
}

/// Each act() carries out one step. ErrorCode::Cancelled ends the run.
class Director {
public:
    Director(const Script& script, Display& display, Subject& subject, CaptureKeeper keep,
             Evidence& evidence)
        : script_(script),
          display_(display),
          subject_(subject),
          keep_(keep),
          evidence_(evidence),
          stage_(display, subject, evidence, script.load_timeout_s),
          readings_(subject, display.scene()) {
        for (const Step& step : script.steps) {
            evidence.steps.push_back({step.words});
            const auto* expect = std::get_if<Expect>(&step.action);
            if (expect && expect->of_change) watched_.push_back(expect->value);
        }
    }

    Result<> run() {
        Result<> done = stage_.warm_up().and_then([&] { return act(Note{}); });
        while (done && number_ < std::ssize(script_.steps)) {
            stage_.begin_step(++number_);
            record().verdict = Verdict::Passed;
            done = std::visit([&](const auto& action) { return act(action); }, step().action);
        }
        if (!done && done.error().code != ErrorCode::Cancelled) return done;
        if (!done) FH_TRY(break_off(done.error().message));
        if (done) check_gone_were_shown();
        if (std::ranges::count(evidence_.steps, Verdict::Passed, &StepRecord::verdict) == number_ &&
            done)
            evidence_.gates.push_back(
                {"steps", Verdict::Passed, counted(number_, "step") + " done"});
        evidence_.frames = stage_.meter().frames();
        evidence_.figures = stage_.meter().figures();
        return {};
    }

private:
    [[nodiscard]] const Step& step() const { return script_.steps[number_ - 1]; }
    [[nodiscard]] StepRecord& record() { return evidence_.steps[number_ - 1]; }

    void find(bool holds, std::string finding) {
        if (!holds) {
            record().verdict = Verdict::Failed;
            evidence_.gates.push_back(
                {fmt::format("step {}", number_), Verdict::Failed,
                 fmt::format("{}, line {}: {}", script_.file.filename().string(), step().line,
                             finding)});
        }
        record().finding = std::move(finding);
    }

    /// A misspelt widget would always be gone.
    void check_gone_were_shown() {
        const std::vector<std::string_view> shown(stage_.widgets_shown().begin(),
                                                  stage_.widgets_shown().end());
        for (number_ = 1; number_ <= std::ssize(script_.steps); ++number_) {
            const auto* awaited = std::get_if<AwaitWidget>(&step().action);
            if (awaited && !awaited->shown && !stage_.widgets_shown().contains(awaited->name))
                find(false, "no frame of the run showed it: " +
                                unknown_word("widget", awaited->name, shown));
        }
        --number_;
    }

    Result<> break_off(const std::string& cause) {
        number_ > 0 ? find(false, cause)
                    : evidence_.gates.push_back({"start", Verdict::Failed, cause});
        FH_LET(picture, display_.photograph(subject_));
        CaptureRecord& last = add_capture("(last frame)", "Where the run stopped.", picture);
        return keep_(last, picture, nullptr);
    }

    /// Shows frames until `attempt` succeeds. What it last said is the cause of a timeout.
    template <class Attempt>
    auto await(const Attempt& attempt) -> decltype(attempt()) {
        for (int frames_left = frames_in(step().timeout_s);; --frames_left) {
            auto result = attempt();
            if (result) return result;
            if (frames_left == 0) {
                return fail(ErrorCode::Cancelled, "timed out after {} s: {}", step().timeout_s,
                            result.error().message);
            }
            FH_TRY(stage_.frame());
        }
    }

    Result<> give(const InputEvent& event) { return stage_.frame({&event, 1}); }

    Result<> act(const Run& run) {
        for (int frame = 0; frame < frames_in(run.seconds); ++frame) FH_TRY(stage_.frame());
        return {};
    }

    Result<> act(const Skip& skip) { return stage_.skip(skip.ticks); }

    Result<> act(const Keys& keys) {
        std::vector<InputEvent> events(keys.presses.begin(), keys.presses.end());
        FH_TRY(stage_.frame(events));
        FH_TRY(act(Run{keys.seconds - 1.0F / frames_per_second}));
        for (InputEvent& event : events) std::get<KeyEvent>(event).down = false;
        return stage_.frame(events);
    }

    /// A letter at a time, as a keyboard gives them.
    Result<> act(const Type& type) {
        const auto is_continuation = [](char byte) { return (byte & 0xc0) == 0x80; };
        for (auto letter = type.text.begin(); letter != type.text.end();) {
            const auto next = std::find_if_not(letter + 1, type.text.end(), is_continuation);
            TextEvent event;
            std::copy(std::exchange(letter, next), next, event.letters.begin());
            FH_TRY(give(event));
        }
        return {};
    }

    Result<glm::vec2> aim_at(const Target& target) {
        return await([&] { return pixel_for(target, subject_, display_); });
    }

    Result<> act(const Pointer& pointer) {
        FH_LET(from, await([&] { return uncovered_pixel_for(pointer.from, subject_, display_); }));
        FH_LET(to, pointer.to ? aim_at(*pointer.to) : from);
        FH_TRY(give(PointerEvent{from}));
        if (pointer.notches != 0) return give(WheelEvent{pointer.notches, from});
        if (!pointer.button) return {};
        FH_TRY(give(ButtonEvent{*pointer.button, true, from, pointer.shift}));
        for (int frame = 1; pointer.to && frame <= drag_frames; ++frame)
            FH_TRY(give(PointerEvent{glm::mix(from, to, static_cast<float>(frame) / drag_frames)}));
        FH_TRY(give(ButtonEvent{*pointer.button, false, to, pointer.shift}));
        // What the click ordered is drawn in the next frame, and belongs to this step.
        return stage_.frame();
    }

    Result<> act(const LookAt& look) {
        FH_LET(camera, await([&] { return camera_for(look, subject_, display_.scene()); }));
        subject_.set_camera(camera);
        return stage_.refresh();
    }

    Result<> act(const AwaitEvent& awaited) {
        return await([&]() -> Result<> {
            std::string missed = fmt::format("there was no event '{}'", awaited.name);
            for (std::size_t index = first_event_; index < evidence_.events.size(); ++index) {
                const EventRecord& event = evidence_.events[index];
                if (event.name != awaited.name || events_taken_.contains(index)) continue;
                if (event.detail.find(awaited.says) != std::string::npos) {
                    events_taken_.insert(index);
                    find(true, event.detail);
                    return {};
                }
                missed = fmt::format("the event '{}' said {}, not {}", awaited.name,
                                     words_for(event.detail), words_for(awaited.says));
            }
            return fail(ErrorCode::Missing, "{}", missed);
        });
    }

    Result<> act(const AwaitWidget& awaited) {
        return await([&]() -> Result<> {
            const Result<std::string> words = words_of_widget(awaited.name, subject_, display_);
            if (!awaited.shown)
                return words ? fail(ErrorCode::Invalid, "'{}' is still shown", awaited.name)
                             : Result<>();
            FH_TRY(words);
            if (words->find(awaited.says) != std::string::npos) return {};
            return fail(ErrorCode::Missing, "'{}' says {}, not {}", awaited.name,
                        words_for(on_one_line(*words)), words_for(awaited.says));
        });
    }

    static Result<std::string> compare(std::string_view name, const std::optional<Reading>& reading,
                                       const Bounds& bounds) {
        if (!reading) return fail(ErrorCode::Missing, "{} has no value just now", name);
        std::string found = fmt::format("{} is {}", name, words_for(*reading));
        if (bounds.hold(*reading)) return found;
        return fail(ErrorCode::Invalid, "{}, but should be {}", found, bounds.words());
    }

    void find(const Result<std::string>& compared) {
        find(compared.has_value(), compared ? *compared : compared.error().message);
    }

    Result<> act(const Expect& expect) {
        const auto attempt = [&] {
            return expect.of_change
                       ? compare("the change in " + expect.value, readings_.change_in(expect.value),
                                 expect.bounds)
                       : compare(expect.value, readings_.read(expect.value), expect.bounds);
        };
        const Result<std::string> compared = expect.waits ? await(attempt) : attempt();
        if (expect.waits) FH_TRY(compared);
        find(compared);
        return {};
    }

    Result<> act(const Note& /*note*/) {
        readings_.note(watched_);
        if (number_ > 0) first_event_ = evidence_.events.size();
        return {};
    }

    CaptureRecord& add_capture(std::string name, std::string about, const Picture& picture) {
        const ColourSurvey survey = survey_colours(picture);
        CaptureRecord capture{.name = std::move(name),
                              .about = std::move(about),
                              .step = number_,
                              .tick = stage_.tick(),
                              .size = {picture.width, picture.height},
                              .colours = survey.colours,
                              .commonest_percent = survey.commonest_percent};
        if (last_capture_) capture.changed_percent = percent_differing(picture, *last_capture_, 0);
        return evidence_.captures.emplace_back(std::move(capture));
    }

    Result<> act(const Capture& asked) {
        FH_LET(picture, stage_.photograph());
        CaptureRecord& capture = add_capture(asked.name, asked.about, picture);
        if (capture.commonest_percent > most_blank_percent) {
            FH_LET(world, display_.photograph_world());
            if (survey_colours(world).is_blank())
                capture.blank_percent = 100 - percent_differing(picture, world, 0);
        }
        evidence_.gates.push_back(judge_capture(asked, capture, display_));
        last_capture_ = std::move(picture);
        return keep_(capture, *last_capture_, &asked);
    }

    Result<> act(const CountPixels& count) {
        find(compare("the percentage of such pixels",
                     percent_near(*last_capture_, count.colour, count.levels), count.percent));
        return {};
    }

    const Script& script_;
    Display& display_;
    Subject& subject_;
    CaptureKeeper keep_;
    Evidence& evidence_;
    Stage stage_;
    Readings readings_;
    std::vector<std::string> watched_;
    int number_ = 0;  // Of the step in hand, from 1.
    std::size_t first_event_ = 0;
    std::set<std::size_t> events_taken_;
    std::optional<Picture> last_capture_;
};

}  // namespace

Result<> perform(const Script& script, Display& display, Subject& subject, Timing timing,
                 CaptureKeeper keep, Evidence& evidence) {
    FH_TRY(Director(script, display, subject, keep, evidence).run());
    judge_run(script.limits, display, timing, evidence);
    return {};
}

}  // namespace fh::evidence
