// Pipelines, and the samplers that they share.

#include "engine/gpu/context.hpp"

namespace fh::gpu {
namespace {

VkSamplerCreateInfo sampler_for(Filter filter) {
    const bool nearest = filter == Filter::Nearest || filter == Filter::NearestMip;
    const VkFilter texels = nearest ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
    const VkSamplerAddressMode edge = filter == Filter::Tiling
                                          ? VK_SAMPLER_ADDRESS_MODE_REPEAT
                                          : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
    const bool mipped = filter == Filter::NearestMip || filter == Filter::Trilinear;
    return {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
            .magFilter = texels,
            .minFilter = texels,
            .mipmapMode = filter == Filter::Trilinear ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                                      : VK_SAMPLER_MIPMAP_MODE_NEAREST,
            .addressModeU = edge,
            .addressModeV = edge,
            .addressModeW = edge,
            .compareEnable = filter == Filter::Shadow ? VK_TRUE : VK_FALSE,
            .compareOp = VK_COMPARE_OP_GREATER_OR_EQUAL,
            .maxLod = mipped ? VK_LOD_CLAMP_NONE : 0};
}

struct VertexInput {
    std::vector<VkVertexInputBindingDescription> bindings;
    std::vector<VkVertexInputAttributeDescription> attributes;
};

VertexInput lay_out(const std::vector<VertexStream>& streams) {
    constexpr std::array<std::pair<VkFormat, std::uint32_t>, 7> formats_and_sizes{{
        {VK_FORMAT_R32G32_SFLOAT, 8},
        {VK_FORMAT_R32G32B32_SFLOAT, 12},
        {VK_FORMAT_R32G32B32A32_SFLOAT, 16},
        {VK_FORMAT_R8G8B8A8_UNORM, 4},
        {VK_FORMAT_R8G8B8A8_UINT, 4},
        {VK_FORMAT_R16G16B16A16_SINT, 8},
        {VK_FORMAT_R32G32B32A32_SINT, 16},
    }};
    VertexInput input;
    for (const VertexStream& stream : streams) {
        const auto binding = static_cast<std::uint32_t>(input.bindings.size());
        std::uint32_t offset = 0;
        for (const Attribute attribute : stream.attributes) {
            const auto [format, size] = formats_and_sizes.at(static_cast<int>(attribute));
            const auto location = static_cast<std::uint32_t>(input.attributes.size());
            input.attributes.push_back({location, binding, format, offset});
            offset += size;
        }
        input.bindings.push_back(
            {binding, offset,
             stream.per_instance ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX});
    }
    return input;
}

VkPipelineColorBlendAttachmentState blending(Blend blend) {
    VkColorComponentFlags written =
        VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT;
    if (blend != Blend::OverKeepAlpha) written |= VK_COLOR_COMPONENT_A_BIT;
    if (blend == Blend::Nothing) return {};
    if (blend == Blend::Replace) return {.colorWriteMask = written};
    const bool adds = blend == Blend::Add;
    const VkBlendFactor kept = adds ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
    return {.blendEnable = VK_TRUE,
            .srcColorBlendFactor = adds || blend == Blend::Premultiplied
                                       ? VK_BLEND_FACTOR_ONE
                                       : VK_BLEND_FACTOR_SRC_ALPHA,
            .dstColorBlendFactor = kept,
            .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
            .dstAlphaBlendFactor = kept,
            .colorWriteMask = written};
}

/// The caller destroys its module.
VkPipelineShaderStageCreateInfo make_stage(Context& context, VkShaderStageFlagBits stage,
                                           std::span<const std::uint32_t> code,
                                           const VkSpecializationInfo& switches) {
    const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                        .codeSize = code.size_bytes(),
                                        .pCode = code.data()};
    VkShaderModule module = nullptr;
    context.check(vkCreateShaderModule(context.device, &info, nullptr, &module),
                  "loading a shader");
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = stage,
            .module = module,
            .pName = "main",
            .pSpecializationInfo = &switches};
}

}  // namespace

PipelineState::~PipelineState() {
    vkDestroyPipeline(device, pipeline, nullptr);
    vkDestroyPipelineLayout(device, layout, nullptr);
    vkDestroyDescriptorSetLayout(device, bindings_layout, nullptr);
}

void make_samplers(Context& context) {
    for (int filter = 0; filter < filter_count; ++filter) {
        const VkSamplerCreateInfo sampler = sampler_for(static_cast<Filter>(filter));
        context.check(vkCreateSampler(context.device, &sampler, nullptr, &context.samplers[filter]),
                      "making a sampler");
    }
}

