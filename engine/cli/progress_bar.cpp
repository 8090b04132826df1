#include "engine/cli/progress_bar.hpp"

#include <algorithm>
#include <condition_variable>
#include <cstdio>
#include <mutex>

#include <fmt/core.h>
#include <unistd.h>

namespace fh::cli {
namespace {

constexpr auto repaint_interval = std::chrono::milliseconds(100);
constexpr int bar_columns = 30;
constexpr const char* clear_line = "\r\033[K";

void paint_until_stopped(const std::stop_token& stop, const Progress& progress) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any pause;
    while (!pause.wait_for(lock, stop, repaint_interval, [&] { return stop.stop_requested(); })) {
        const char* stage = progress.stage;
        if (*stage == '\0') continue;
        const float done = std::clamp(progress.fraction.load(), 0.0F, 1.0F);
        const std::string filled(static_cast<std::size_t>(done * bar_columns), '#');
        const std::string line = fmt::format("{}[{:-<{}}] {:3.0f}% {}", clear_line, filled,
                                             bar_columns, 100 * done, stage);
        std::fputs(line.c_str(), stderr);
    }
    std::fputs(clear_line, stderr);
}

}  // namespace

ProgressBar::ProgressBar() {
    if (isatty(STDERR_FILENO)) painter_ = std::jthread(paint_until_stopped, std::cref(progress_));
}

}  // namespace fh::cli
