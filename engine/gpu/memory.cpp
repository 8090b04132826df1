// Buffers and images, and the memory behind them. There are few and they are large, so each has an
// allocation of its own.

#include <cstring>

#include "engine/gpu/context.hpp"

namespace fh::gpu {
namespace {

constexpr int poison_byte = 0xff;  // As floats, not a number.
constexpr VkClearColorValue poison_colour{{1, 0, 1, 1}};

VkDeviceMemory allocate(Context& context, const VkMemoryRequirements& needs, Memory memory) {
    VkMemoryPropertyFlags required = 0;
    VkMemoryPropertyFlags preferred = VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
    if (memory != Memory::Device) {
        required = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
        preferred = memory == Memory::HostReads ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT : 0;
    }
    VkPhysicalDeviceMemoryProperties types;
    vkGetPhysicalDeviceMemoryProperties(context.chosen.physical, &types);

    VkResult result = VK_ERROR_OUT_OF_DEVICE_MEMORY;
    for (const VkMemoryPropertyFlags flags : {required | preferred, required}) {
        for (std::uint32_t type = 0; type < types.memoryTypeCount; ++type) {
            const bool allowed = (needs.memoryTypeBits >> type & 1U) != 0;
            if (!allowed || (types.memoryTypes[type].propertyFlags & flags) != flags) continue;
            const VkMemoryAllocateInfo info{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                            .allocationSize = needs.size,
                                            .memoryTypeIndex = type};
            VkDeviceMemory allocated = nullptr;
            result = vkAllocateMemory(context.device, &info, nullptr, &allocated);
            if (result == VK_SUCCESS) return allocated;
        }
    }
    context.check(result, fmt::format("allocating {} MB", needs.size >> 20));
    return nullptr;
}

std::byte* map(Context& context, const Resource& resource) {
    void* mapped = nullptr;
    context.check(vkMapMemory(context.device, resource.memory, 0, VK_WHOLE_SIZE, 0, &mapped),
                  "mapping memory");
    return static_cast<std::byte*>(mapped);
}

VkImageUsageFlags usage_of(const ImageDescription& description) {
    VkImageUsageFlags flags = VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    if (description.samples == 1)
        flags |= VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
    if (!description.drawn_to) return flags;
    return flags |
           (description.format == Format::Depth ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                                : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
}

void poison(Context& context, ImageState& image) {
    VkCommandBuffer commands = open_slot(context).commands;
    if (context.failure) return;
    prepare(commands, image, usage::copied_to);
    const VkImageSubresourceRange range = image.everything();
    const VkClearDepthStencilValue nearest{.depth = 1};
    if (image.description.format == Format::Depth) {
        vkCmdClearDepthStencilImage(commands, image.image, image.last.layout, &nearest, 1, &range);
    } else {
        vkCmdClearColorImage(commands, image.image, image.last.layout, &poison_colour, 1, &range);
    }
}

}  // namespace

Resource::~Resource() {
    vkFreeMemory(device, memory, nullptr);
}

BufferState::~BufferState() {
    vkDestroyBufferView(device, words, nullptr);
    vkDestroyBuffer(device, buffer, nullptr);
}

ImageState::~ImageState() {
    if (!memory) return;
    vkDestroyImageView(device, view, nullptr);
    vkDestroyImage(device, image, nullptr);
}

VkImageSubresourceRange ImageState::everything() const {
    const bool depth = description.format == Format::Depth;
    return {.aspectMask = depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT,
            .levelCount = static_cast<std::uint32_t>(description.mips),
            .layerCount = static_cast<std::uint32_t>(description.layers)};
}

const ImageDescription& description_of(const Image& image) {
    return image->description;
}

Slice whole(const Buffer& buffer) {
    return {buffer.get(), 0, buffer->size_bytes};
}

VkFormat vulkan_format(Format format) {
    constexpr std::array formats{VK_FORMAT_UNDEFINED,      VK_FORMAT_R8_UNORM,
                                 VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_B8G8R8A8_UNORM,
                                 VK_FORMAT_R32G32_SFLOAT,  VK_FORMAT_D32_SFLOAT};
    return formats.at(static_cast<int>(format));
}

Buffer make_buffer(Context& context, std::size_t size_bytes, Memory memory) {
    Buffer made = context.adopt<BufferState>();
    made->size_bytes = size_bytes;
    ++context.counts.buffers;
    const VkBufferCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = std::max<std::size_t>(size_bytes, 1),
        .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                 VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
                 VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT |
                 VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT};
    if (!context.check(vkCreateBuffer(context.device, &info, nullptr, &made->buffer),
                       "making a buffer"))
        return made;
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(context.device, made->buffer, &needs);
    made->memory = allocate(context, needs, memory);
    if (!made->memory) return made;
    context.check(vkBindBufferMemory(context.device, made->buffer, made->memory, 0),
                  "making a buffer");
    if (memory == Memory::Device) return made;

