// Data on its way to the device, and the output on its way back.

#include <cstring>

#include "engine/gpu/context.hpp"

namespace fh::gpu {
namespace {

/// The largest that any device asks of a buffer offset.
constexpr std::size_t alignment = 256;
constexpr int most_mips = 16;

constexpr std::size_t aligned(std::size_t offset) {
    return (offset + alignment - 1) / alignment * alignment;
}

std::size_t bytes_per_texel(Format format) {
    if (format == Format::R8) return 1;
    return format == Format::Rg32F ? 8 : 4;
}

/// Sends off the open slot, unless that would hold up loading while pipelines are being compiled.
void renew_staging(Context& context) {
    const FrameSlot& next = context.slots[(context.slot_index + 1) % frames_in_flight];
    if (!next.warms || vkGetFenceStatus(context.device, next.done) != VK_NOT_READY)
        return submit(context);
    // What is already in the old buffer stays valid until the frame is done.
    FrameSlot& slot = open_slot(context);
    slot.staging = make_buffer(context, staging_bytes, Memory::HostWrites);
    slot.staged_bytes = 0;
}

/// Copies into the open slot's staging buffer.
Slice stage(Context& context, std::span<const std::byte> contents) {
    FH_ASSERT(contents.size() <= staging_bytes);
    if (open_slot(context).staged_bytes + contents.size() > staging_bytes) renew_staging(context);
    FrameSlot& slot = open_slot(context);
    if (context.failure) return {};
    // Sending off the slot would take this frame's transient data with it.
    FH_ASSERT(slot.transient_bytes == 0);
    const Slice staged{slot.staging.get(), slot.staged_bytes, contents.size()};
    std::memcpy(slot.staging->mapped + staged.offset, contents.data(), contents.size());
    slot.staged_bytes = aligned(staged.offset + contents.size());
    return staged;
}

}  // namespace

Buffer Device::make_buffer(std::span<const std::byte> contents) {
    Context& context = *context_;
    Buffer made = gpu::make_buffer(context, contents.size(), Memory::Device);
    for (std::size_t done = 0; done < contents.size(); done += staging_bytes) {
        const Slice staged =
            stage(context, contents.subspan(done, std::min(staging_bytes, contents.size() - done)));
        if (context.failure) break;
        VkCommandBuffer commands = open_slot(context).commands;
        const VkBufferCopy copy{staged.offset, done, staged.size_bytes};
        vkCmdCopyBuffer(commands, staged.buffer->buffer, made->buffer, 1, &copy);
        after_buffer_copies(commands, VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT,
                            VK_ACCESS_2_VERTEX_ATTRIBUTE_READ_BIT | VK_ACCESS_2_INDEX_READ_BIT);
    }
    return made;
}

void Device::upload(const Image& image, PixelRect area, int layer,
                    std::span<const std::byte> texels) {
    const Slice staged = stage(*context_, texels);
    if (context_->failure) return;
    std::array<VkBufferImageCopy, most_mips> copies{};
    const auto mips = static_cast<std::uint32_t>(image->description.mips);
    std::size_t offset = staged.offset;
    for (std::uint32_t mip = 0; mip < mips; ++mip) {
        const auto width = static_cast<std::uint32_t>(area.width >> mip);
        const auto height = static_cast<std::uint32_t>(area.height >> mip);
        copies.at(mip) = {.bufferOffset = offset,
                          .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, mip,
                                               static_cast<std::uint32_t>(layer), 1},
                          .imageOffset = {area.x >> mip, area.y >> mip, 0},
                          .imageExtent = {width, height, 1}};
        offset += bytes_per_texel(image->description.format) * width * height;
    }
    FH_ASSERT(offset - staged.offset == texels.size());
    VkCommandBuffer commands = open_slot(*context_).commands;
    prepare(commands, *image, usage::copied_to);
    vkCmdCopyBufferToImage(commands, staged.buffer->buffer, image->image, image->last.layout, mips,
                           copies.data());
}

