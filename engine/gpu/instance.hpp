#pragma once

// Private to engine/gpu: it includes Vulkan.

#include <atomic>
#include <mutex>

#include <vulkan/vulkan_core.h>

#include "engine/gpu/device.hpp"

namespace fh::gpu {

/// Runs one of Vulkan's count-then-fill queries.
template <class Item, class Query, class... Args>
[[nodiscard]] std::vector<Item> enumerate(Query query, Args... args) {
    std::uint32_t count = 0;
    query(args..., &count, nullptr);
    std::vector<Item> items(count);
    query(args..., &count, items.data());
    items.resize(count);
    return items;
}

struct Candidate {
    VkPhysicalDevice physical = nullptr;
    std::uint32_t queue_family = 0;
    bool has_timestamps = false;
    DeviceInfo info;
};

struct ValidationLog {
    static constexpr int most_kept = 100;

    std::atomic<int> count = 0;
    std::mutex mutex;
    std::vector<std::string> first;
};

/// The connection to Vulkan, and to the window if there is one.
class Instance {
public:
    [[nodiscard]] static Result<std::unique_ptr<Instance>> create(const DeviceOptions& options);
    ~Instance();

    /// Best first. An error if there are none at all.
    [[nodiscard]] Result<std::vector<Candidate>> candidates() const;
    [[nodiscard]] Result<Candidate> choose(bool require_hardware) const;

    [[nodiscard]] VkSurfaceKHR surface() const { return surface_; }
    [[nodiscard]] ValidationLog& validation() { return messages_; }

private:
    [[nodiscard]] Candidate examine(VkPhysicalDevice physical) const;

    VkInstance instance_ = nullptr;
    VkDebugUtilsMessengerEXT messenger_ = nullptr;
    VkSurfaceKHR surface_ = nullptr;
    ValidationLog messages_;
};

}  // namespace fh::gpu
