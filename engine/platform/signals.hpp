#pragma once

namespace fh {

/// From now on SIGINT, SIGTERM and SIGHUP no longer end the process, so that it can save first.
void catch_stop_signals();
[[nodiscard]] bool stop_was_signalled();

}  // namespace fh
