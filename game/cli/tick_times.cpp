#include "game/cli/tick_times.hpp"

#include <algorithm>
#include <bit>

namespace fh::cli {
namespace {

/// A time is counted under the top bits of its float: the exponent and seven more.
constexpr int dropped_bits = 16;
constexpr std::size_t buckets = std::size_t{1} << (31 - dropped_bits);

}  // namespace

void TickTimes::run(std::int64_t ticks, FunctionRef<void()> tick) {
    counts_.resize(buckets);
    const double cpu_before_s = process_cpu_seconds();
    const Stopwatch watch;
    double before_ms = 0;
    for (std::int64_t left = ticks; left > 0; --left) {
        tick();
        const double now_ms = watch.milliseconds();
        const double took_ms = now_ms - before_ms;
        before_ms = now_ms;
        ++counts_[std::bit_cast<std::uint32_t>(static_cast<float>(took_ms)) >> dropped_bits];
        longest_ms_ = std::max(longest_ms_, took_ms);
    }
    ticks_ += ticks;
    wall_s_ += before_ms / 1000;
    cpu_s_ += process_cpu_seconds() - cpu_before_s;
}

double TickTimes::percentile_ms(int percent) const {
    std::int64_t left = (ticks_ * percent + 99) / 100;
    std::uint32_t bucket = 0;
    while ((left -= counts_[bucket]) > 0) ++bucket;
    return std::bit_cast<float>(bucket << dropped_bits);
}

Spread TickTimes::tick_ms() const {
    if (ticks_ == 0) return {};
    return {1000 * wall_s_ / static_cast<double>(ticks_), percentile_ms(50), percentile_ms(99),
            longest_ms_};
}

}  // namespace fh::cli
