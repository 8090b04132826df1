#pragma once

#include <algorithm>
#include <vector>

#include "engine/loop/tick.hpp"

namespace fh {

/// A timer wheel, so that whoever waits costs nothing until they are due. Timers are never
/// cancelled: the owner keeps its own due tick, and ignores a call that no longer matches it.
/// That tick is what is saved, and the wheel is filled again on loading.
template <class Id>
class Timers {
public:
    void set(Id id, Tick due) { wheel_[due % slots].push_back({due, id}); }

    /// Calls `wake(id)` in id order for those due now. It may set timers for later ticks.
    template <class Wake>
    void fire(Tick now, Wake wake) {
        due_.clear();
        std::erase_if(wheel_[now % slots], [&](const Timer& timer) {
            if (timer.due == now) due_.push_back(timer.id);
            return timer.due <= now;
        });
        std::ranges::sort(due_);
        for (const Id id : due_) wake(id);
    }

private:
    static constexpr int slots = 1024;

    struct Timer {
        Tick due = 0;
        Id id;
    };

    std::vector<std::vector<Timer>> wheel_{slots};
    std::vector<Id> due_;
};

}  // namespace fh
