#include "engine/render/terrain/page_painters.hpp"

#include "engine/render/terrain/material_page.hpp"
#include "engine/render/terrain/packed_page.hpp"
#include "engine/render/terrain/relief_page.hpp"
#include "engine/render/water/water_page.hpp"

namespace fh::render {
namespace {

constexpr int most_orders = 24;
constexpr unsigned most_threads = 8;

}  // namespace

PagePainters::PagePainters(PageSize size, bool packs)
    : size_(size), packs_(packs), jobs_(most_orders, {.page = Page(size)}) {
    const unsigned threads = std::clamp(std::thread::hardware_concurrency(), 1U, most_threads);
    for (unsigned thread = 0; thread < threads; ++thread)
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

void PagePainters::order(PageOrder order) {
    FH_ASSERT(room() > 0);
    {
        const std::scoped_lock lock(mutex_);
        job(ordered_++).order = std::move(order);
    }
    has_work_.notify_one();
}

void PagePainters::collect(bool wait, FunctionRef<void(const PageOrder&, const Page&)> take) {
    for (; !is_idle(); ++collected_) {
        Job& oldest = job(collected_);
        {
            std::unique_lock lock(mutex_);
            if (std::exchange(wait, false))
                has_finished_.wait(lock, [&] { return oldest.finished; });
            if (!std::exchange(oldest.finished, false)) return;
        }
        take(oldest.order, oldest.page);
        oldest.order = {};
    }
}

void PagePainters::work(const std::stop_token& stop) {
    Survey survey(size_);
    std::unique_lock lock(mutex_);
    while (has_work_.wait(lock, stop, [&] { return started_ < ordered_; })) {
        Job& mine = job(started_++);
        lock.unlock();
        const auto& [node, key, land, looks, with_water] = mine.order;
        survey.take(*land, *looks, key, with_water);
        paint_relief(survey, *land, key, size_, mine.page);
        paint_material(survey, *land, *looks, key, size_, mine.page);
        if (with_water) paint_water(survey, *land, *looks, key, size_, mine.page);
        if (packs_) pack_material(size_, mine.page);
        lock.lock();
        mine.finished = true;
        has_finished_.notify_one();
    }
}

}  // namespace fh::render
