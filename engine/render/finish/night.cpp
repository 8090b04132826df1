#include "engine/render/finish/night.hpp"

#include <cmath>

namespace fh::render {
namespace {

constexpr std::size_t usual_most_lights = 4096;
constexpr float flicker = 0.025F;

}  // namespace

Night::Night(const Kit& kit)
    : kit_(kit),
      firelight_(kit.make_pipeline("bounds.vert", "firelight.frag",
                                   {.streams = {Bounds::stream()},
                                    .target = {.colour = firelight_format},
                                    .blend = gpu::Blend::Add})),
      darken_(kit.make_pipeline("fullscreen.vert", "night.frag",
                                {.target = {.colour = scene_format}})) {
    lights_.reserve(usual_most_lights);
}

void Night::update(const Scene& scene, const Viewpoint& view, float darkness) {
    has_fallen_ = darkness > 0;
    lights_.clear();
    if (!has_fallen_) return;
    for (const Light& light : scene.lights) {
        const double phase = scene.seconds * 7 + light.position.x + light.position.z;
        const auto radius_m = static_cast<float>(
            light.radius_m * (1 + flicker * (std::sin(phase) + std::sin(phase * 1.7)) / 2));
        const glm::vec3 middle = view.relative(light.position);
        if (view.sees(middle, radius_m))
            lights_.emplace_back(view.cover_of(Box::around(middle, radius_m)),
                                 glm::vec4(middle, radius_m));
    }
}

gpu::Image Night::add_passes(gpu::FrameGraph& graph, const gpu::Image& day,
                             const gpu::Image& depth) {
    const Size size = gpu::description_of(day).size;
    firelit_ = kit_.device.make_image(
        {.name = "firelight", .size = size, .format = firelight_format, .drawn_to = true});
    gpu::Image dark = kit_.device.make_image(
        {.name = "night colour", .size = size, .format = scene_format, .drawn_to = true});
    const auto is_needed = [this] { return has_fallen_; };

    graph.passes.push_back({.name = "firelight",
                            .sampled = {depth},
                            .colour = {.image = firelit_, .load = gpu::Load::Clear},
                            .is_needed = is_needed,
                            .record = [this, depth](gpu::PassContext& pass) {
                                pass.bind(firelight_);
                                pass.bind_texture(1, depth, gpu::Filter::Nearest);
                                pass.bind_stream(0, kit_.device.transient(gpu::bytes_of(lights_)));
                                pass.draw_quads(lights_.size());
                            }});
    graph.passes.push_back({.name = "night",
                            .sampled = {day, firelit_},
                            .colour = {.image = dark, .load = gpu::Load::DontCare},
                            .is_needed = is_needed,
                            .record = [this, day](gpu::PassContext& pass) {
                                pass.bind(darken_);
                                pass.bind_texture(1, day, gpu::Filter::Nearest);
                                pass.bind_texture(2, firelit_, gpu::Filter::Nearest);
                                pass.draw_fullscreen();
                            }});
    return dark;
}

}  // namespace fh::render
