#pragma once

#include <thread>

#include "engine/core/jobs.hpp"

namespace fh::cli {

/// Shows a job's progress on standard error while it lives, if that is a terminal and the job
/// lasts long enough to be noticed.
class ProgressBar {
public:
    ProgressBar();

    [[nodiscard]] Progress* progress() { return &progress_; }

private:
    Progress progress_;
    std::jthread painter_;
};

}  // namespace fh::cli
