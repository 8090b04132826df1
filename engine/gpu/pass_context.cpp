#include <algorithm>

#include "engine/gpu/context.hpp"

namespace fh::gpu {

PassContext::PassContext(Context& context, const Pass& pass, Slice uniforms)
    : context_(context), pass_(pass), uniforms_(uniforms) {}

void PassContext::bind(const Pipeline& pipeline) {
    pipeline_ = pipeline.get();
    textures_ = {};
    values_ = input_ = {};
    words_ = nullptr;
    streams_ = {};
}

void PassContext::bind_values(std::span<const std::byte> values) {
    values_ = copy_transient(context_, values);
}

void PassContext::bind_texture(int binding, const Image& image, Filter filter) {
    FH_ASSERT(binding != values_binding && std::ranges::count(pass_.sampled, image) > 0);
    textures_.at(binding - 1) = {image.get(), filter};
}

void PassContext::bind_words(const Buffer& words) {
    words_ = words.get();
}

void PassContext::bind_stream(int stream, Slice vertices) {
    streams_.at(stream) = vertices;
}

void PassContext::bind_indices(Slice indices) {
    indices_ = indices;
    has_wide_indices_ = false;
}

void PassContext::bind_wide_indices(Slice indices) {
    indices_ = indices;
    has_wide_indices_ = true;
}

void PassContext::clip(PixelRect area) {
    if (context_.failure) return;
    const VkRect2D scissor{
        {area.x, area.y},
        {static_cast<std::uint32_t>(area.width), static_cast<std::uint32_t>(area.height)}};
    vkCmdSetScissor(open_slot(context_).commands, 0, 1, &scissor);
}

void PassContext::send_bindings() {
    std::array<VkWriteDescriptorSet, output_binding + 1> writes{};
    std::uint32_t count = 0;
    const auto is_read = [&](std::uint32_t binding) { return pipeline_->readers[binding] != 0; };
    const auto write = [&](std::uint32_t binding) -> VkWriteDescriptorSet& {
        return writes[count++] = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .dstBinding = binding,
                                  .descriptorCount = 1,
                                  .descriptorType = type_of_binding(binding)};
    };
    std::array<VkDescriptorBufferInfo, output_binding + 1> buffers{};
    const auto write_buffer = [&](std::uint32_t binding, Slice slice) {
        if (!slice.buffer || !is_read(binding)) return;
        buffers[binding] = {slice.buffer->buffer, slice.offset, slice.size_bytes};
        write(binding).pBufferInfo = &buffers[binding];
    };
    write_buffer(0, uniforms_);
    write_buffer(values_binding, values_);
    write_buffer(input_binding, input_);
    if (pass_.written) write_buffer(output_binding, whole(pass_.written));
    if (words_ && is_read(words_binding)) write(words_binding).pTexelBufferView = &words_->words;
    std::array<VkDescriptorImageInfo, last_binding> images{};
    for (int i = 0; i < last_binding; ++i) {
        const auto [image, filter] = textures_[i];
        if (!image || !is_read(i + 1)) continue;
        images[i] = {context_.samplers[static_cast<int>(filter)], image->view, image->last.layout};
        write(i + 1).pImageInfo = &images[i];
    }
    if (count == 0) return;
    context_.push_descriptors(open_slot(context_).commands, pipeline_->kind, pipeline_->layout, 0,
                              count, writes.data());
}

bool PassContext::send_state(bool empty) {
    if (context_.failure || (empty && (pipeline_->warm || !expects_use_))) return false;
    if (!std::exchange(pipeline_->warm, true)) ++context_.counts.pipelines;
    VkCommandBuffer commands = open_slot(context_).commands;
    vkCmdBindPipeline(commands, pipeline_->kind, pipeline_->pipeline);
    send_bindings();
    for (int stream = 0; stream < pipeline_->stream_count; ++stream) {
        const Slice vertices = empty ? whole(context_.zeros) : streams_[stream];
        const VkDeviceSize offset = vertices.offset;
        vkCmdBindVertexBuffers(commands, stream, 1, &vertices.buffer->buffer, &offset);
    }
    if (empty) vkCmdDraw(commands, 3, 1, 0, 0);  // Three vertices in one place cover nothing.
    return !empty;
}

void PassContext::draw(std::size_t vertex_count) {
    if (!send_state(vertex_count == 0)) return;
    FrameSlot& slot = open_slot(context_);
    vkCmdDraw(slot.commands, vertex_count, 1, 0, 0);
    ++slot.figures.draw_calls;
    slot.figures.triangles += vertex_count / 3;
}

void PassContext::draw_quads(std::size_t quad_count, std::size_t first_quad) {
    if (!send_state(quad_count == 0)) return;
    FrameSlot& slot = open_slot(context_);
    vkCmdBindIndexBuffer(slot.commands, context_.quad_indices->buffer, 0, VK_INDEX_TYPE_UINT16);
    for (std::size_t first = 0; first < quad_count; first += quads_per_draw) {
        const std::size_t quads = std::min<std::size_t>(quads_per_draw, quad_count - first);
        vkCmdDrawIndexed(slot.commands, 6 * quads, 1, 0, 4 * (first_quad + first), 0);
        ++slot.figures.draw_calls;
    }
    slot.figures.triangles += 2 * quad_count;
}

void PassContext::send_indirect(Slice list) {
    static_assert(sizeof(IndexedDraw) == sizeof(VkDrawIndexedIndirectCommand));
    VkCommandBuffer commands = open_slot(context_).commands;
    vkCmdBindIndexBuffer(commands, indices_.buffer->buffer, indices_.offset,
                         has_wide_indices_ ? VK_INDEX_TYPE_UINT32 : VK_INDEX_TYPE_UINT16);
    vkCmdDrawIndexedIndirect(commands, list.buffer->buffer, list.offset,
                             list.size_bytes / sizeof(IndexedDraw), sizeof(IndexedDraw));
}

void PassContext::draw_indirect(std::span<const IndexedDraw> draws) {
    const Slice list = copy_transient(context_, std::as_bytes(draws));
    if (!send_state(draws.empty())) return;
    send_indirect(list);
    FrameFigures& figures = open_slot(context_).figures;
    figures.draw_calls += static_cast<int>(draws.size());
    for (const IndexedDraw& one : draws)
        figures.triangles += std::int64_t{one.index_count} / 3 * one.instance_count;
}

void PassContext::draw_written(std::size_t first, std::size_t count) {
    const Slice list{pass_.commands.get(), first * sizeof(IndexedDraw),
                     count * sizeof(IndexedDraw)};
    FH_ASSERT(list.buffer && list.offset + list.size_bytes <= list.buffer->size_bytes);
    if (!send_state(count == 0)) return;
    send_indirect(list);
    open_slot(context_).written_draws.push_back(list);
}

void PassContext::dispatch(std::size_t groups, Slice input) {
    input_ = input;
    if (send_state(false)) vkCmdDispatch(open_slot(context_).commands, groups, 1, 1);
}

}  // namespace fh::gpu