Pipeline Device::make_pipeline(const PipelineDescription& description) {
    Context& context = *context_;
    Pipeline made = context.adopt<PipelineState>();
    made->stream_count = static_cast<int>(description.streams.size());
    ++context.counts.pipelines;
    make_layout(context, *made,
                {{VK_SHADER_STAGE_VERTEX_BIT, description.vertex_shader},
                 {VK_SHADER_STAGE_FRAGMENT_BIT, description.fragment_shader}});

    std::vector<VkSpecializationMapEntry> entries(description.switches.size());
    constexpr std::uint32_t switch_size = sizeof(std::uint32_t);
    for (std::uint32_t id = 0; id < entries.size(); ++id)
        entries[id] = {id, id * switch_size, switch_size};
    const VkSpecializationInfo switches{static_cast<std::uint32_t>(entries.size()), entries.data(),
                                        entries.size() * switch_size, description.switches.data()};
    const std::array stages{
        make_stage(context, VK_SHADER_STAGE_VERTEX_BIT, description.vertex_shader, switches),
        make_stage(context, VK_SHADER_STAGE_FRAGMENT_BIT, description.fragment_shader, switches)};

    const VertexInput input = lay_out(description.streams);
    const VkPipelineVertexInputStateCreateInfo vertices{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = static_cast<std::uint32_t>(input.bindings.size()),
        .pVertexBindingDescriptions = input.bindings.data(),
        .vertexAttributeDescriptionCount = static_cast<std::uint32_t>(input.attributes.size()),
        .pVertexAttributeDescriptions = input.attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .polygonMode = description.edges_only ? VK_POLYGON_MODE_LINE : VK_POLYGON_MODE_FILL,
        .cullMode = description.cull_backs ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_NONE,
        .frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE,
        .lineWidth = 1};
    const Target& target = description.target;
    const VkPipelineMultisampleStateCreateInfo samples{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = static_cast<VkSampleCountFlagBits>(target.samples)};
    const VkPipelineDepthStencilStateCreateInfo depth{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = description.depth != DepthUse::Ignore,
        .depthWriteEnable = description.depth == DepthUse::TestAndWrite,
        .depthCompareOp = description.depth == DepthUse::TestBehind
                              ? VK_COMPARE_OP_LESS
                              : VK_COMPARE_OP_GREATER_OR_EQUAL};
    const std::uint32_t colour_count = target.colour == Format::None ? 0 : 1;
    const VkPipelineColorBlendAttachmentState attachment = blending(description.blend);
    const VkPipelineColorBlendStateCreateInfo blend{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = colour_count,
        .pAttachments = &attachment};
    constexpr std::array changing{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    const VkPipelineDynamicStateCreateInfo dynamic{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
        .dynamicStateCount = changing.size(),
        .pDynamicStates = changing.data()};
    const VkFormat colour_format = vulkan_format(target.colour);
    const VkPipelineRenderingCreateInfo rendering{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
        .colorAttachmentCount = colour_count,
        .pColorAttachmentFormats = &colour_format,
        .depthAttachmentFormat = vulkan_format(target.depth)};
    const VkGraphicsPipelineCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
        .pNext = &rendering,
        .stageCount = stages.size(),
        .pStages = stages.data(),
        .pVertexInputState = &vertices,
        .pInputAssemblyState = &assembly,
        .pViewportState = &viewport,
        .pRasterizationState = &raster,
        .pMultisampleState = &samples,
        .pDepthStencilState = &depth,
        .pColorBlendState = &blend,
        .pDynamicState = &dynamic,
        .layout = made->layout};
    if (!context.failure) {
        context.check(
            vkCreateGraphicsPipelines(context.device, nullptr, 1, &info, nullptr, &made->pipeline),
            description.name);
    }
    for (const auto& stage : stages) vkDestroyShaderModule(context.device, stage.module, nullptr);
    return made;
}

Pipeline Device::make_compute_pipeline(const ComputeDescription& description) {
    Context& context = *context_;
    Pipeline made = context.adopt<PipelineState>();
    made->kind = VK_PIPELINE_BIND_POINT_COMPUTE;
    ++context.counts.pipelines;
    make_layout(context, *made, {{VK_SHADER_STAGE_COMPUTE_BIT, description.shader}});
    const VkSpecializationInfo no_switches{};
    const VkComputePipelineCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
        .stage = make_stage(context, VK_SHADER_STAGE_COMPUTE_BIT, description.shader, no_switches),
        .layout = made->layout};
    if (!context.failure) {
        context.check(
            vkCreateComputePipelines(context.device, nullptr, 1, &info, nullptr, &made->pipeline),
            description.name);
    }
    vkDestroyShaderModule(context.device, info.stage.module, nullptr);
    return made;
}

}  // namespace fh::gpu
