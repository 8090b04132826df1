#include "engine/render/water/falls.hpp"

#include "engine/render/water/ripples.hpp"
#include "engine/render/water/strata.hpp"

namespace fh::render {
namespace {

gpu::Pipeline make_pipeline(const Kit& kit) {
    constexpr int wavelets_switch = 7;
    std::vector<std::uint32_t> switches(wavelets_switch);
    switches.back() = wavelets_side;
    return kit.make_pipeline("falls.vert", "falls.frag",
                             {.switches = switches,
                              .streams = {{{gpu::Attribute::Float4, gpu::Attribute::Float4}}},
                              .target = kit.scene_target(),
                              .depth = gpu::DepthUse::Test,
                              .blend = gpu::Blend::Over});
}

}  // namespace

Falls::Falls(const Kit& kit, gpu::Image wavelets)
    : kit_(kit),
      wavelets_(std::move(wavelets)),
      strata_(kit.device.make_image(
          {.name = "strata", .size = {strata_side, strata_side}, .mips = strata_mips})),
      pipeline_(make_pipeline(kit)) {}

void Falls::load(const TerrainRules& rules, const LandLooks& looks) {
    kit_.device.upload(strata_, {0, 0, strata_side, strata_side}, 0,
                       gpu::bytes_of(paint_strata(rules, looks)));
}

void Falls::draw(gpu::PassContext& pass) const {
    pass.bind(pipeline_);
    pass.bind_texture(1, strata_, gpu::Filter::NearestMip);
    pass.bind_texture(4, wavelets_, gpu::Filter::Tiling);
    pass.bind_stream(0, kit_.device.transient(gpu::bytes_of(mesh_.vertices())));
    pass.draw_quads(mesh_.vertices().size() / 4);
}

}  // namespace fh::render
