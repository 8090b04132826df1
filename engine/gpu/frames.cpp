// The frames in flight: their command buffers, their fences, and what is freed after those.

#include <algorithm>

#include "engine/gpu/context.hpp"

namespace fh::gpu {
namespace {

constexpr std::size_t first_transient_bytes = 1 << 20;
constexpr std::size_t usual_most_retired = 64;
constexpr double ms_per_ns = 1e-6;

void read_timestamps(Context& context, FrameSlot& slot) {
    if (slot.timed_passes == 0) return;
    std::array<std::uint64_t, most_passes + 1> stamps{};
    if (context.chosen.has_timestamps) {
        vkGetQueryPoolResults(context.device, slot.timestamps, 0, slot.timed_passes + 1,
                              sizeof(stamps), stamps.data(), sizeof(std::uint64_t),
                              VK_QUERY_RESULT_64_BIT);
    }
    for (int pass = 0; pass < slot.timed_passes; ++pass) {
        // run() left 1 for each pass that ran. A clock that wrapped gives no time.
        const std::uint64_t ticks = std::max(stamps[pass + 1], stamps[pass]) - stamps[pass];
        slot.figures.pass_ms[pass] *=
            static_cast<double>(ticks) * context.limits.timestampPeriod * ms_per_ns;
    }
    context.figures = slot.figures;
}

void finish(Context& context, FrameSlot& slot) {
    if (!slot.in_flight) return;
    slot.in_flight = false;
    ++context.counts.waits;
    if (!context.check(vkWaitForFences(context.device, 1, &slot.done, VK_TRUE, UINT64_MAX),
                       "waiting for a frame"))
        return;
    count_tally(slot);
    read_timestamps(context, slot);
    slot.retired.clear();
}

}  // namespace

void make_frame_slots(Context& context) {
    for (FrameSlot& slot : context.slots) {
        const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                           .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT,
                                           .queueFamilyIndex = context.chosen.queue_family};
        if (!context.check(vkCreateCommandPool(context.device, &pool, nullptr, &slot.pool),
                           "making a command pool"))
            return;
        const VkCommandBufferAllocateInfo commands{
            .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
            .commandPool = slot.pool,
            .level = VK_COMMAND_BUFFER_LEVEL_PRIMARY,
            .commandBufferCount = 1};
        context.check(vkAllocateCommandBuffers(context.device, &commands, &slot.commands),
                      "making a command buffer");
        const VkFenceCreateInfo fence{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
        context.check(vkCreateFence(context.device, &fence, nullptr, &slot.done), "making a fence");
        const VkQueryPoolCreateInfo queries{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                            .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                            .queryCount = most_passes + 1};
        context.check(vkCreateQueryPool(context.device, &queries, nullptr, &slot.timestamps),
                      "making timers");
        slot.retired.reserve(usual_most_retired);
        slot.written_draws.reserve(most_passes);
        slot.tally =
            make_buffer(context, most_written_draws * sizeof(IndexedDraw), Memory::HostReads);
        slot.acquired = make_semaphore(context);
        slot.staging = make_buffer(context, staging_bytes, Memory::HostWrites);
        slot.transient = make_buffer(context, first_transient_bytes, Memory::HostWrites);
    }
}

FrameSlot& open_slot(Context& context) {
    FrameSlot& slot = context.slots[context.slot_index];
    if (context.recording || context.failure) return slot;
    finish(context, slot);
    slot.staged_bytes = slot.transient_bytes = 0;
    slot.warms = false;
    slot.timed_passes = 0;
    slot.figures = {};
    slot.written_draws.clear();

    context.check(vkResetCommandPool(context.device, slot.pool, 0), "starting a frame");
    const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                         .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    context.recording =
        context.check(vkBeginCommandBuffer(slot.commands, &begin), "starting a frame");
    return slot;
}

void submit(Context& context, VkSemaphore drawn) {
    FrameSlot& slot = open_slot(context);
    context.recording = false;
    if (context.failure || !context.check(vkEndCommandBuffer(slot.commands), "ending a frame"))
        return;

    // A fence also covers all that was submitted before it.
    std::erase_if(context.resources, [&](const std::shared_ptr<Resource>& resource) {
        if (resource.use_count() > 1) return false;
        slot.retired.push_back(resource);
        return true;
    });

    const VkPipelineStageFlags first_use = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
    const std::uint32_t semaphores = drawn ? 1 : 0;
    const VkSubmitInfo info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                            .waitSemaphoreCount = semaphores,
                            .pWaitSemaphores = &slot.acquired,
                            .pWaitDstStageMask = &first_use,
                            .commandBufferCount = 1,
                            .pCommandBuffers = &slot.commands,
                            .signalSemaphoreCount = semaphores,
                            .pSignalSemaphores = &drawn};
    vkResetFences(context.device, 1, &slot.done);
    slot.in_flight =
        context.check(vkQueueSubmit(context.queue, 1, &info, slot.done), "submitting a frame");
    context.slot_index = (context.slot_index + 1) % frames_in_flight;
}

void wait_for_all(Context& context) {
    if (context.recording) submit(context);
    for (int age = 0; age < frames_in_flight; ++age)
        finish(context, context.slots[(context.slot_index + age) % frames_in_flight]);
}

Result<> Device::wait() {
    wait_for_all(*context_);
    return context_->status();
}

}  // namespace fh::gpu
