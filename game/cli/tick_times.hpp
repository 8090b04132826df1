#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/function_ref.hpp"
#include "engine/core/timing.hpp"

namespace fh::cli {

/// Times ticks and nothing between them, in the same memory however many there are.
class TickTimes {
public:
    void run(std::int64_t ticks, FunctionRef<void()> tick);

    [[nodiscard]] double cpu_s() const { return cpu_s_; }
    [[nodiscard]] double wall_s() const { return wall_s_; }
    /// Percentiles are good to 1%.
    [[nodiscard]] Spread tick_ms() const;

private:
    [[nodiscard]] double percentile_ms(int percent) const;

    double cpu_s_ = 0;
    double wall_s_ = 0;
    double longest_ms_ = 0;
    std::int64_t ticks_ = 0;
    std::vector<std::int64_t> counts_;
};

}  // namespace fh::cli
