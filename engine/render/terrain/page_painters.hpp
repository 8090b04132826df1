#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "engine/render/land_looks.hpp"
#include "engine/render/terrain/node_key.hpp"
#include "engine/render/terrain/page.hpp"

namespace fh::render {

struct PageOrder {
    int node = 0;
    NodeKey key;
    std::shared_ptr<const Land> land;
    std::shared_ptr<const LandLooks> looks;
    bool with_water = true;
};

/// Threads that paint pages beside the frames, oldest order first. The caller's thread never
/// allocates here.
class PagePainters {
public:
    /// With `packs`, pages are packed for plain shading.
    PagePainters(PageSize size, bool packs);

    /// How many more orders can be taken.
    [[nodiscard]] int room() const {
        return static_cast<int>(jobs_.size() - (ordered_ - collected_));
    }
    [[nodiscard]] bool is_idle() const { return ordered_ == collected_; }

    void order(PageOrder order);
    /// Hands over the pages that are finished. With `wait`, at least one, unless idle.
    void collect(bool wait, FunctionRef<void(const PageOrder&, const Page&)> take);

private:
    struct Job {
        PageOrder order;
        Page page;
        bool finished = false;
    };

    [[nodiscard]] Job& job(std::size_t number) { return jobs_[number % jobs_.size()]; }
    void work(const std::stop_token& stop);

    PageSize size_;
    bool packs_;
    std::vector<Job> jobs_;  // A ring, which the three counts run round.
    std::size_t ordered_ = 0;
    std::size_t started_ = 0;
    std::size_t collected_ = 0;
    std::mutex mutex_;
    std::condition_variable_any has_work_;
    std::condition_variable has_finished_;
    std::vector<std::jthread> threads_;
};

}  // namespace fh::render
