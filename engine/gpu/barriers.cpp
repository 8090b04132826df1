#include "engine/gpu/context.hpp"

namespace fh::gpu {

const Usage usage::sampled{VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
                           VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT |
                               VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT |
                               VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
                           VK_ACCESS_2_SHADER_READ_BIT};
const Usage usage::colour_target{
    VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
    VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT, true};
// Resolving depth counts as colour output.
const Usage usage::depth_target{
    VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
    VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT |
        VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
    VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT |
        VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT,
    true};
const Usage usage::copied_to{VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                             VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_WRITE_BIT,
                             true};
const Usage usage::copied_from{VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                               VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_READ_BIT};
const Usage usage::presented{VK_IMAGE_LAYOUT_PRESENT_SRC_KHR, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT};
const Usage usage::read_by_host{VK_IMAGE_LAYOUT_GENERAL, VK_PIPELINE_STAGE_2_HOST_BIT,
                                VK_ACCESS_2_HOST_READ_BIT};
const Usage usage::computed{.stages = VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
                            .access = VK_ACCESS_2_SHADER_WRITE_BIT,
                            .writes = true};
// They are also copied, to be counted.
const Usage usage::commands{
    .stages = VK_PIPELINE_STAGE_2_DRAW_INDIRECT_BIT | VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT,
    .access = VK_ACCESS_2_INDIRECT_COMMAND_READ_BIT | VK_ACCESS_2_TRANSFER_READ_BIT};

void Barriers::use(ImageState& image, const Usage& next, bool discard) {
    const Usage last = std::exchange(image.last, next);
    if (last.layout == next.layout && !last.writes && !next.writes) return;
    barriers_.at(count_++) = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
                              .srcStageMask = last.stages,
                              .srcAccessMask = last.writes ? last.access : VK_ACCESS_2_NONE,
                              .dstStageMask = next.stages,
                              .dstAccessMask = next.access,
                              .oldLayout = discard ? VK_IMAGE_LAYOUT_UNDEFINED : last.layout,
                              .newLayout = next.layout,
                              .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                              .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                              .image = image.image,
                              .subresourceRange = image.everything()};
}

void Barriers::record(VkCommandBuffer commands) {
    const VkDependencyInfo dependency{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                                      .imageMemoryBarrierCount = std::exchange(count_, 0),
                                      .pImageMemoryBarriers = barriers_.data()};
    if (dependency.imageMemoryBarrierCount > 0) vkCmdPipelineBarrier2(commands, &dependency);
}

void prepare(VkCommandBuffer commands, ImageState& image, const Usage& next) {
    Barriers barriers;
    barriers.use(image, next);
    barriers.record(commands);
}

namespace {

void order_memory(VkCommandBuffer commands, const Usage& last, const Usage& next) {
    const VkMemoryBarrier2 barrier{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                   .srcStageMask = last.stages,
                                   .srcAccessMask = last.writes ? last.access : VK_ACCESS_2_NONE,
                                   .dstStageMask = next.stages,
                                   .dstAccessMask = next.access};
    const VkDependencyInfo dependency{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                                      .memoryBarrierCount = 1,
                                      .pMemoryBarriers = &barrier};
    vkCmdPipelineBarrier2(commands, &dependency);
}

}  // namespace

void prepare(VkCommandBuffer commands, BufferState& buffer, const Usage& next) {
    const Usage last = std::exchange(buffer.last, next);
    if (last.writes || next.writes) order_memory(commands, last, next);
}

void after_buffer_copies(VkCommandBuffer commands, VkPipelineStageFlags2 stages,
                         VkAccessFlags2 access) {
    order_memory(commands, usage::copied_to, {.stages = stages, .access = access});
}

}  // namespace fh::gpu