void Device::upload(const Buffer& words, std::size_t offset_bytes,
                    std::span<const std::byte> contents) {
    FH_ASSERT(offset_bytes + contents.size() <= words->size_bytes);
    const Slice staged = stage(*context_, contents);
    if (context_->failure) return;
    VkCommandBuffer commands = open_slot(*context_).commands;
    prepare(commands, *words, usage::copied_to);
    const VkBufferCopy copy{staged.offset, offset_bytes, staged.size_bytes};
    vkCmdCopyBuffer(commands, staged.buffer->buffer, words->buffer, 1, &copy);
    prepare(commands, *words, usage::sampled);
}

Slice copy_transient(Context& context, std::span<const std::byte> contents) {
    FrameSlot& slot = open_slot(context);
    if (contents.empty() || context.failure) return {};
    if (const std::size_t needed = slot.transient_bytes + contents.size();
        needed > slot.transient->size_bytes) {
        // What is already in the old buffer stays valid until the frame is done.
        slot.transient = make_buffer(context, 2 * needed, Memory::HostWrites);
        if (context.failure) return {};
    }
    const Slice slice{slot.transient.get(), slot.transient_bytes, contents.size()};
    std::memcpy(slot.transient->mapped + slice.offset, contents.data(), contents.size());
    slot.transient_bytes = aligned(slice.offset + contents.size());
    return slice;
}

Slice Device::transient(std::span<const std::byte> contents) {
    return copy_transient(*context_, contents);
}

void Device::reserve_transient(std::size_t size_bytes) {
    for (FrameSlot& slot : context_->slots) {
        if (slot.transient->size_bytes < size_bytes)
            slot.transient = gpu::make_buffer(*context_, size_bytes, Memory::HostWrites);
    }
}

void copy_tally(Context& context) {
    const FrameSlot& slot = open_slot(context);
    if (context.failure || slot.written_draws.empty()) return;
    std::size_t offset = 0;
    for (const Slice& draws : slot.written_draws) {
        const VkBufferCopy copy{draws.offset, offset, draws.size_bytes};
        offset += draws.size_bytes;
        FH_ASSERT(offset <= slot.tally->size_bytes);
        vkCmdCopyBuffer(slot.commands, draws.buffer->buffer, slot.tally->buffer, 1, &copy);
    }
    after_buffer_copies(slot.commands, VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT);
}

void count_tally(FrameSlot& slot) {
    std::size_t size_bytes = 0;
    for (const Slice& draws : slot.written_draws) size_bytes += draws.size_bytes;
    for (std::size_t offset = 0; offset < size_bytes; offset += sizeof(IndexedDraw)) {
        IndexedDraw draw;
        std::memcpy(&draw, slot.tally->mapped + offset, sizeof(draw));
        slot.figures.draw_calls += draw.instance_count > 0 ? 1 : 0;
        slot.figures.triangles += std::int64_t{draw.index_count} / 3 * draw.instance_count;
    }
}

Buffer read_output_back(Context& context) {
    ImageState& output = *context.output;
    const auto width = static_cast<std::uint32_t>(output.description.size.width);
    const auto height = static_cast<std::uint32_t>(output.description.size.height);
    Buffer buffer = make_buffer(context, sizeof(Colour) * width * height, Memory::HostReads);
    ++context.counts.readbacks;
    VkCommandBuffer commands = open_slot(context).commands;
    if (context.failure) return buffer;
    prepare(commands, output, usage::copied_from);
    const VkBufferImageCopy copy{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                 .imageExtent = {width, height, 1}};
    vkCmdCopyImageToBuffer(commands, output.image, output.last.layout, buffer->buffer, 1, &copy);
    after_buffer_copies(commands, VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT);
    return buffer;
}

Picture picture_of_output(const Context& context, const Buffer& read_back) {
    const ImageDescription& output = context.output->description;
    Picture picture = Picture::filled(output.size.width, output.size.height);
    std::memcpy(static_cast<void*>(picture.pixels.data()), read_back->mapped,
                read_back->size_bytes);
    for (Colour& pixel : picture.pixels) {
        if (output.format == Format::Bgra8) std::swap(pixel.r, pixel.b);
        pixel.a = 255;
    }
    return picture;
}

}  // namespace fh::gpu
