#include "engine/evidence/stage.hpp"

#include <algorithm>
#include <thread>

#include "engine/core/phases.hpp"
#include "engine/evidence/aiming.hpp"
#include "engine/loop/playthrough.hpp"

namespace fh::evidence {
namespace {

constexpr int warm_up_frames = 4;
constexpr float frame_s = 1.0F / frames_per_second;
/// Between the frames of a wait, which leaves the processor to the work that is waited for.
constexpr std::chrono::milliseconds loading_pause{15};
/// A game may keep only its last few events.
constexpr Tick ticks_between_news = 50;

}  // namespace

Stage::Stage(Display& display, Subject& subject, Evidence& evidence, float load_timeout_s)
    : display_(display),
      subject_(subject),
      evidence_(evidence),
      load_timeout_s_(load_timeout_s),
      meter_(display, subject),
      phase_totals_ms_(Phase::all().size()) {}

Tick Stage::tick() const {
    const Playthrough* game = subject_.playthrough();
    return game ? game->tick() : 0;
}

void Stage::log(std::string name, std::string detail) {
    evidence_.events.push_back({step_, static_cast<double>(frames_) / frames_per_second, tick(),
                                std::move(name), std::move(detail)});
}

void Stage::take_news() {
    for (GameEvent& event : subject_.take_events())
        log(std::move(event.name), std::move(event.detail));
    for (std::size_t index = 0; const Phase* phase : Phase::all()) {
        const double total_ms = phase->total_ms();
        const double ms = total_ms - std::exchange(phase_totals_ms_[index++], total_ms);
        if (ms <= 0 || step_ == 0) continue;
        std::vector<PhaseTime>& times = evidence_.steps.at(step_ - 1).phases;
        auto time = std::ranges::find(times, phase->name(), &PhaseTime::name);
        if (time == times.end()) time = times.insert(time, {std::string(phase->name())});
        time->total_ms += ms;
        time->worst_ms = std::max(time->worst_ms, ms);
    }
}

Result<> Stage::show(float elapsed_s, std::span<const InputEvent> input, bool loading) {
    if (has_quit_) return fail(ErrorCode::Cancelled, "the game has quit");
    const auto give_input = [&] {
        for (const InputEvent& event : input) display_.deliver(subject_, event);
    };
    FH_LET(shown, meter_.show(elapsed_s, give_input, {step_, tick(), loading}));
    list_widgets(subject_, display_, widgets_shown_);
    subject_.advance(elapsed_s);
    take_news();
    has_quit_ = shown.quit;
    if (has_quit_) log("quit", "");
    return {};
}

Result<> Stage::await_readiness() {
    const Stopwatch watch;
    // One frame more than the wait, so that all is seen however the work fell between the frames.
    for (bool waited = false; !has_quit_;) {
        const bool waiting = !subject_.is_ready();
        if (!std::exchange(waited, waiting) && !waiting) break;
        if (watch.seconds() > load_timeout_s_)
            return fail(ErrorCode::Cancelled, "the game was not ready after {} s", load_timeout_s_);
        if (waiting) std::this_thread::sleep_for(loading_pause);
        FH_TRY(show(0, {}, true));
    }
    return {};
}

Result<> Stage::warm_up() {
    for (int frame = 0; frame < warm_up_frames; ++frame) FH_TRY(refresh());
    meter_.restart();
    log("ready", "");
    return {};
}

Result<> Stage::frame(std::span<const InputEvent> input) {
    ++frames_;
    FH_TRY(show(frame_s, input, false));
    return await_readiness();
}

Result<> Stage::refresh() {
    FH_TRY(show(0, {}, true));
    return await_readiness();
}

Result<> Stage::skip(Tick ticks) {
    if (!subject_.playthrough()) return fail(ErrorCode::Cancelled, "no game is open");
    for (; ticks > 0; ticks -= ticks_between_news) {
        subject_.skip(std::min(ticks, ticks_between_news));
        take_news();
    }
    return refresh();
}

Result<Picture> Stage::photograph() {
    FH_TRY(refresh());
    return display_.photograph(subject_);
}

}  // namespace fh::evidence