    made->mapped = map(context, *made);
    if (made->mapped && context.options.validate)
        std::memset(made->mapped, poison_byte, size_bytes);
    return made;
}

Buffer Device::make_storage(std::size_t size_bytes) {
    return gpu::make_buffer(*context_, size_bytes, Memory::Device);
}

namespace {

Buffer make_texel_buffer(Context& context, std::size_t count, VkFormat format, Buffer made) {
    if (count > context.limits.maxTexelBufferElements && !context.failure) {
        context.failure = Error{
            ErrorCode::TooLarge,
            fmt::format("{} cannot hold a buffer of {} texels", context.chosen.info.name, count)};
    }

    if (context.failure) return made;
    const VkBufferViewCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                      .buffer = made->buffer,
                                      .format = format,
                                      .range = VK_WHOLE_SIZE};
    context.check(vkCreateBufferView(context.device, &info, nullptr, &made->words),
                  "making a buffer");
    return made;
}

}  // namespace

Buffer Device::make_words(std::size_t count) {
    return make_texel_buffer(*context_, count, VK_FORMAT_R32_UINT,
                             make_storage(count * sizeof(std::uint32_t)));
}

Buffer Device::make_word_pairs(std::size_t count) {
    return make_texel_buffer(*context_, count, VK_FORMAT_R32G32_UINT,
                             make_storage(count * sizeof(std::uint64_t)));
}

VkImageView make_view(Context& context, const ImageState& image) {
    const VkImageViewCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                     .image = image.image,
                                     .viewType = image.description.layers > 1
                                                     ? VK_IMAGE_VIEW_TYPE_2D_ARRAY
                                                     : VK_IMAGE_VIEW_TYPE_2D,
                                     .format = vulkan_format(image.description.format),
                                     .subresourceRange = image.everything()};
    VkImageView view = nullptr;
    context.check(vkCreateImageView(context.device, &info, nullptr, &view), image.description.name);
    return view;
}

Image make_image(Context& context, ImageDescription description, Memory memory) {
    Image made = context.adopt<ImageState>();
    made->description = std::move(description);
    const ImageDescription& wanted = made->description;
    ++context.counts.images;
    const auto width = static_cast<std::uint32_t>(wanted.size.width);
    const auto height = static_cast<std::uint32_t>(wanted.size.height);
    const auto layers = static_cast<std::uint32_t>(wanted.layers);
    const bool too_large = std::max(width, height) > context.limits.maxImageDimension2D ||
                           layers > context.limits.maxImageArrayLayers;
    if (too_large && !context.failure) {
        context.failure =
            Error{ErrorCode::TooLarge,
                  fmt::format("{} cannot hold the {}: {} layers of {}x{}", context.chosen.info.name,
                              wanted.name, layers, width, height)};
    }
    if (context.failure) return made;

    const VkImageCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
        .imageType = VK_IMAGE_TYPE_2D,
        .format = vulkan_format(wanted.format),
        .extent = {width, height, 1},
        .mipLevels = static_cast<std::uint32_t>(wanted.mips),
        .arrayLayers = layers,
        .samples = static_cast<VkSampleCountFlagBits>(wanted.samples),
        .tiling = memory == Memory::Device ? VK_IMAGE_TILING_OPTIMAL : VK_IMAGE_TILING_LINEAR,
        .usage = usage_of(wanted)};
    if (!context.check(vkCreateImage(context.device, &info, nullptr, &made->image), wanted.name))
        return made;
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(context.device, made->image, &needs);
    made->memory = allocate(context, needs, memory);
    if (!made->memory) {
        vkDestroyImage(context.device, made->image, nullptr);
        return made;
    }
    if (!context.check(vkBindImageMemory(context.device, made->image, made->memory, 0),
                       wanted.name))
        return made;
    made->view = make_view(context, *made);
    if (memory != Memory::Device) made->mapped = map(context, *made);
    if (context.options.validate) poison(context, *made);
    return made;
}

VkSemaphore make_semaphore(Context& context) {
    const VkSemaphoreCreateInfo info{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
    VkSemaphore semaphore = nullptr;
    context.check(vkCreateSemaphore(context.device, &info, nullptr, &semaphore),
                  "making a semaphore");
    return semaphore;
}

Image Device::make_image(ImageDescription description) {
    return gpu::make_image(*context_, std::move(description));
}

}  // namespace fh::gpu
