#include "engine/render/terrain/terrain.hpp"

#include <algorithm>

#include "engine/render/terrain/material_page.hpp"
#include "engine/render/water/ripples.hpp"

namespace fh::render {
namespace {

constexpr float active_region_m = 12'000;
constexpr float skirt_per_distance = 0.018F;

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
      painters_(size_),
      mesh_(kit.device, size_),
      heights_(make_pool(kit.device, "height pages", size_.height_side(), gpu::Format::Rg32F)),
      materials_(make_pool(kit.device, "material pages", size_.texels, gpu::Format::Rgba8)),
      shapes_(make_pool(kit.device, "shape pages", size_.shape_side(), gpu::Format::Rgba8)),
      currents_(make_pool(kit.device, "current pages", size_.height_side(), gpu::Format::Rgba8)),
      wavelets_(kit.make_texture("wavelets", wavelets())) {
    const auto make = [&](std::string_view vertex_shader, std::string_view fragment_shader,
                          bool lively) {
        gpu::PipelineDescription description = geometry();
        for (const std::uint32_t value : water_.switches(lively))
            description.switches.push_back(value);
        description.target = kit.scene_target();
        description.depth = gpu::DepthUse::TestAndWrite;
        return kit.make_pipeline(vertex_shader, fragment_shader, description);
    };
    pipelines_ = {make("land.vert", "land.frag", false), make("coast.vert", "coast.frag", false),
                  make("coast.vert", "coast.frag", true)};
    for (auto& draws : draws_) draws.reserve(most_nodes_a_frame);
    shown_.reserve(most_nodes_a_frame);
    choices_.reserve(most_nodes_a_frame);
    instances_.reserve(most_nodes_a_frame);
}

void Terrain::forget(TileRect rim) {
    while (!painters_.is_idle()) painters_.collect(true, [](const PageOrder&, const Page&) {});
    tree_.clear();
    tree_.set_rim(rim);
}

void Terrain::outdate(TileRect tiles) {
    tree_.outdate(tiles.grown(material_reach_m));
}

void Terrain::collect(bool wait) {
    painters_.collect(wait, [&](const PageOrder& order, const Page& page) {
        const auto send = [&](const gpu::Image& pool, std::span<const std::byte> texels) {
            const Size size = gpu::description_of(pool).size;
            kit_.device.upload(pool, {0, 0, size.width, size.height}, order.node, texels);
        };
        send(heights_, gpu::bytes_of(page.heights));
        send(materials_, gpu::bytes_of(page.material));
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
    collect(false);
    tree_.select(view, texel_pixels);
    if (settle) {
        while (order(scene, looks, page_pool, false) || !painters_.is_idle()) {
            collect(true);
            tree_.select(view, texel_pixels);
        }
    } else {
        order(scene, looks, settings.pages_per_frame, true);
    }
    list_draws(view, scene.hidden);
}

void Terrain::clear_draws() {
    counts_ = {};
    instances_.clear();
    for (auto& draws : draws_) draws.clear();
}

void Terrain::list_draws(const Viewpoint& view, LayerSet hidden) {
    const auto distance_of = [](const Quadtree::Patch& patch) {
        return glm::length(patch.box.nearest());
    };
    shown_.clear();
    for (const Quadtree::Patch& patch : tree_.patches()) {
        if (!hidden.has(Layer::Horizon) || distance_of(patch) < active_region_m)
            shown_.push_back(patch);
    }
    std::ranges::sort(shown_, {}, distance_of);
    choices_.clear();
    for (const Quadtree::Patch& patch : shown_)
        choices_.emplace_back(patch, tree_.facts(patch.node), size_, view,
                              kit_.settings.pixel_error,
                              water_.widest_cell_m(patch.box, tree_.facts(patch.node), view));
    const float thrift = thrift_for(choices_, kit_.settings.terrain_triangles);
    for (const Quadtree::Patch& patch : shown_) {
        const NodeKey key = tree_.key(patch.node);
        const PageFacts& facts = tree_.facts(patch.node);
        const Grid grid = choices_[instances_.size()].grid(thrift);
        const auto skirt = [&](int axis) {
            if (view.overhead) return Skirt::None;
            if (patch.box.low[axis] >= 0) return Skirt::Low;
            return patch.box.high[axis] <= 0 ? Skirt::High : Skirt::None;
        };
        gpu::IndexedDraw draw = mesh_.draw_of(grid.cells_power, skirt(0), skirt(2));
        draw.first_instance = instances_.size();
        Sea sea = water_.is_lively(patch.box, facts, view) ? Sea::Lively : Sea::Calm;
        if (!patch.has_water) sea = Sea::None;
        draws_[static_cast<int>(sea)].push_back(draw);

        const auto first_sample = [&](int bit) -> std::int16_t {
            const bool second_half =
                patch.quadrant != Quadtree::whole && (patch.quadrant & bit) != 0;
            return second_half ? size_.cells() / 2 : 0;
        };
        const float skirt_m = skirt_per_distance * (distance_of(patch) + key.side_m) +
                              facts.errors[grid.stride_power].greatest_m +
                              (facts.has_swell ? 2 * swell_height_m : 0);
        instances_.push_back(
            {{view.relative({key.corner.x, 0, key.corner.z}), key.side_m},
             {first_sample(1), first_sample(2), static_cast<std::int16_t>(1 << grid.stride_power),
              static_cast<std::int16_t>(patch.node)},
             {grid.morph, skirt_m, facts.shore_range_m}});
        counts_.standing_in += patch.quadrant == Quadtree::whole ? 0 : 1;
    }
    counts_.nodes = static_cast<int>(instances_.size());
    counts_.missing = tree_.bare_roots() + static_cast<int>(tree_.patches().size()) - counts_.nodes;
}

std::vector<gpu::Image> Terrain::images() const {
    return {heights_, materials_, shapes_, currents_, wavelets_};
}

gpu::PipelineDescription Terrain::geometry() const {
    using enum gpu::Attribute;
    return {.switches = {static_cast<std::uint32_t>(size_.texels), water_.swell_switch()},
            .streams = {{{WholeBytes4}}, {{Float4, WholeShorts4, Float3}, true}},
            .cull_backs = true};
}

void Terrain::bind_geometry(gpu::PassContext& pass, gpu::Slice instances) const {
    pass.bind_texture(1, heights_, gpu::Filter::Nearest);
    pass.bind_texture(2, materials_, gpu::Filter::Bilinear);
    pass.bind_texture(3, shapes_, gpu::Filter::Bilinear);
    kit_.bind_shadow_map(pass);
    mesh_.bind(pass);
    pass.bind_stream(1, instances);
}

void Terrain::draw(gpu::PassContext& pass) const {
    const gpu::Slice instances = kit_.device.transient(gpu::bytes_of(instances_));
    for (const Sea kind : {Sea::None, Sea::Lively, Sea::Calm}) {
        const auto sea = static_cast<int>(kind);
        pass.bind(pipelines_[sea]);
        bind_geometry(pass, instances);
        pass.bind_texture(4, wavelets_, gpu::Filter::Tiling);
        pass.bind_texture(5, currents_, gpu::Filter::Bilinear);
        pass.draw_indirect(draws_[sea]);
    }
}

void Terrain::draw_each(gpu::PassContext& pass, FunctionRef<void(const Drawn&)> before) const {
    bind_geometry(pass, kit_.device.transient(gpu::bytes_of(instances_)));
    pass.draw_indirect({});
    for (const Sea sea : {Sea::None, Sea::Lively, Sea::Calm}) {
        for (const gpu::IndexedDraw& draw : draws_[static_cast<int>(sea)]) {
            const Quadtree::Patch& patch = shown_[draw.first_instance];
            before(
                {tree_.key(patch.node).level, patch.quadrant != Quadtree::whole, sea != Sea::None});
            pass.draw_indirect({&draw, 1});
        }
    }
}

}  // namespace fh::render
