#include "engine/render/terrain/terrain.hpp"

#include <algorithm>

#include "engine/render/terrain/material_page.hpp"
#include "engine/render/water/ripples.hpp"

namespace fh::render {
namespace {

constexpr int snowy_switch = 12;
/// A page that the camera would cross in fewer frames than this is gone before it has faded in.
constexpr float least_frames_over_page = 8;

gpu::Image make_pool(gpu::Device& device, std::string name, int side, gpu::Format format) {
    return device.make_image(
        {.name = std::move(name), .size = {side, side}, .format = format, .layers = page_pool});
}

}  // namespace

Terrain::Terrain(const Kit& kit)
    : kit_(kit),
      size_{kit.settings.page_side},
      water_(kit.settings),
      tree_(size_, &water_),
      painters_(size_, !kit.settings.is_rich()),
      plan_(kit.settings),
      culling_(kit.device, most_pieces),
      mesh_(kit.device, size_),
      heights_(make_pool(kit.device, "height pages", size_.height_side(), gpu::Format::Rg32F)),
      materials_(make_pool(kit.device, "material pages", kit.settings.is_rich() ? size_.texels : 1,
                           gpu::Format::Rgba8)),
      packed_(kit.device.make_words(kit.settings.is_rich() ? 1 : page_pool * size_.packed_words())),
      shapes_(make_pool(kit.device, "shape pages", size_.shape_side(), gpu::Format::Rgba8)),
      currents_(make_pool(kit.device, "current pages", size_.height_side(), gpu::Format::Rgba8)),
      wavelets_(kit.make_texture("wavelets", wavelets())),
      rock_(kit.make_texture("rock", Picture::filled(ground_texture_side, ground_texture_side))) {
    const auto make = [&](std::string_view vertex_shader, std::string_view fragment_shader, Sea sea,
                          bool snowy = true) {
        gpu::PipelineDescription description = geometry();
        for (const std::uint32_t value :
             water_.switches(sea >= Sea::Sheltered, sea == Sea::Sheltered))
            description.switches.push_back(value);
        description.switches.resize(snowy_switch - 1);
        description.switches.push_back(snowy);
        description.target = kit.scene_target();
        description.depth = gpu::DepthUse::TestAndWrite;
        return kit.make_pipeline(vertex_shader, fragment_shader, description);
    };
    const gpu::Pipeline lively = make("coast.vert", "coast.frag", Sea::Lively);
    pipelines_ = {
        make("land.vert", "land.frag", Sea::None), make("coast.vert", "coast.frag", Sea::Calm),
        kit.settings.is_rich() ? lively : make("coast.vert", "coast.frag", Sea::Sheltered, false),
        lively};
    // A software device would pay for snow on every fine day.
    bare_land_ =
        kit.settings.is_rich() ? pipelines_[0] : make("land.vert", "land.frag", Sea::None, false);
    instances_.reserve(most_pieces);
}

void Terrain::forget(TileRect rim) {
    while (!painters_.is_idle()) painters_.collect(true, [](const PageOrder&, const Page&) {});
    tree_.clear();
    plan_.forget();
    tree_.set_rim(rim);
    has_rock_ = false;
}

void Terrain::outdate(TileRect tiles) {
    tree_.outdate(tiles.grown(material_reach_m));
}

void Terrain::send_rock(const GroundLook& rock) {
    Picture grain = rock.at_level(0);
    for (Colour& texel : grain.pixels) {
        const int lighter = texel.g - rock.swatch.g;
        texel = {static_cast<std::uint8_t>(std::clamp(128 + lighter, 0, 255))};
    }
    kit_.device.upload(rock_, {0, 0, grain.width, grain.height}, 0, gpu::bytes_of(grain.pixels));
}

void Terrain::collect(bool wait) {
    painters_.collect(wait, [&](const PageOrder& order, const Page& page) {
        const auto send = [&](const gpu::Image& pool, std::span<const std::byte> texels) {
            const Size size = gpu::description_of(pool).size;
            kit_.device.upload(pool, {0, 0, size.width, size.height}, order.node, texels);
        };
        send(heights_, gpu::bytes_of(page.heights));
        if (kit_.settings.is_rich()) {
            send(materials_, gpu::bytes_of(page.material));
        } else {
            plan_.keep_heights(order.node, page.heights);
            const std::span<const std::byte> words = gpu::bytes_of(page.packed);
            kit_.device.upload(packed_, order.node * words.size(), words);
        }
        send(shapes_, gpu::bytes_of(page.shape));
        if (page.facts.has_water()) send(currents_, gpu::bytes_of(page.currents));
        tree_.finish_page(order.node, page.facts);
        ++counts_.pages_made;
    });
}

bool Terrain::order(const Scene& scene, const std::shared_ptr<const LandLooks>& looks, int at_most,
                    bool ahead) {
    int ordered = 0;
    for (const Quadtree::Want& want : tree_.wants()) {
        if (ordered >= at_most || painters_.room() == 0) break;
        // Fetching ahead takes only the first turn of a frame in which nothing else is wanted.
        if (want.urgency == 0 && (!ahead || ordered > 0)) break;
        if (ahead && want.quadrant != Quadtree::whole &&
            tree_.key(want.node).side_m < 2 * least_frames_over_page * stride_m_)
            continue;
        const std::optional<int> node = tree_.begin_page(want);
        if (!node) break;
        painters_.order(
            {*node, tree_.key(*node), scene.land, looks, !scene.hidden.has(Layer::Ocean)});
        ++ordered;
    }
    return ordered > 0;
}

void Terrain::update(const Scene& scene, const std::shared_ptr<const LandLooks>& looks,
                     const Viewpoint& view, bool settle) {
    const RenderSettings& settings = kit_.settings;
    // From overhead the ground is pixel art like the sprites on it, and keeps its finest texels.
    const float texel_pixels = view.overhead ? 1.5F : settings.texel_pixels;
    const glm::dvec3 moved =
        view.camera.position - std::exchange(last_place_, view.camera.position);
    stride_m_ = static_cast<float>(std::hypot(moved.x, moved.z));
    snow_lies_ = scene.weather.snow_cover > 0;
    rains_ = scene.weather.rain > 0;
    if (!std::exchange(has_rock_, true)) send_rock(looks->ground(scene.land->rules().cliff_ground));
    collect(false);
    tree_.select(view, texel_pixels, settings.pixel_error);
    if (settle) {
        while (order(scene, looks, page_pool, false) || !painters_.is_idle()) {
            collect(true);
            tree_.select(view, texel_pixels, settings.pixel_error);
        }
    } else {
        order(scene, looks, settings.pages_per_frame, true);
    }
    plan_.make(tree_, view, scene.hidden, settle, counts_);
    list_draws(view);
}

void Terrain::clear_draws() {
    counts_ = {};
    instances_.clear();
    culling_.clear();
    draw_counts_ = {};
}

Terrain::Sea Terrain::sea_of(const Piece& piece, const Viewpoint& view) const {
    if (!piece.facts.has_water) return Sea::None;
    const PageFacts& facts = tree_.facts(piece.node);
    if (!water_.is_lively(piece.box, facts, view)) return Sea::Calm;
    return facts.has_swell || rains_ || snow_lies_ ? Sea::Lively : Sea::Sheltered;
}

Terrain::Instance Terrain::instance_of(const Piece& piece, const Viewpoint& view) const {
    const NodeKey key = tree_.key(piece.node);
    const int parent = tree_.parent(piece.node);
    const Tile in_parent = key.corner - tree_.key(parent).corner;
    return {
        {view.relative({key.corner.x, 0, key.corner.z}), key.side_m},
        {std::int16_t(piece.first_sample.x), std::int16_t(piece.first_sample.y),
         std::int16_t(1 << piece.grid.stride_power), std::int16_t(piece.node)},
        {piece.grid.morph, piece.skirt_m, tree_.facts(piece.node).shore_range_m},
        {glm::vec2(in_parent.x, in_parent.z) / (2.0F * key.side_m), parent, piece.parent_share}};
}

void Terrain::list_draws(const Viewpoint& view) {
    const std::span<const Piece> pieces = plan_.pieces();
    for (const Piece& piece : pieces) instances_.push_back(instance_of(piece, view));
    for (const Sea sea : seas) {
        for (std::uint32_t index = 0; index < pieces.size(); ++index) {
            const Piece& piece = pieces[index];
            if (piece.is_hidden || sea_of(piece, view) != sea) continue;
            gpu::IndexedDraw draw =
                mesh_.draw_of(piece.grid.cells_power, piece.skirts[0], piece.skirts[1]);
            draw.first_instance = index;
            // Skirts flare, and the swell moves sideways too.
            const glm::vec3 slack =
                glm::vec3(piece.skirt_m) +
                glm::vec3(1, 0, 1) * (piece.facts.has_water ? 2 * swell_height_m : 0);
            culling_.add(
                {{piece.box.low - slack, piece.box.high + slack * glm::vec3(1, 0, 1)}, draw});
            ++draw_counts_[static_cast<int>(sea)];
        }
    }
}

std::vector<gpu::Image> Terrain::images() const {
    return {heights_, materials_, shapes_, currents_, wavelets_, rock_};
}

gpu::PipelineDescription Terrain::geometry() const {
    using enum gpu::Attribute;
    return {.switches = {static_cast<std::uint32_t>(size_.texels), water_.swell_switch()},
            .streams = {{{WholeBytes4}}, {{Float4, WholeShorts4, Float3, Float4}, true}},
            .cull_backs = true};
}

void Terrain::bind_geometry(gpu::PassContext& pass, gpu::Slice instances) const {
    pass.bind_texture(1, heights_, gpu::Filter::Nearest);
    pass.bind_texture(2, materials_, gpu::Filter::Bilinear);
    pass.bind_words(packed_);
    pass.bind_texture(3, shapes_, gpu::Filter::Bilinear);
    pass.bind_texture(10, rock_, gpu::Filter::Tiling);
    kit_.bind_shadow_map(pass);
    mesh_.bind(pass);
    pass.bind_stream(1, instances);
}

void Terrain::draw(gpu::PassContext& pass, LayerSet hidden) const {
    const gpu::Slice instances = kit_.device.transient(gpu::bytes_of(instances_));
    // Of the two for dry land, the one that is not in use is only kept warm.
    pass.expect_use(true);
    pass.bind(snow_lies_ ? bare_land_ : pipelines_[0]);
    bind_geometry(pass, instances);
    pass.draw_indirect({});
    std::size_t first = 0;
    for (const Sea kind : seas) {
        const auto sea = static_cast<int>(kind);
        pass.expect_use(kind == Sea::None || !hidden.has(Layer::Ocean));
        pass.bind(kind == Sea::None && !snow_lies_ ? bare_land_ : pipelines_[sea]);
        bind_geometry(pass, instances);
        pass.bind_texture(4, wavelets_, gpu::Filter::Tiling);
        pass.bind_texture(5, currents_, gpu::Filter::Bilinear);
        pass.draw_written(std::exchange(first, first + draw_counts_[sea]), draw_counts_[sea]);
    }
}

void Terrain::draw_each(gpu::PassContext& pass, FunctionRef<void(const Drawn&)> before) const {
    bind_geometry(pass, kit_.device.transient(gpu::bytes_of(instances_)));
    pass.draw_indirect({});
    for (const Culling::Candidate& candidate : culling_.candidates()) {
        const Piece& piece = plan_.pieces()[candidate.draw.first_instance];
        before({piece.level(), piece.ring, piece.quadrant != Quadtree::whole, piece.stands_in,
                piece.facts.has_water});
        pass.draw_indirect({&candidate.draw, 1});
    }
}

}  // namespace fh::render
