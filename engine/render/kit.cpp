#include "engine/render/kit.hpp"

#include "engine/render/shaders.hpp"

namespace fh::render {
namespace {

constexpr int shadow_map_binding = 6;
constexpr int sunny_hours_binding = 8;
constexpr int cloud_covers_binding = 9;

}  // namespace

gpu::Pipeline Kit::make_pipeline(std::string_view vertex, std::string_view fragment,
                                 gpu::PipelineDescription description) const {
    description.name = fmt::format("making the pipeline of {} and {}", vertex, fragment);
    description.vertex_shader = shader(vertex);
    description.fragment_shader = shader(fragment);
    description.switches.insert(description.switches.begin(), settings.is_rich() ? 1 : 0);
    return device.make_pipeline(description);
}

gpu::Image Kit::make_texture(std::string name, const Picture& picture) const {
    gpu::Image image =
        device.make_image({.name = std::move(name), .size = {picture.width, picture.height}});
    device.upload(image, {0, 0, picture.width, picture.height}, 0, gpu::bytes_of(picture.pixels));
    return image;
}

void Kit::bind_shadow_map(gpu::PassContext& pass) const {
    pass.bind_texture(shadow_map_binding, shadow_map, gpu::Filter::Shadow);
    bind_exposure(pass);
}

void Kit::bind_exposure(gpu::PassContext& pass) const {
    pass.bind_texture(sunny_hours_binding, sunny_hours, gpu::Filter::Bilinear);
    pass.bind_texture(cloud_covers_binding, cloud_covers, gpu::Filter::Tiling);
}

}  // namespace fh::render
