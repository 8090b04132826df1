#include "engine/gpu/instance.hpp"

#include <algorithm>
#include <cstdio>
#include <tuple>

#include "engine/platform/window.hpp"

namespace fh::gpu {
namespace {

constexpr const char* validation_layer = "VK_LAYER_KHRONOS_validation";

tl::unexpected<Error> no_driver(std::string_view cause) {
    return fail(ErrorCode::Device,
                "{}. Install mesa-vulkan-drivers, which drives AMD and Intel graphics and also "
                "works with no GPU, or for an NVIDIA card nvidia-vulkan-icd",
                cause);
}

VkBool32 report_message(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                        VkDebugUtilsMessageTypeFlagsEXT /*type*/,
                        const VkDebugUtilsMessengerCallbackDataEXT* data, void* kept) {
    ValidationLog& log = *static_cast<ValidationLog*>(kept);
    if (++log.count <= ValidationLog::most_kept) {
        const std::lock_guard lock(log.mutex);
        log.first.emplace_back(data->pMessage);
    }
    std::fprintf(stderr, "validation: %s\n", data->pMessage);
    return VK_FALSE;
}

template <class Function>
Function extension_function(VkInstance instance, const char* name) {
    return reinterpret_cast<Function>(vkGetInstanceProcAddr(instance, name));
}

bool has_extension(VkPhysicalDevice physical, std::string_view name) {
    const auto extensions =
        enumerate<VkExtensionProperties>(vkEnumerateDeviceExtensionProperties, physical, nullptr);
    return std::ranges::any_of(extensions,
                               [&](const auto& found) { return found.extensionName == name; });
}

}  // namespace

bool has_validation_layers() {
    const auto layers = enumerate<VkLayerProperties>(vkEnumerateInstanceLayerProperties);
    return std::ranges::any_of(layers, [](const VkLayerProperties& layer) {
        return std::string_view(layer.layerName) == validation_layer;
    });
}

Result<std::unique_ptr<Instance>> Instance::create(const DeviceOptions& options) {
    std::vector<const char*> extensions;
    if (options.window) extensions = options.window->vulkan_extensions();
    if (options.validate) {
        if (!has_validation_layers())
            return fail(ErrorCode::Device, "validation needs the package vulkan-validationlayers");
        extensions.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        extensions.push_back(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
    }

    const auto synchronisation = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    const VkValidationFeaturesEXT checks{.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                         .enabledValidationFeatureCount = 1,
                                         .pEnabledValidationFeatures = &synchronisation};
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                        .pEngineName = "Farhearth",
                                        .apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
        .pNext = options.validate ? &checks : nullptr,
        .pApplicationInfo = &application,
        .enabledLayerCount = options.validate ? 1U : 0U,
        .ppEnabledLayerNames = &validation_layer,
        .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
        .ppEnabledExtensionNames = extensions.data()};
    auto made = std::make_unique<Instance>();
    if (vkCreateInstance(&info, nullptr, &made->instance_) != VK_SUCCESS)
        return no_driver("there is no working Vulkan driver");

    if (options.validate) {
        const VkDebugUtilsMessengerCreateInfoEXT messenger{
            .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
            .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                               VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
            .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT |
                           VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
            .pfnUserCallback = report_message,
            .pUserData = &made->messages_};
        extension_function<PFN_vkCreateDebugUtilsMessengerEXT>(
            made->instance_, "vkCreateDebugUtilsMessengerEXT")(made->instance_, &messenger, nullptr,
                                                               &made->messenger_);
    }
    if (options.window) {
        FH_LET(surface, options.window->make_vulkan_surface(made->instance_));
        made->surface_ = static_cast<VkSurfaceKHR>(surface);
    }
    return made;
}

Instance::~Instance() {
    if (surface_) vkDestroySurfaceKHR(instance_, surface_, nullptr);
    if (messenger_) {
        extension_function<PFN_vkDestroyDebugUtilsMessengerEXT>(
            instance_, "vkDestroyDebugUtilsMessengerEXT")(instance_, messenger_, nullptr);
    }
    vkDestroyInstance(instance_, nullptr);
}

Candidate Instance::examine(VkPhysicalDevice physical) const {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(physical, &properties);
    Candidate candidate{
        .physical = physical,
        .info = {.name = properties.deviceName,
                 .hardware = properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU,
                 .discrete = properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU}};
    const auto lacking = [&](const char* need) {
        candidate.info.lacks = need;
        return candidate;
    };
    if (properties.apiVersion < VK_API_VERSION_1_3) return lacking("Vulkan 1.3");

    VkPhysicalDeviceDriverProperties driver{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES};
    VkPhysicalDeviceProperties2 more{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                     .pNext = &driver};
    vkGetPhysicalDeviceProperties2(physical, &more);
    candidate.info.driver = fmt::format("{} {}", driver.driverName, driver.driverInfo);

    VkPhysicalDeviceFeatures features;
    vkGetPhysicalDeviceFeatures(physical, &features);
    candidate.info.draws_edges = features.fillModeNonSolid;
    if (!features.multiDrawIndirect || !features.drawIndirectFirstInstance)
        return lacking("indirect draws");
    if (!has_extension(physical, VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME))
        return lacking(VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME);
    VkFormatProperties depth;
    vkGetPhysicalDeviceFormatProperties(physical, VK_FORMAT_D32_SFLOAT, &depth);
    if ((depth.optimalTilingFeatures & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) == 0)
        return lacking("float depth");

    const auto families =
        enumerate<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, physical);
    for (std::uint32_t family = 0; family < families.size(); ++family) {
        VkBool32 presents = VK_TRUE;
        if (surface_) vkGetPhysicalDeviceSurfaceSupportKHR(physical, family, surface_, &presents);
        constexpr VkQueueFlags needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
        if (presents && (families[family].queueFlags & needed) == needed) {
            candidate.queue_family = family;
            candidate.has_timestamps = families[family].timestampValidBits > 0;
            return candidate;
        }
    }
    return lacking(surface_ ? "a way to draw to this display" : "a graphics queue");
}

Result<std::vector<Candidate>> Instance::candidates() const {
    std::vector<Candidate> found;
    for (VkPhysicalDevice physical :
         enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance_))
        found.push_back(examine(physical));
    if (found.empty()) return no_driver("no Vulkan driver found a device");
    std::ranges::stable_sort(found, std::greater{}, [](const Candidate& candidate) {
        const DeviceInfo& info = candidate.info;
        return std::tuple{info.lacks.empty(), info.discrete, info.hardware};
    });
    return found;
}

Result<Candidate> Instance::choose(bool require_hardware) const {
    FH_LET(found, candidates());
    const DeviceInfo& best = found.front().info;
    if (!best.lacks.empty()) return no_driver(fmt::format("{} lacks {}", best.name, best.lacks));
    if (require_hardware && !best.hardware) {
        return fail(ErrorCode::Device, "a GPU is required, but the best device, {}, is software",
                    best.name);
    }
    return found.front();
}

Result<std::vector<DeviceInfo>> list_devices() {
    FH_LET(instance, Instance::create({}));
    FH_LET(found, instance->candidates());
    std::vector<DeviceInfo> devices;
    devices.reserve(found.size());
    for (Candidate& candidate : found) devices.push_back(std::move(candidate.info));
    return devices;
}

}  // namespace fh::gpu
