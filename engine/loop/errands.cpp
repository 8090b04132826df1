#include "engine/loop/errands.hpp"

namespace fh {

Errands::Errands() : thread_([this] { run(); }) {}

Errands::~Errands() {
    add(nullptr);  // Marks the end.
    thread_.join();
}

void Errands::add(std::function<void()> errand) {
    {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(errand));
    }
    changed_.notify_one();
}

void Errands::run() {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return !waiting_.empty(); });
        const std::function<void()> errand = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        if (!errand) return;
        errand();
    }
}

}  // namespace fh
