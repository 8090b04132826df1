#include "engine/render/debug/inspector.hpp"

#include <algorithm>
#include <cmath>

#include "engine/scene/picking.hpp"

namespace fh::render {
namespace {

constexpr int firelit_binding = 4;
constexpr int scene_binding = 5;
/// The terrain's and the things' own switches come before those of debug_view.glsl.
constexpr int first_switch = 16;

template <std::size_t Size>
void copy_colours(const Legend& legend, std::array<glm::vec4, Size>& colours) {
    FH_ASSERT(legend.swatches.size() <= Size);
    std::ranges::transform(legend.swatches, colours.begin(), [](const Swatch& swatch) {
        return glm::vec4(swatch.colour.r, swatch.colour.g, swatch.colour.b, 255) / 255.0F;
    });
}

}  // namespace

Inspector::Inspector(DebugView view, World world)
    : view_(view), world_(world), target_(world.things.kit.scene_target()) {
    // A blend of samples would be neither of its two colours.
    if (view == DebugView::Coverage) target_.samples = 1;
    const auto add_things = [&](Coat coat) {
        add_draw(Part::Props, coat);
        add_draw(Part::Cards, coat);
        add_draw(Part::Figures, coat);
    };
    add_draw(Part::Backdrop, Coat::Surface);
    add_draw(Part::Ground, Coat::Surface);
    if (view == DebugView::Occlusion) add_draw(Part::Ground, Coat::Hidden);
    if (view != DebugView::Levels) add_things(Coat::Surface);
    if (view == DebugView::Occlusion) add_things(Coat::Hidden);
    if (view == DebugView::Wireframe && world.things.kit.device.info().draws_edges)
        add_things(Coat::Edges);
}

void Inspector::add_draw(Part part, Coat coat) {
    struct Shaders {
        const char* vertex;
        const char* fragment;
    };
    constexpr std::array<Shaders, 5> shaders{{{"fullscreen.vert", "debug_backdrop.frag"},
                                              {"debug_ground.vert", "debug_ground.frag"},
                                              {"debug_prop.vert", "debug_thing.frag"},
                                              {"debug_card.vert", "debug_thing.frag"},
                                              {"debug_figure.vert", "debug_thing.frag"}}};
    constexpr std::array depths{gpu::DepthUse::TestAndWrite, gpu::DepthUse::TestBehind,
                                gpu::DepthUse::Test};
    gpu::PipelineDescription description;
    if (part == Part::Ground) description = world_.terrain.geometry();
    if (part == Part::Props) description = {.streams = Props::streams(), .cull_backs = true};
    if (part == Part::Cards) description = {.streams = Cards::streams()};
    if (part == Part::Figures)
        description = {.streams = FigureMeshes::streams(), .cull_backs = true};
    description.switches.resize(first_switch - 1);
    description.switches.insert(
        description.switches.end(),
        {static_cast<std::uint32_t>(view_), static_cast<std::uint32_t>(coat), part == Part::Cards});
    description.target = target_;
    description.depth = depths.at(static_cast<int>(coat));
    description.blend = coat == Coat::Surface ? gpu::Blend::Replace : gpu::Blend::OverKeepAlpha;
    description.edges_only = coat == Coat::Edges;
    const auto [vertex, fragment] = shaders.at(static_cast<int>(part));
    draws_.push_back({part, world_.things.kit.make_pipeline(vertex, fragment, description)});
}

void Inspector::add_pass(ScenePasses& passes, const gpu::Image& firelit) {
    const auto make_image = [&](const char* name, gpu::Format format) {
        return passes.device().make_image({.name = name,
                                           .size = passes.size(),
                                           .format = format,
                                           .samples = target_.samples,
                                           .drawn_to = true});
    };
    gpu::Pass pass{
        .name = pass_name,
        .sampled = world_.terrain.images(),
        .depth = {make_image("debug depth", target_.depth), gpu::Load::Clear},
        .is_needed = [this] { return has_world_; },
        .record = [=, this, &passes](gpu::PassContext& into) { record(into, passes, firelit); }};
    pass.sampled.insert(pass.sampled.end(),
                        {world_.things.atlas.image(), world_.things.kit.shadow_map,
                         world_.things.kit.sunny_hours, world_.things.kit.cloud_covers, firelit});
    if (target_.samples > 1) pass.colour.image = make_image("debug colour", target_.colour);
    passes.add_drawing(std::move(pass), false);
}

void Inspector::update(const Scene& scene, const Viewpoint& view, bool grid) {
    has_world_ = scene.land && scene.artwork;
    if (!has_world_) return;
    const Legend legend = legend_of(view_, view.overhead);
    copy_colours(legend, values_.swatches);
    copy_colours(legend_of(DebugView::Grid, view.overhead), values_.grid_colours);
    values_.swatch_count = static_cast<float>(legend.swatches.size());
    values_.grid_opacity = grid || view_ == DebugView::Grid ? 1 : 0;

    // Wrapped while they are still doubles, so that lines hold still far from the origin.
    const glm::dvec3 camera = view.camera.position;
    const auto grid_of = [&](double side_m) {
        return glm::vec4(std::fmod(camera.x, side_m), std::fmod(camera.z, side_m), side_m, 0);
    };
    values_.grids = {grid_of(1), grid_of(chunk_side), grid_of(to_metres(scene.land->field().cell))};
    if (values_.grids[2].z < values_.grids[1].z) {
        std::swap(values_.grids[1], values_.grids[2]);
        std::swap(values_.grid_colours[1], values_.grid_colours[2]);
    }
    LandReader land(*scene.land);
    values_.middle_m = static_cast<float>(surface_height(land, camera.x, camera.z));
}

void Inspector::record(gpu::PassContext& pass, const ScenePasses& passes,
                       const gpu::Image& firelit) {
    for (const auto& [part, pipeline] : draws_) {
        pass.bind(pipeline);
        pass.bind_texture(firelit_binding, firelit, gpu::Filter::Nearest);
        pass.bind_texture(scene_binding, passes.colour(), gpu::Filter::Nearest);
        pass.bind_values(bytes_of_one(values_));
        if (part == Part::Backdrop) {
            pass.draw_fullscreen();
        } else if (part == Part::Ground) {
            world_.terrain.draw_each(pass, [&](const Terrain::Drawn& patch) {
                values_.level = patch.level;
                values_.stands_in = patch.stands_in ? 1 : 0;
                values_.has_sea = patch.has_sea ? 1 : 0;
                values_.is_quadrant = patch.is_quadrant ? 1 : 0;
                values_.ring = patch.ring;
                pass.bind_values(bytes_of_one(values_));
            });
        } else {
            world_.things.bind_textures(pass, Turn::Solid);
            for (const Turn turn : {Turn::Cover, Turn::Solid}) {
                if (part == Part::Props) world_.props.submit(pass, turn);
                if (part == Part::Cards) world_.cards.submit(pass, turn);
                if (part == Part::Figures) world_.figures.submit(pass, turn);
            }
        }
    }
}

}  // namespace fh::render
