#include "engine/render/renderer.hpp"

#include <cmath>

#include "engine/core/phases.hpp"
#include "engine/render/debug/inspector.hpp"
#include "engine/render/debug/sheet_painter.hpp"
#include "engine/render/figures/figures.hpp"
#include "engine/render/finish/canvas_painter.hpp"
#include "engine/render/finish/night.hpp"
#include "engine/render/finish/outline.hpp"
#include "engine/render/frame_uniforms.hpp"
#include "engine/render/nature/landmarks.hpp"
#include "engine/render/nature/nature.hpp"
#include "engine/render/shader_pass.hpp"
#include "engine/render/sky/sky.hpp"
#include "engine/render/terrain/terrain.hpp"
#include "engine/render/things/marks.hpp"
#include "engine/render/water/falls.hpp"
#include "engine/world/rim.hpp"

namespace fh {

using namespace render;

namespace {

/// Behind everything, where there is no world or no sky.
constexpr Colour backdrop = rgb(0x141a33);
constexpr std::size_t usual_most_edited_chunks = 4096;
constexpr std::size_t most_translucent_slabs = 6;
constexpr float translucent_slab_m = 0.01F;
constexpr std::size_t plain_transient_bytes = 8 << 20;
constexpr std::size_t rich_transient_bytes = 24 << 20;

Phase invalidating_terrain{"invalidating terrain"};
Phase invalidating_pages{"invalidating pages"};

Kit make_kit(gpu::Device& device, const RenderSettings& settings) {
    const int side = std::max(settings.shadow_map_side, 1);
    device.reserve_transient(settings.is_rich() ? rich_transient_bytes : plain_transient_bytes);
    return {device, settings,
            device.make_image({.name = "shadow map",
                               .size = {side, side},
                               .format = gpu::Format::Depth,
                               .drawn_to = true}),
            HillShade::make_map(device, settings), Clouds::make_map(device)};
}

}  // namespace

struct Renderer::Parts {
    Parts(gpu::Device& device, const RenderSettings& settings) : kit(make_kit(device, settings)) {
        edited.reserve(usual_most_edited_chunks);
    }

    void add_world_passes();
    /// All that follows the world's passes, in place of what did.
    void add_last_passes();
    [[nodiscard]] gpu::Image add_scene_pass();
    /// Makes what the options need the first time that they need it.
    void follow_debug(const DebugOptions& options);
    void draw_things(gpu::PassContext& pass, Turn turn);
    /// From far to near. A translucent prop hides whatever is drawn behind it afterwards, so each
    /// of the nearest few has a slab of its own.
    void draw_translucent(gpu::PassContext& pass);
    void expect_things(gpu::PassContext& pass) const;
    void draw_scene(gpu::PassContext& pass);
    void follow_edits(const Edits& edits);
    /// True if the terrain starts afresh, as it does for another world or other artwork.
    [[nodiscard]] Result<bool> follow_world(const Scene& scene);
    [[nodiscard]] Result<> gather_world(const Scene& scene, const Viewpoint& view, bool settle);

    Kit kit;
    Terrain terrain{kit};
    Sky sky{kit};
    Falls falls{kit, terrain.wavelets_image()};
    Marks marks{kit};
    Things things{kit};
    Props props{things};
    Cards cards{things};
    Figures figures{things, cards};
    Nature nature{kit.settings, props, cards};
    Landmarks landmarks{kit.settings, props, cards, marks};
    Outline outline{things};
    Night night{kit};
    CanvasPainter canvas{kit};
    std::optional<Inspector> inspector;
    std::optional<SheetPainter> sheet;
    gpu::Pipeline enlarge =
        kit.make_pipeline("enlarge.vert", "copy.frag",
                          {.target = {.colour = gpu::description_of(kit.device.output()).format}});

    Size size;
    Size scene_size;
    gpu::FrameGraph graph;
    std::size_t world_passes = 0;
    gpu::Image day;
    gpu::Image dark;
    ScenePasses after_world{kit, graph};
    std::function<void(ScenePasses&)> add_game_passes;
    bool has_last_passes = false;
    bool warm = false;

