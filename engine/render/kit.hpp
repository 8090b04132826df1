#pragma once

#include "engine/gpu/device.hpp"
#include "engine/render/settings.hpp"

namespace fh::render {

/// Alpha is how far a pixel shines by itself, and so is spared by the night.
constexpr gpu::Format scene_format = gpu::Format::Bgra8;
constexpr gpu::Format mask_format = gpu::Format::Bgra8;
constexpr gpu::Format firelight_format = gpu::Format::R8;

/// What every part of the renderer is built with. It outlives them.
struct Kit {
    gpu::Device& device;
    RenderSettings settings;
    gpu::Image shadow_map;  ///< A single texel if there are no cast shadows.
    /// For exposure.glsl. The Sky fills them.
    gpu::Image sunny_hours;
    gpu::Image cloud_covers;

    [[nodiscard]] gpu::Target scene_target() const {
        return {scene_format, gpu::Format::Depth, settings.samples};
    }
    /// Shaders are given by file name. The switches of `description` follow `rich`, which is 0.
    [[nodiscard]] gpu::Pipeline make_pipeline(std::string_view vertex, std::string_view fragment,
                                              gpu::PipelineDescription description) const;
    [[nodiscard]] gpu::Image make_texture(std::string name, const Picture& picture) const;
    /// For a shader that includes shadow.glsl. It binds the exposure too.
    void bind_shadow_map(gpu::PassContext& pass) const;
    /// For one that includes exposure.glsl.
    void bind_exposure(gpu::PassContext& pass) const;
};

}  // namespace fh::render
