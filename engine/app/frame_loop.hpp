#pragma once

#include "engine/app/display.hpp"

namespace fh {

/// Shows the application in the display's window until it quits, the window is closed, the device
/// fails or a stop signal is caught, and then shuts it down. `on_ready` is called once the first
/// full frame is up.
[[nodiscard]] Result<> run_frame_loop(Display& display, Application& application,
                                      FunctionRef<void()> on_ready);

}  // namespace fh
