#include "engine/render/things/things.hpp"

namespace fh::render {

Things::Things(const Kit& parts)
    : kit(parts), atlas(parts.device, "artwork", artwork_atlas_size, artwork_mips) {}

TurnPipelines Things::make_pipelines(std::string_view vertex_shader,
                                     const std::vector<gpu::VertexStream>& streams,
                                     ThingKind kind) const {
    using gpu::Blend;
    using enum gpu::DepthUse;
    TurnPipelines pipelines;
    const auto make = [&](Turn turn, std::string_view fragment_shader, gpu::Target target,
                          gpu::DepthUse depth, Blend blend) {
        pipelines[static_cast<int>(turn)] =
            kit.make_pipeline(vertex_shader, fragment_shader,
                              {.switches = {turn == Turn::Shadow, turn == Turn::Translucent},
                               .streams = streams,
                               .target = target,
                               .depth = depth,
                               .blend = blend,
                               .cull_backs = kind != ThingKind::Card && turn != Turn::Shadow});
    };
    if (kit.settings.is_rich()) {
        make(Turn::Shadow, "thing_depth.frag", {.depth = gpu::Format::Depth}, TestAndWrite,
             Blend::Nothing);
    }
    const gpu::Target scene = kit.scene_target();
    make(Turn::Solid, "thing.frag", scene, TestAndWrite, Blend::Replace);
    pipelines[static_cast<int>(Turn::Cover)] = pipelines[static_cast<int>(Turn::Solid)];
    if (kind == ThingKind::Prop)
        make(Turn::Veil, "thing_depth.frag", scene, TestAndWrite, Blend::Nothing);
    if (kind != ThingKind::Figure)
        make(Turn::Translucent, "thing.frag", scene, Test, Blend::OverKeepAlpha);
    make(Turn::Mask, "thing_mask.frag", {.colour = mask_format}, Ignore, Blend::Add);
    return pipelines;
}

bool Things::bind(gpu::PassContext& pass, const TurnPipelines& pipelines, Turn turn) const {
    const gpu::Pipeline& pipeline = pipelines[static_cast<int>(turn)];
    if (!pipeline) return false;
    pass.bind(pipeline);
    bind_textures(pass, turn);
    return true;
}

void Things::bind_textures(gpu::PassContext& pass, Turn turn) const {
    pass.bind_texture(1, atlas.image(),
                      kit.settings.is_rich() ? gpu::Filter::Trilinear : gpu::Filter::NearestMip);
    const bool lit = turn == Turn::Cover || turn == Turn::Solid || turn == Turn::Translucent;
    lit ? kit.bind_shadow_map(pass) : kit.bind_exposure(pass);
    if (turn == Turn::Mask) pass.bind_texture(2, scene_depth, gpu::Filter::Nearest);
}

void Things::begin(const Artwork* artwork, const Viewpoint& view) {
    backwards_ = view.overhead ? view.axes.up : view.axes.forward;
    outlined_.reset();
    if (artwork) atlas.follow(artwork->atlas);
}

void Things::include_in_outline(const Box& box) {
    outlined_ = outlined_
                    ? Box{glm::min(outlined_->low, box.low), glm::max(outlined_->high, box.high)}
                    : box;
}

}  // namespace fh::render
