// Where a frame ends: a window's swapchain, or an offscreen image, which a window may copy.

#include <algorithm>

#include "engine/gpu/context.hpp"
#include "engine/platform/window.hpp"

namespace fh::gpu {
namespace {

VkPresentModeKHR choose_present_mode(const Context& context) {
    if (context.options.vsync) return VK_PRESENT_MODE_FIFO_KHR;
    const auto modes =
        enumerate<VkPresentModeKHR>(vkGetPhysicalDeviceSurfacePresentModesKHR,
                                    context.chosen.physical, context.instance->surface());
    for (const VkPresentModeKHR mode :
         {VK_PRESENT_MODE_IMMEDIATE_KHR, VK_PRESENT_MODE_MAILBOX_KHR}) {
        if (std::ranges::count(modes, mode) > 0) return mode;
    }
    return VK_PRESENT_MODE_FIFO_KHR;
}

void remake_swapchain(Context& context, Size wanted) {
    wait_for_all(context);
    vkQueueWaitIdle(context.queue);  // Presenting has no fence.
    destroy_swapchain(context);
    ImageState& output = *context.output;
    output.description.size = {};

    VkSurfaceKHR surface = context.instance->surface();
    VkSurfaceCapabilitiesKHR can{};
    if (!context.check(
            vkGetPhysicalDeviceSurfaceCapabilitiesKHR(context.chosen.physical, surface, &can),
            "measuring the window"))
        return;
    const VkExtent2D extent{
        std::clamp<std::uint32_t>(wanted.width, can.minImageExtent.width, can.maxImageExtent.width),
        std::clamp<std::uint32_t>(wanted.height, can.minImageExtent.height,
                                  can.maxImageExtent.height)};
    context.swapchain.out_of_date = extent.width == 0 || extent.height == 0;
    if (context.swapchain.out_of_date) return;

    const VkImageUsageFlags sampled = can.supportedUsageFlags & VK_IMAGE_USAGE_SAMPLED_BIT;
    context.swapchain.is_readable = sampled != 0;
    const VkSwapchainCreateInfoKHR info{
        .sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
        .surface = surface,
        .minImageCount = std::max<std::uint32_t>(can.minImageCount, frames_in_flight),
        .imageFormat = vulkan_format(output.description.format),
        .imageColorSpace = VK_COLOR_SPACE_SRGB_NONLINEAR_KHR,
        .imageExtent = extent,
        .imageArrayLayers = 1,
        .imageUsage =
            VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | sampled,
        .preTransform = can.currentTransform,
        // The lowest supported bit, which is opaque wherever that is offered.
        .compositeAlpha = static_cast<VkCompositeAlphaFlagBitsKHR>(can.supportedCompositeAlpha &
                                                                   -can.supportedCompositeAlpha),
        .presentMode = choose_present_mode(context),
        .clipped = VK_FALSE};
    Swapchain& swapchain = context.swapchain;
    if (!context.check(vkCreateSwapchainKHR(context.device, &info, nullptr, &swapchain.handle),
                       "making a swapchain"))
        return;
    output.description.size = {static_cast<int>(extent.width), static_cast<int>(extent.height)};
    for (VkImage image :
         enumerate<VkImage>(vkGetSwapchainImagesKHR, context.device, swapchain.handle)) {
        output.image = image;
        swapchain.entries.push_back({image, make_view(context, output), make_semaphore(context)});
        ++context.counts.images;
    }
}

void remake_offscreen(Context& context, Size size) {
    ImageState& output = *context.output;
    output.description.size = size;
    context.offscreen =
        make_image(context, output.description,
                   context.route == Route::SharedMemory ? Memory::HostReads : Memory::Device);
    output.image = context.offscreen->image;
    output.view = context.offscreen->view;
    output.last = context.offscreen->last;
}

/// False if the swapchain can no longer be used.
bool note_result(Context& context, VkResult result, std::string_view doing) {
    if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR)
        context.swapchain.out_of_date = true;
    return result != VK_ERROR_OUT_OF_DATE_KHR && context.check(result, doing);
}

/// Mesa's software driver presents by writing each frame down X11's socket, which takes several
/// times as long as a copy to shared memory. Validation keeps the swapchain, so as to check it.
Route choose_route(const Context& context) {
    const Window* window = context.options.window;
    if (!window) return Route::Offscreen;
    if (context.chosen.info.hardware || context.options.validate || !window->shares_memory())
        return Route::Swapchain;
    VkFormatProperties format;
    vkGetPhysicalDeviceFormatProperties(context.chosen.physical, vulkan_format(Format::Bgra8),
                                        &format);
    constexpr VkFormatFeatureFlags needed = VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT |
                                            VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT;
    return (format.linearTilingFeatures & needed) == needed ? Route::SharedMemory
                                                            : Route::Swapchain;
}

void submit_and_copy_to_window(Context& context) {
    ImageState& output = *context.output;
    prepare(open_slot(context).commands, output, usage::read_by_host);
    VkFence done = open_slot(context).done;
    submit(context);
    // This stands for the wait inside a software driver's own presenting, and so is not counted.
    if (context.failure ||
        !context.check(vkWaitForFences(context.device, 1, &done, VK_TRUE, UINT64_MAX),
                       "presenting"))
        return;
    const VkImageSubresource colour{.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT};
    VkSubresourceLayout layout;
    vkGetImageSubresourceLayout(context.device, output.image, &colour, &layout);
    const Result<> shown =
        context.options.window->show(context.offscreen->mapped + layout.offset,
                                     output.description.size, static_cast<int>(layout.rowPitch));
    if (!shown) context.failure = shown.error();
}

}  // namespace

