#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace fh {

/// A thread for slow work such as saving. Errands run one at a time, in the order given.
class Errands {
public:
    Errands();
    /// Finishes them all first.
    ~Errands();

    void add(std::function<void()> errand);

private:
    void run();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> waiting_;
    std::thread thread_;
};

}  // namespace fh
