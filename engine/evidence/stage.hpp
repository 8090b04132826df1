#pragma once

#include <set>

#include "engine/evidence/evidence.hpp"
#include "engine/evidence/subject.hpp"

namespace fh::evidence {

/// Every frame of a scenario lasts this long, however long it takes, so that every run is alike.
constexpr int frames_per_second = 60;

/// A game on a display, moved on a frame at a time. It writes down the events and the phases.
/// ErrorCode::Cancelled means that the game has quit, or was not ready in time.
class Stage {
public:
    /// The subject's games run with Pacing::Frames.
    Stage(Display& display, Subject& subject, Evidence& evidence, float load_timeout_s);

    /// Until the game is ready and has shown a few frames. No time passes, and none is counted.
    [[nodiscard]] Result<> warm_up();
    /// What follows belongs to this one of the evidence's steps, from 1.
    void begin_step(int step) { step_ = step; }

    /// Gives the input and shows a frame, lets the game's time pass, and waits until it is ready.
    [[nodiscard]] Result<> frame(std::span<const InputEvent> input = {});
    /// Runs the game with nothing drawn, and then shows where it has got to.
    [[nodiscard]] Result<> skip(Tick ticks);
    /// Shows the game as it is now, with no time passing.
    [[nodiscard]] Result<> refresh();
    /// A refresh(), and then a settled frame that is neither timed nor counted.
    [[nodiscard]] Result<Picture> photograph();

    [[nodiscard]] Tick tick() const;
    /// Every one that any frame has shown.
    [[nodiscard]] const auto& widgets_shown() const { return widgets_shown_; }
    [[nodiscard]] const FrameMeter& meter() const { return meter_; }

private:
    [[nodiscard]] Result<> show(float elapsed_s, std::span<const InputEvent> input, bool loading);
    [[nodiscard]] Result<> await_readiness();
    void log(std::string name, std::string detail);
    void take_news();

    Display& display_;
    Subject& subject_;
    Evidence& evidence_;
    float load_timeout_s_;
    FrameMeter meter_;
    int step_ = 0;
    std::int64_t frames_ = 0;
    bool has_quit_ = false;
    std::set<std::string, std::less<>> widgets_shown_;
    std::vector<double> phase_totals_ms_;
};

}  // namespace fh::evidence
