#include "engine/render/finish/outline.hpp"

namespace fh::render {

Outline::Outline(const Things& things)
    : things_(things),
      pipeline_(things.kit.make_pipeline("bounds.vert", "outline.frag",
                                         {.streams = {Bounds::stream()},
                                          .target = {.colour = scene_format},
                                          .blend = gpu::Blend::Over})) {
    bounds_.reserve(1);
}

void Outline::update(const Viewpoint& view) {
    constexpr float room_for_the_line = 0.02F;
    bounds_.clear();
    if (const std::optional<Box>& box = things_.outlined())
        bounds_.emplace_back(view.cover_of(*box) + room_for_the_line * glm::vec4(-1, -1, 1, 1));
}

void Outline::add_passes(gpu::FrameGraph& graph, const gpu::Image& colour,
                         std::function<void(gpu::PassContext&)> draw_masks) const {
    gpu::Device& device = things_.kit.device;
    const gpu::Image mask = device.make_image({.name = "outline mask",
                                               .size = gpu::description_of(colour).size,
                                               .format = mask_format,
                                               .drawn_to = true});
    const auto is_needed = [this] { return !bounds_.empty(); };
    graph.passes.push_back({.name = "outline_mask",
                            .sampled = {things_.atlas.image(), things_.kit.sunny_hours,
                                        things_.kit.cloud_covers, things_.scene_depth},
                            .colour = {.image = mask, .load = gpu::Load::Clear},
                            .is_needed = is_needed,
                            .record = std::move(draw_masks)});
    graph.passes.push_back({.name = "outline",
                            .sampled = {mask},
                            .colour = {.image = colour},
                            .is_needed = is_needed,
                            .record = [this, &device, mask](gpu::PassContext& pass) {
                                pass.bind(pipeline_);
                                pass.bind_texture(1, mask, gpu::Filter::Nearest);
                                pass.bind_stream(0, device.transient(gpu::bytes_of(bounds_)));
                                pass.draw_quads(bounds_.size());
                            }});
}

}  // namespace fh::render