void choose_output_format(Context& context) {
    context.output = context.adopt<ImageState>();
    context.output->description = {.name = "output", .format = Format::Bgra8, .drawn_to = true};
    context.route = choose_route(context);
    if (context.route != Route::Swapchain) return;
    const auto offered = enumerate<VkSurfaceFormatKHR>(
        vkGetPhysicalDeviceSurfaceFormatsKHR, context.chosen.physical, context.instance->surface());
    for (const Format format : {Format::Bgra8, Format::Rgba8}) {
        context.output->description.format = format;
        if (std::ranges::count(offered, vulkan_format(format), &VkSurfaceFormatKHR::format) > 0)
            return;
    }
    context.failure = Error{ErrorCode::Device, "the display does not offer 8 bits a channel"};
}

Size Device::fit_output(Size wanted) {
    Context& context = *context_;
    if (wanted.width <= 0 || wanted.height <= 0 || context.failure) return {};
    if (std::exchange(context.asked_size, wanted) != wanted || context.swapchain.out_of_date)
        (context.route == Route::Swapchain ? remake_swapchain : remake_offscreen)(context, wanted);
    return context.failure ? Size{} : context.output->description.size;
}

const Image& Device::output() const {
    return context_->output;
}

bool Device::output_is_readable() const {
    return context_->route != Route::Swapchain || context_->swapchain.is_readable;
}

bool acquire_output(Context& context) {
    if (context.route != Route::Swapchain) return true;
    Swapchain& swapchain = context.swapchain;
    if (!swapchain.handle) return false;
    const VkResult result =
        vkAcquireNextImageKHR(context.device, swapchain.handle, UINT64_MAX,
                              open_slot(context).acquired, nullptr, &swapchain.current);
    if (!note_result(context, result, "waiting for the window")) return false;
    ImageState& output = *context.output;
    output.image = swapchain.entries[swapchain.current].image;
    output.view = swapchain.entries[swapchain.current].view;
    // The stage at which submit() waits for the image.
    output.last = {.stages = VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT};
    return true;
}

void submit_and_present(Context& context) {
    if (context.route == Route::Offscreen || context.failure) return submit(context);
    if (context.route == Route::SharedMemory) return submit_and_copy_to_window(context);
    const Swapchain& swapchain = context.swapchain;
    VkSemaphore drawn = swapchain.entries[swapchain.current].drawn;
    prepare(open_slot(context).commands, *context.output, usage::presented);
    submit(context, drawn);
    if (context.failure) return;
    const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                .waitSemaphoreCount = 1,
                                .pWaitSemaphores = &drawn,
                                .swapchainCount = 1,
                                .pSwapchains = &swapchain.handle,
                                .pImageIndices = &swapchain.current};
    note_result(context, vkQueuePresentKHR(context.queue, &info), "presenting");
}

void destroy_swapchain(Context& context) {
    Swapchain& swapchain = context.swapchain;
    for (const Swapchain::Entry& entry : swapchain.entries) {
        vkDestroyImageView(context.device, entry.view, nullptr);
        vkDestroySemaphore(context.device, entry.drawn, nullptr);
    }
    if (swapchain.handle) vkDestroySwapchainKHR(context.device, swapchain.handle, nullptr);
    swapchain = {};
}

}  // namespace fh::gpu
