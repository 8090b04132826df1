#include "engine/gpu/context.hpp"

namespace fh::gpu {
namespace {

constexpr std::size_t zero_vertices_bytes = 1024;

std::string describe(VkResult result) {
    if (result == VK_ERROR_OUT_OF_HOST_MEMORY) return "out of memory";
    if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY)
        return "out of graphics memory; try a lower quality or a smaller size";
    if (result == VK_ERROR_DEVICE_LOST) return "the device was lost";
    if (result == VK_ERROR_SURFACE_LOST_KHR) return "the window was lost";
    return fmt::format("Vulkan error {}", static_cast<int>(result));
}

void open_device(Context& context) {
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = context.chosen.queue_family,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkPhysicalDeviceVulkan13Features modern{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
        .synchronization2 = VK_TRUE,
        .dynamicRendering = VK_TRUE,
        .maintenance4 = VK_TRUE};
    const VkPhysicalDeviceFeatures features{.multiDrawIndirect = VK_TRUE,
                                            .drawIndirectFirstInstance = VK_TRUE,
                                            .fillModeNonSolid = context.chosen.info.draws_edges};
    std::vector<const char*> extensions{VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME};
    if (context.options.window) extensions.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    const VkDeviceCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
        .pNext = &modern,
        .queueCreateInfoCount = 1,
        .pQueueCreateInfos = &queue,
        .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
        .ppEnabledExtensionNames = extensions.data(),
        .pEnabledFeatures = &features};
    if (!context.check(vkCreateDevice(context.chosen.physical, &info, nullptr, &context.device),
                       "opening it"))
        return;

    vkGetDeviceQueue(context.device, context.chosen.queue_family, 0, &context.queue);
    context.push_descriptors = reinterpret_cast<PFN_vkCmdPushDescriptorSetKHR>(
        vkGetDeviceProcAddr(context.device, "vkCmdPushDescriptorSetKHR"));
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(context.chosen.physical, &properties);
    context.limits = properties.limits;
}

std::vector<std::uint16_t> indices_of_quads() {
    std::vector<std::uint16_t> indices;
    for (std::uint32_t quad = 0; quad < quads_per_draw; ++quad) {
        for (const int corner : {0, 2, 1, 1, 2, 3}) indices.push_back(4 * quad + corner);
    }
    return indices;
}

}  // namespace

bool Context::check(VkResult result, std::string_view doing) {
    if (result < 0 && !failure) {
        failure = Error{ErrorCode::Device,
                        fmt::format("{}: {}: {}", chosen.info.name, doing, describe(result))};
    }
    return !failure;
}

Result<> Context::status() const {
    if (failure) return tl::make_unexpected(*failure);
    return {};
}

Context::~Context() {
    if (!device) return;
    vkDeviceWaitIdle(device);
    for (FrameSlot& slot : slots) {
        vkDestroyCommandPool(device, slot.pool, nullptr);
        vkDestroyFence(device, slot.done, nullptr);
        vkDestroySemaphore(device, slot.acquired, nullptr);
        vkDestroyQueryPool(device, slot.timestamps, nullptr);
        slot = {};
    }
    destroy_swapchain(*this);
    quad_indices = zeros = nullptr;
    output = offscreen = nullptr;
    for (const auto& resource : resources) FH_ASSERT(resource.use_count() == 1);
    resources.clear();
    for (VkSampler sampler : samplers) vkDestroySampler(device, sampler, nullptr);
    vkDestroyDevice(device, nullptr);
}

Result<std::unique_ptr<Device>> Device::create(const DeviceOptions& options) {
    FH_LET(instance, Instance::create(options));
    FH_LET(chosen, instance->choose(options.require_hardware));
    std::unique_ptr<Device> device(new Device(std::make_unique<Context>()));
    Context& context = *device->context_;
    context.instance = std::move(instance);
    context.options = options;
    context.chosen = std::move(chosen);
    open_device(context);
    FH_TRY(context.status());

    make_frame_slots(context);
    make_samplers(context);
    choose_output_format(context);
    context.quad_indices = device->make_buffer(bytes_of(indices_of_quads()));
    context.zeros = device->make_buffer(std::vector<std::byte>(zero_vertices_bytes));
    FH_TRY(context.status());
    return device;
}

Device::Device(std::unique_ptr<Context> context) : context_(std::move(context)) {}
Device::~Device() = default;

const DeviceInfo& Device::info() const {
    return context_->chosen.info;
}

const DeviceCounts& Device::counts() const {
    return context_->counts;
}

bool Device::is_validated() const {
    return context_->options.validate;
}

int Device::validation_messages() const {
    return context_->instance->validation().count;
}

std::vector<std::string> Device::validation_log() const {
    ValidationLog& log = context_->instance->validation();
    const std::lock_guard lock(log.mutex);
    return log.first;
}

const FrameFigures& Device::figures() const {
    return context_->figures;
}

}  // namespace fh::gpu
