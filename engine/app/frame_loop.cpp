#include "engine/app/frame_loop.hpp"

#include <chrono>
#include <thread>

#include "engine/platform/signals.hpp"
#include "engine/platform/window.hpp"

namespace fh {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<float>;

/// After a stall, the camera does not leap.
constexpr float longest_step_s = 0.25F;
constexpr Seconds unhurried_period{0.07F};
/// A little over the display's rate, so that where vsync works it sets the pace.
constexpr float cap_over_refresh = 1.03F;

Result<> show_frames(Display& display, Application& application, FunctionRef<void()> on_ready) {
    const Seconds period{1 / (cap_over_refresh * display.window()->refresh_hz())};
    bool ready = false;
    for (Clock::time_point last = Clock::now(); !stop_was_signalled();) {
        const Clock::time_point now = Clock::now();
        const float elapsed_s = Seconds(now - std::exchange(last, now)).count();
        FH_LET(shown, display.show(application, std::min(elapsed_s, longest_step_s)));
        if (shown.quit) break;
        if (shown.drawn && !std::exchange(ready, true)) {
            FH_TRY(display.device().wait());
            on_ready();
        }
        const bool hurried = shown.drawn && !shown.unhurried;
        std::this_thread::sleep_for((hurried ? period : unhurried_period) - (Clock::now() - now));
    }
    return {};
}

}  // namespace

Result<> run_frame_loop(Display& display, Application& application, FunctionRef<void()> on_ready) {
    Result<> shown = show_frames(display, application, on_ready);
    FH_TRY(application.shut_down());
    return shown;
}

}  // namespace fh
