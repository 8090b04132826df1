// A pipeline's layout, which gives each stage only the bindings that its shader declares. Mesa's
// software driver compiles a shader anew for each set of textures that it could see, used or not.

#include "engine/gpu/context.hpp"

namespace fh::gpu {
namespace {

void for_each_binding(std::span<const std::uint32_t> spirv, auto visit) {
    constexpr std::size_t header_words = 5;
    // An instruction begins with its length and its opcode: here OpDecorate <id> Binding <number>.
    constexpr std::uint32_t decorate_with_number = 4U << 16 | 71;
    constexpr std::uint32_t binding_decoration = 33;
    for (std::size_t at = header_words; at + 3 < spirv.size();
         at += std::max(spirv[at] >> 16, 1U)) {
        if (spirv[at] == decorate_with_number && spirv[at + 2] == binding_decoration)
            visit(spirv[at + 3]);
    }
}

}  // namespace

VkDescriptorType type_of_binding(std::uint32_t binding) {
    if (binding == 0 || binding == values_binding) return VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
    if (binding <= last_binding) return VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
    return binding == words_binding ? VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER
                                    : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

void make_layout(Context& context, PipelineState& pipeline, std::initializer_list<Stage> stages) {
    for (const Stage& stage : stages) {
        for_each_binding(stage.spirv, [&](std::uint32_t binding) {
            FH_ASSERT(binding < pipeline.readers.size());
            pipeline.readers[binding] |= stage.kind;
        });
    }
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    for (std::uint32_t binding = 0; binding < pipeline.readers.size(); ++binding) {
        if (const VkShaderStageFlags readers = pipeline.readers[binding])
            bindings.push_back({binding, type_of_binding(binding), 1, readers});
    }
    const VkDescriptorSetLayoutCreateInfo set{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .flags = VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR,
        .bindingCount = static_cast<std::uint32_t>(bindings.size()),
        .pBindings = bindings.data()};
    if (!context.check(
            vkCreateDescriptorSetLayout(context.device, &set, nullptr, &pipeline.bindings_layout),
            "making a layout"))
        return;
    const VkPipelineLayoutCreateInfo layout{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                            .setLayoutCount = 1,
                                            .pSetLayouts = &pipeline.bindings_layout};
    context.check(vkCreatePipelineLayout(context.device, &layout, nullptr, &pipeline.layout),
                  "making a layout");
}

}  // namespace fh::gpu