    std::shared_ptr<const Land> land;
    std::shared_ptr<const Artwork> artwork;
    std::shared_ptr<const LandLooks> looks;
    TileRect rim;
    bool hides_water = false;
    std::vector<TileRect> edited;
    FrameUniforms frame;
    LayerSet hidden;
};

void Renderer::Parts::draw_things(gpu::PassContext& pass, Turn turn) {
    expect_things(pass);
    props.draw(pass, turn);
    figures.meshes().draw(pass, turn);
    cards.draw(pass, turn);
}

void Renderer::Parts::draw_translucent(gpu::PassContext& pass) {
    std::array<Slab, most_translucent_slabs> slabs{};
    std::size_t last = 0;
    for (; last + 1 < slabs.size(); ++last) {
        const std::optional<float> prop_m = props.next_translucent_depth(slabs[last].from_m);
        if (!prop_m) break;
        slabs[last].to_m = slabs[last + 1].from_m = *prop_m + translucent_slab_m;
    }
    expect_things(pass);
    for (std::size_t index = last + 1; index-- > 0;) {
        props.draw(pass, Turn::Veil, slabs[index]);
        props.draw(pass, Turn::Translucent, slabs[index]);
        // A plant's card goes with the slab behind, or its own mesh would hide it.
        cards.draw(pass, Turn::Translucent,
                   {slabs[index].from_m - 2 * translucent_slab_m,
                    slabs[index].to_m - 2 * translucent_slab_m});
    }
}

void Renderer::Parts::expect_things(gpu::PassContext& pass) const {
    pass.expect_use(!hidden.has(Layer::Nature) || !hidden.has(Layer::Buildings) ||
                    !hidden.has(Layer::People));
}

void Renderer::Parts::draw_scene(gpu::PassContext& pass) {
    const auto draw_cover = [&] {
        expect_things(pass);
        cards.draw(pass, Turn::Cover);
    };
    // An overlay would creep up the trunks of trees that came before it.
    if (!marks.has_overlay()) draw_cover();
    terrain.draw(pass, hidden);
    pass.expect_use(!hidden.has(Layer::Shadows) || !hidden.has(Layer::Ui));
    marks.draw(pass);
    if (marks.has_overlay()) draw_cover();
    draw_things(pass, Turn::Solid);
    pass.expect_use(!hidden.has(Layer::Sky));
    sky.draw_heavens(pass);
    sky.draw_clouds(pass);
    pass.expect_use(!hidden.has(Layer::Ocean));
    falls.draw(pass);
    draw_translucent(pass);
    pass.expect_use(!hidden.has(Layer::Sky));
    sky.draw_precipitation(pass);
}

gpu::Image Renderer::Parts::add_scene_pass() {
    const auto attachment = [&](const std::string& name, gpu::Format format) {
        gpu::ImageDescription description{
            .name = name, .size = scene_size, .format = format, .drawn_to = true};
        // At full size the scene is drawn where it is shown, which on most frames saves a copy.
        const gpu::Image& output = kit.device.output();
        const bool is_output = scene_size == size && format == gpu::description_of(output).format &&
                               kit.device.output_is_readable();
        gpu::Attachment made{is_output ? output : kit.device.make_image(description),
                             gpu::Load::Clear, backdrop};
        description.samples = kit.settings.samples;
        if (description.samples > 1)
            made.resolve = std::exchange(made.image, kit.device.make_image(description));
        return made;
    };
    const auto result_of = [](const gpu::Attachment& drawn) {
        return drawn.resolve ? drawn.resolve : drawn.image;
    };
    gpu::Pass scene{.name = "scene",
                    .sampled = terrain.images(),
                    .colour = attachment("scene colour", scene_format),
                    .depth = attachment("scene depth", gpu::Format::Depth),
                    .record = [this](gpu::PassContext& pass) { draw_scene(pass); }};
    scene.sampled.insert(scene.sampled.end(), {things.atlas.image(), sky.cloud_sheet(),
                                               kit.shadow_map, kit.sunny_hours, kit.cloud_covers});
    scene.sampled.push_back(falls.strata());
    scene.commands = terrain.culling().commands();
    graph.passes.push_back(terrain.culling().pass());
    things.scene_depth = result_of(scene.depth);
    graph.passes.push_back(scene);
    return result_of(scene.colour);
}

void Renderer::Parts::add_world_passes() {
    graph.passes.clear();
    gpu::Pass shadows{.name = "shadows",
                      .sampled = terrain.images(),
                      .depth = {.image = kit.shadow_map, .load = gpu::Load::Clear},
                      .is_needed = [this] { return frame.casts_shadows > 0; },
                      .record =
                          [this](gpu::PassContext& pass) {
                              draw_things(pass, Turn::Shadow);
                              terrain.draw_shadows(pass, hidden);
                          }};
    shadows.sampled.insert(shadows.sampled.end(),
                           {things.atlas.image(), kit.sunny_hours, kit.cloud_covers});
    graph.passes.push_back(std::move(shadows));
    day = add_scene_pass();
    outline.add_passes(graph, day,
                       [this](gpu::PassContext& pass) { draw_things(pass, Turn::Mask); });
    dark = night.add_passes(graph, day, things.scene_depth);
    world_passes = graph.passes.size();
    has_last_passes = false;
}

void Renderer::Parts::add_last_passes() {
    graph.passes.resize(world_passes);
    after_world.begin_graph(day, dark, things.scene_depth);
    const int pipelines_before = kit.device.counts().pipelines;
    if (add_game_passes) add_game_passes(after_world);
    warm &= kit.device.counts().pipelines == pipelines_before;
    // A debug pass that is not in use keeps its place, so that timings keep their order.
    inspector ? inspector->add_pass(after_world, night.firelit())
              : graph.passes.push_back({.name = Inspector::pass_name});

    const gpu::Image& output = kit.device.output();
    gpu::Pass last{
        .name = "interface",
        .sampled = after_world.colours(),
        .colour = {.image = output, .load = day == output ? gpu::Load::Keep : gpu::Load::DontCare},
        .record = [this, output](gpu::PassContext& pass) {
            const bool is_in_place = after_world.colour() == output;
            pass.bind(enlarge);
            pass.bind_texture(1, is_in_place ? dark : after_world.colour(), gpu::Filter::Nearest);
            pass.draw_quads(is_in_place ? 0 : 1);
            pass.expect_use(!hidden.has(Layer::Ui));
            canvas.draw(pass);
        }};
    std::erase(last.sampled, output);
    last.sampled.push_back(canvas.atlas());
    graph.passes.push_back(std::move(last));
    sheet ? sheet->add_pass(graph) : graph.passes.push_back({.name = SheetPainter::pass_name});
    FH_ASSERT(graph.passes.size() <= gpu::most_passes);
    has_last_passes = true;
}

void Renderer::Parts::follow_debug(const DebugOptions& options) {
    const std::optional<DebugView> wanted = options.shown_view();
    if (wanted != (inspector ? std::optional(inspector->view()) : std::nullopt)) {
        inspector.reset();
        if (wanted)
            inspector.emplace(*wanted,
                              Inspector::World{things, terrain, props, cards, figures.meshes()});
        has_last_passes = warm = false;
    }
    if (options.sheet && !sheet) {
        sheet.emplace(kit, canvas, *options.sheet->atlas);
        has_last_passes = false;
    }
}

void Renderer::Parts::follow_edits(const Edits& edits) {
    edited.clear();
    {
        const Phase::Timed timed(invalidating_terrain);
        edits.for_each_difference(land->edits, [&](TileRect tiles) {
            nature.outdate(tiles);
            edited.push_back(tiles);
        });
    }
    const Phase::Timed timed(invalidating_pages);
    for (const TileRect tiles : edited) terrain.outdate(tiles);
}

Result<bool> Renderer::Parts::follow_world(const Scene& scene) {
    const bool is_new =
        scene.artwork != artwork || !land || scene.land->geography != land->geography;
    if (is_new) {
        FH_LET(matched, LandLooks::match(scene.land->rules(), *scene.artwork));
        FH_TRY(landmarks.match(*scene.land, *scene.artwork));
        looks = std::move(matched);
        if (std::exchange(artwork, scene.artwork) != scene.artwork) {
            props.load(*artwork);
            figures.load(*artwork);
        }
        rim = rim_of(scene.land->field());
        falls.load(scene.land->rules(), *looks);
        nature.forget();
    } else if (scene.land != land) {
        follow_edits(scene.land->edits);
    }
    // Water is painted into the terrain's pages.
    const bool repaints = is_new || hides_water != scene.hidden.has(Layer::Ocean);
    hides_water = scene.hidden.has(Layer::Ocean);
    if (repaints) terrain.forget(rim);
    land = scene.land;
    return repaints;
}

Result<> Renderer::Parts::gather_world(const Scene& scene, const Viewpoint& view, bool settle) {
    FH_LET(is_new, follow_world(scene));
    frame.rim = glm::dvec4(rim.begin.x, rim.begin.z, rim.end.x, rim.end.z) -
                glm::dvec4(view.camera.position.x, view.camera.position.z, view.camera.position.x,
                           view.camera.position.z);
    terrain.update(scene, looks, view, frame, settle || is_new);
    sky.update(scene, view, frame);
    falls.mesh().build(scene, rim, view);
    marks.add(scene, view, frame.to_light);
    for (const Prop& prop : scene.props) props.add(prop, view);
    for (const Card& card : scene.cards) cards.add(card, *artwork, view);
    figures.add(scene.figures, view);
    const float shadow_reach_m =
        frame.casts_shadows * frame.shadow_texel_m * kit.settings.shadow_map_side;
    if (!scene.hidden.has(Layer::Nature)) {
        landmarks.add(scene, view, settle || is_new);
        nature.add(scene, *looks, view, shadow_reach_m, settle || is_new);
    }
    return {};
}

Renderer::Renderer(gpu::Device& device, const RenderSettings& settings)
    : parts_(std::make_unique<Parts>(device, settings)) {}

Renderer::~Renderer() = default;

void Renderer::extend(std::function<void(ScenePasses&)> add_passes) {
    parts_->add_game_passes = std::move(add_passes);
    parts_->after_world.pipelines_.clear();
    parts_->has_last_passes = false;
}

Size Renderer::fit(Size wanted) {
    Parts& parts = *parts_;
    const Size size = parts.kit.device.fit_output(wanted);
    if (size != Size{} && size != parts.size) {
        const auto scaled = [&](int length) {
            return static_cast<int>(std::ceil(length * parts.kit.settings.scale));
        };
        parts.size = size;
        parts.scene_size = {scaled(size.width), scaled(size.height)};
        parts.add_world_passes();
    }
    return size;
}

Size Renderer::scene_size() const {
    return parts_->scene_size;
}

Result<bool> Renderer::draw(const Scene& scene, const DrawOptions& options) {
    Parts& parts = *parts_;
    parts.follow_debug(options.debug);
    if (!parts.has_last_passes) parts.add_last_passes();
    Viewpoint view(scene.camera, parts.scene_size);
    if (!view.overhead) view.reach_m = options.debug.draw_distance_m.value_or(view.reach_m);
    const bool has_world = scene.land && scene.artwork;
    parts.frame = uniforms_of(scene, view, parts.kit.settings, parts.size);
    parts.hidden = scene.hidden;
    parts.sky.clear();
    parts.terrain.clear_draws();
    parts.falls.mesh().clear();
    parts.marks.clear();
    parts.props.clear();
    parts.cards.clear();
    parts.figures.meshes().clear();
    parts.things.begin(scene.artwork.get(), view);
    if (has_world) FH_TRY(parts.gather_world(scene, view, options.settle));
    parts.outline.update(view);
    parts.night.update(scene, view, parts.frame.darkness);
    parts.after_world.begin_frame(parts.night.has_fallen());
    parts.canvas.update(scene.canvas);
    if (parts.inspector) parts.inspector->update(scene, view, options.debug.grid);
    if (parts.sheet) parts.sheet->update(options.debug.sheet);

    gpu::Device& device = parts.kit.device;
    FH_LET(drawn,
           device.run(parts.graph,
                      {.uniforms = device.transient(std::as_bytes(std::span(&parts.frame, 1))),
                       .every_pass = !parts.warm,
                       .capture = options.capture}));
    parts.warm |= drawn;
    return drawn;
}

const TerrainCounts& Renderer::terrain_counts() const {
    return parts_->terrain.counts();
}

std::span<const gpu::Pass> Renderer::passes() const {
    return parts_->graph.passes;
}

}  // namespace fh
