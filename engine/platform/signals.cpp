#include "engine/platform/signals.hpp"

#include <atomic>
#include <csignal>

namespace fh {
namespace {

std::atomic<bool> signalled = false;

}  // namespace

void catch_stop_signals() {
    struct sigaction action{};
    action.sa_handler = [](int) { signalled = true; };
    action.sa_flags = SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
}

bool stop_was_signalled() {
    return signalled;
}

}  // namespace fh
