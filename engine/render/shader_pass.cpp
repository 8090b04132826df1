#include "engine/render/shader_pass.hpp"

#include <algorithm>

#include "engine/render/kit.hpp"
#include "engine/render/shaders.hpp"

namespace fh {

void ScenePasses::begin_graph(gpu::Image day, gpu::Image night, gpu::Image depth) {
    colours_ = {std::move(day), std::move(night)};
    depth_ = std::move(depth);
}

gpu::Device& ScenePasses::device() const {
    return kit_.device;
}

gpu::Pipeline ScenePasses::pipeline(gpu::PipelineDescription description) {
    gpu::Pipeline& made = pipelines_[description.name];
    if (made) return made;
    description.name = fmt::format("making the pipeline of '{}'", description.name);
    if (description.vertex_shader.empty())
        description.vertex_shader = render::shader("fullscreen.vert");
    if (description.target.colour == gpu::Format::None &&
        description.target.depth == gpu::Format::None)
        description.target.colour = render::scene_format;
    description.switches.insert(description.switches.begin(), kit_.settings.is_rich() ? 1 : 0);
    return made = device().make_pipeline(description);
}

void ScenePasses::bind_scene(gpu::PassContext& pass) const {
    pass.bind_texture(1, colour(), gpu::Filter::Bilinear);
    pass.bind_texture(2, depth_, gpu::Filter::Nearest);
}

void ScenePasses::add_drawing(gpu::Pass pass, bool over) {
    FH_ASSERT(std::ranges::count(graph_.passes, pass.name, &gpu::Pass::name) == 0);
    if (over && !copy_) {
        copy_ = kit_.make_pipeline("enlarge.vert", "copy.frag",
                                   {.target = {.colour = render::scene_format}});
    }
    const gpu::Image target = device().make_image(
        {.name = pass.name, .size = size(), .format = render::scene_format, .drawn_to = true});
    (pass.colour.image ? pass.colour.resolve : pass.colour.image) = target;
    pass.colour.load = gpu::Load::DontCare;
    pass.sampled.insert(pass.sampled.end(), colours_.begin(), colours_.end());
    pass.sampled.push_back(depth_);
    pass.record = [this, over, index = colours_.size(), is_needed = pass.is_needed,
                   record = std::move(pass.record)](gpu::PassContext& context) {
        if (over) {
            context.bind(copy_);
            context.bind_texture(1, colour(), gpu::Filter::Nearest);
            context.draw_quads(1);
        }
        record(context);
        // A pass that is not needed still runs once, to warm its pipelines.
        if (!is_needed || is_needed()) latest_ = index;
    };
    colours_.push_back(target);
    graph_.passes.push_back(std::move(pass));
}

void ScenePasses::add(ShaderPass pass) {
    constexpr int first_own_binding = 3;
    const gpu::Pipeline drawing =
        pipeline({.name = pass.name, .fragment_shader = pass.fragment_shader, .blend = pass.blend});
    const auto record = [this, drawing, values = pass.values,
                         textures = pass.textures](gpu::PassContext& context) {
        context.bind(drawing);
        bind_scene(context);
        for (int binding = first_own_binding; const gpu::Image& texture : textures)
            context.bind_texture(binding++, texture, gpu::Filter::Bilinear);
        context.bind_values(values);
        context.draw_fullscreen();
    };
    add_drawing({.name = std::move(pass.name),
                 .sampled = std::move(pass.textures),
                 .is_needed = std::move(pass.is_needed),
                 .record = record},
                pass.blend != gpu::Blend::Replace);
}

}  // namespace fh
