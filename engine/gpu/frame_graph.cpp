// Replays a graph: each pass's barriers, attachments and timing.

#include "engine/gpu/context.hpp"

namespace fh::gpu {
namespace {

VkRenderingAttachmentInfo attach(const Attachment& attachment, const Usage& usage,
                                 Barriers& barriers) {
    if (!attachment.image) return {};
    barriers.use(*attachment.image, usage, attachment.load != Load::Keep);
    constexpr std::array loads{VK_ATTACHMENT_LOAD_OP_LOAD, VK_ATTACHMENT_LOAD_OP_CLEAR,
                               VK_ATTACHMENT_LOAD_OP_DONT_CARE};
    VkRenderingAttachmentInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                   .imageView = attachment.image->view,
                                   .imageLayout = usage.layout,
                                   .loadOp = loads.at(static_cast<int>(attachment.load)),
                                   .storeOp = VK_ATTACHMENT_STORE_OP_STORE};
    const bool depth = attachment.image->description.format == Format::Depth;
    if (const Colour clear = attachment.clear; !depth) {
        info.clearValue.color = {
            {clear.r / 255.0F, clear.g / 255.0F, clear.b / 255.0F, clear.a / 255.0F}};
    }
    if (attachment.resolve) {
        barriers.use(*attachment.resolve, usage, true);
        info.resolveMode = depth ? VK_RESOLVE_MODE_SAMPLE_ZERO_BIT : VK_RESOLVE_MODE_AVERAGE_BIT;
        info.resolveImageView = attachment.resolve->view;
        info.resolveImageLayout = usage.layout;
        info.storeOp = VK_ATTACHMENT_STORE_OP_DONT_CARE;
    }
    return info;
}

void record_pass(Context& context, const Pass& pass, Slice uniforms) {
    VkCommandBuffer commands = open_slot(context).commands;
    Barriers barriers;
    for (const Image& image : pass.sampled) barriers.use(*image, usage::sampled);
    const VkRenderingAttachmentInfo colour = attach(pass.colour, usage::colour_target, barriers);
    const VkRenderingAttachmentInfo depth = attach(pass.depth, usage::depth_target, barriers);
    barriers.record(commands);
    if (pass.written) prepare(commands, *pass.written, usage::computed);
    if (pass.commands) prepare(commands, *pass.commands, usage::commands);
    PassContext recorder(context, pass, uniforms);
    if (!pass.colour.image && !pass.depth.image) return pass.record(recorder);

    const Size size = (pass.colour.image ? pass.colour : pass.depth).image->description.size;
    const VkRect2D area{.extent = {static_cast<std::uint32_t>(size.width),
                                   static_cast<std::uint32_t>(size.height)}};
    const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                               .renderArea = area,
                               .layerCount = 1,
                               .colorAttachmentCount = pass.colour.image ? 1U : 0U,
                               .pColorAttachments = &colour,
                               .pDepthAttachment = pass.depth.image ? &depth : nullptr};
    vkCmdBeginRendering(commands, &info);
    const VkViewport viewport{.width = static_cast<float>(size.width),
                              .height = static_cast<float>(size.height),
                              .maxDepth = 1};
    vkCmdSetViewport(commands, 0, 1, &viewport);
    vkCmdSetScissor(commands, 0, 1, &area);
    pass.record(recorder);
    vkCmdEndRendering(commands);
}

void record_graph(Context& context, const FrameGraph& graph, const FrameOptions& options) {
    FrameSlot& slot = open_slot(context);
    slot.warms = options.every_pass;
    const auto stamp = [&] {
        if (!context.chosen.has_timestamps) return;
        vkCmdWriteTimestamp2(slot.commands, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, slot.timestamps,
                             slot.timed_passes);
    };
    vkCmdResetQueryPool(slot.commands, slot.timestamps, 0, most_passes + 1);
    stamp();
    for (const Pass& pass : graph.passes) {
        const bool runs =
            pass.record && (options.every_pass || !pass.is_needed || pass.is_needed());
        if (runs && !context.failure) record_pass(context, pass, options.uniforms);
        slot.figures.pass_ms.at(slot.timed_passes++) = runs ? 1 : 0;
        stamp();
    }
}

}  // namespace

Result<bool> Device::run(const FrameGraph& graph, const FrameOptions& options) {
    Context& context = *context_;
    static_cast<void>(open_slot(context));
    if (context.failure || !acquire_output(context)) {
        submit(context);  // The uploads are still wanted.
        FH_TRY(context.status());
        return false;
    }
    record_graph(context, graph, options);
    copy_tally(context);
    const Buffer read_back = options.capture ? read_output_back(context) : nullptr;
    submit_and_present(context);
    if (read_back) wait_for_all(context);
    FH_TRY(context.status());
    if (read_back) *options.capture = picture_of_output(context, read_back);
    return true;
}

}  // namespace fh::gpu
