#include "engine/render/terrain/terrain.hpp"

#include <algorithm>

#include "engine/render/terrain/material_page.hpp"
#include "engine/render/water/ripples.hpp"

namespace fh::render {
namespace {

/// Of the switches that follow those of the water.
constexpr int first_ground_switch = 12;
/// A cliff is ruled into square texels until a pixel is this wide on it.
constexpr std::uint32_t plain_ruled_to_pixel_mm = 120;
constexpr std::uint32_t rich_ruled_to_pixel_mm = 500;
/// No wave is steep enough to shade another from a higher sun. It is a sine.
constexpr float highest_sun_for_wave_shadows = 0.33F;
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
    make_pipelines();
    instances_.reserve(most_pieces);
    wave_draws_.reserve(most_pieces);
}

void Terrain::make_pipelines() {
    struct Traits {
        bool wet = false;
        bool lively = false;
        bool sheltered = false;
        bool snowy = true;
        std::uint32_t ruled_to_pixel_mm = 0;
        bool seen_from_sun = false;
    };
    const auto make = [&](Traits traits) {
        gpu::PipelineDescription description = geometry();
        std::vector<std::uint32_t>& switches = description.switches;
        std::ranges::copy(water_.switches(traits.lively, traits.sheltered),
                          std::back_inserter(switches));
        switches.resize(first_ground_switch - 1);
        switches.push_back(traits.snowy);
        switches.push_back(traits.ruled_to_pixel_mm);
        switches.push_back(traits.seen_from_sun);
        description.depth = gpu::DepthUse::TestAndWrite;
        if (traits.seen_from_sun) {
            description.target = {.depth = gpu::Format::Depth};
            description.blend = gpu::Blend::Nothing;
            description.cull_backs = false;
            return kit_.make_pipeline("coast.vert", "wave_depth.frag", description);
        }
        description.target = kit_.scene_target();
        return traits.wet ? kit_.make_pipeline("coast.vert", "coast.frag", description)
                          : kit_.make_pipeline("land.vert", "land.frag", description);
    };
    const auto pipeline = [&](Shading shading) -> gpu::Pipeline& {
        return pipelines_[static_cast<int>(shading)];
    };
    const bool is_rich = kit_.settings.is_rich();
    const std::uint32_t ruled = is_rich ? rich_ruled_to_pixel_mm : plain_ruled_to_pixel_mm;
    pipeline(Shading::Cliff) = make({.ruled_to_pixel_mm = ruled});
    pipeline(Shading::SeaCliff) = make({.wet = true, .lively = true, .ruled_to_pixel_mm = ruled});
    pipeline(Shading::Calm) = make({.wet = true, .ruled_to_pixel_mm = is_rich ? ruled : 0});
    if (is_rich) {
        wave_shadows_ = make({.seen_from_sun = true});
        return;
    }
    pipeline(Shading::Land) = make({.snowy = false});
    pipeline(Shading::SnowyLand) = make({});
    pipeline(Shading::Sheltered) =
        make({.wet = true, .lively = true, .sheltered = true, .snowy = false});
    pipeline(Shading::Lively) = make({.wet = true, .lively = true});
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
                     const Viewpoint& view, const FrameUniforms& frame, bool settle) {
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
    list_wave_shadows(view, frame);
}

void Terrain::clear_draws() {
    counts_ = {};
    instances_.clear();
    culling_.clear();
    draw_counts_ = {};
    wave_draws_.clear();
}

Terrain::Shading Terrain::shading_of(const Piece& piece, const Viewpoint& view) const {
    const float pixel_mm = 1000 / view.pixels_per_m(glm::length(piece.box.nearest()));
    const bool is_ruled = kit_.settings.is_rich() || (piece.facts.has_cliff && !view.overhead &&
                                                      pixel_mm < plain_ruled_to_pixel_mm);
    if (!piece.facts.has_water) {
        if (is_ruled) return Shading::Cliff;
        return snow_lies_ ? Shading::SnowyLand : Shading::Land;
    }
    const PageFacts& facts = tree_.facts(piece.node);
    if (!water_.is_lively(piece.box, facts, view)) return Shading::Calm;
    if (is_ruled) return Shading::SeaCliff;
    return facts.has_swell || rains_ || snow_lies_ ? Shading::Lively : Shading::Sheltered;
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
    for (int shading = 0; shading < shadings; ++shading) {
        for (std::uint32_t index = 0; index < pieces.size(); ++index) {
            const Piece& piece = pieces[index];
            if (piece.is_hidden || shading_of(piece, view) != Shading(shading)) continue;
            gpu::IndexedDraw draw =
                mesh_.draw_of(piece.grid.cells_power, piece.skirts[0], piece.skirts[1]);
            draw.first_instance = index;
            // Skirts flare, and the swell moves sideways too.
            const glm::vec3 slack =
                glm::vec3(piece.skirt_m) +
                glm::vec3(1, 0, 1) * (piece.facts.has_water ? 2 * swell_height_m : 0);
            culling_.add(
                {{piece.box.low - slack, piece.box.high + slack * glm::vec3(1, 0, 1)}, draw});
            ++draw_counts_[shading];
        }
    }
}

void Terrain::list_wave_shadows(const Viewpoint& view, const FrameUniforms& frame) {
    if (frame.casts_shadows == 0 || frame.to_disc.y > highest_sun_for_wave_shadows) return;
    const std::span<const Piece> pieces = plan_.pieces();
    for (std::uint32_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = pieces[index];
        if (!water_.swells(piece.box, tree_.facts(piece.node), view)) continue;
        wave_draws_.push_back(mesh_.draw_of(piece.grid.cells_power, Skirt::None, Skirt::None));
        wave_draws_.back().first_instance = index;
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

void Terrain::bind_vertices(gpu::PassContext& pass, gpu::Slice instances) const {
    pass.bind_texture(1, heights_, gpu::Filter::Nearest);
    pass.bind_texture(3, shapes_, gpu::Filter::Bilinear);
    kit_.bind_exposure(pass);
    mesh_.bind(pass);
    pass.bind_stream(1, instances);
}

void Terrain::bind_geometry(gpu::PassContext& pass, gpu::Slice instances) const {
    bind_vertices(pass, instances);
    pass.bind_texture(2, materials_, gpu::Filter::Bilinear);
    pass.bind_words(packed_);
    pass.bind_texture(10, rock_, gpu::Filter::Tiling);
    kit_.bind_shadow_map(pass);
}

void Terrain::draw(gpu::PassContext& pass, LayerSet hidden) const {
    const gpu::Slice instances = kit_.device.transient(gpu::bytes_of(instances_));
    std::size_t first = 0;
    for (int shading = 0; shading < shadings; ++shading) {
        if (!pipelines_[shading]) continue;
        pass.expect_use(Shading(shading) < Shading::SeaCliff || !hidden.has(Layer::Ocean));
        pass.bind(pipelines_[shading]);
        bind_geometry(pass, instances);
        pass.bind_texture(4, wavelets_, gpu::Filter::Tiling);
        pass.bind_texture(5, currents_, gpu::Filter::Bilinear);
        pass.draw_written(first, draw_counts_[shading]);
        first += draw_counts_[shading];
    }
}

void Terrain::draw_shadows(gpu::PassContext& pass, LayerSet hidden) const {
    if (!wave_shadows_) return;
    pass.expect_use(!hidden.has(Layer::Ocean));
    pass.bind(wave_shadows_);
    bind_vertices(pass, kit_.device.transient(gpu::bytes_of(instances_)));
    pass.draw_indirect(wave_draws_);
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
