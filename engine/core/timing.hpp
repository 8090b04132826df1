#pragma once

#include <chrono>
#include <vector>

namespace fh {

class Stopwatch {
public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }
    [[nodiscard]] double milliseconds() const { return 1000 * seconds(); }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Processor time used so far by all of this process's threads.
[[nodiscard]] double process_cpu_seconds();

/// Since the kernel started this process, so loading libraries counts. Good to 10 ms.
[[nodiscard]] double process_age_seconds();

struct Spread {
    double mean = 0;
    double p50 = 0;
    double p99 = 0;
    double max = 0;
};

/// Percentiles are by nearest rank. No samples give zeros.
[[nodiscard]] Spread spread_of(std::vector<double> samples);

}  // namespace fh
