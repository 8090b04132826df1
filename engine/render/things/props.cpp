#include "engine/render/things/props.hpp"

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

namespace fh::render {
namespace {

constexpr std::size_t usual_most_props = 1 << 14;
constexpr float snow_on_roofs = 3;

}  // namespace

std::vector<gpu::VertexStream> Props::streams() {
    using enum gpu::Attribute;
    static_assert(sizeof(Vertex) == 40);
    return {{{Float3, Float3, Float2, Fractions4, Fractions4}},
            {{Float4, Float2, Fractions4, Fractions4, Float3}, true}};
}

Props::Props(Things& things)
    : things_(things), pipelines_(things.make_pipelines("prop.vert", streams(), ThingKind::Prop)) {
    entries_.reserve(usual_most_props);
    order_.reserve(usual_most_props);
    instances_.reserve(usual_most_props);
    draws_.reserve(usual_most_props);
}

void Props::load(const Artwork& artwork) {
    // A buffer cannot be empty.
    std::vector<Vertex> vertices(1);
    std::vector<std::uint16_t> indices(2);
    meshes_.clear();
    for (const Mesh& mesh : artwork.meshes) {
        Loaded& loaded = meshes_.emplace_back();
        loaded.draw = {.index_count = static_cast<std::uint32_t>(mesh.indices.size()),
                       .first_index = static_cast<std::uint32_t>(indices.size()),
                       .first_vertex = static_cast<std::int32_t>(vertices.size())};
        for (const Vertex& vertex : mesh.vertices)
            loaded.radius_m = std::max(loaded.radius_m, glm::length(vertex.position));
        vertices.insert(vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
        indices.insert(indices.end(), mesh.indices.begin(), mesh.indices.end());
    }
    vertices_ = things_.kit.device.make_buffer(gpu::bytes_of(vertices));
    indices_ = things_.kit.device.make_buffer(gpu::bytes_of(indices));
}

void Props::clear() {
    entries_.clear();
}

void Props::add(const Prop& prop, const Viewpoint& view) {
    const float radius_m = meshes_.at(static_cast<std::size_t>(prop.mesh)).radius_m * prop.scale;
    add(prop, view, {.snow = radius_m >= least_snowy_m ? snow_on_roofs : 0}, true);
}

void Props::add(const Prop& prop, const Viewpoint& view, Yielding yielding, bool in_sight) {
    const glm::vec3 origin = view.relative(prop.position);
    const float radius_m = meshes_.at(static_cast<std::size_t>(prop.mesh)).radius_m * prop.scale;
    const bool solid = prop.opacity >= 1;
    std::uint8_t turns = solid ? bit(Turn::Shadow) : 0;
    if (in_sight && view.sees(origin, radius_m)) {
        turns |= solid ? bit(Turn::Solid) : bit(Turn::Veil) | bit(Turn::Translucent);
        if (prop.outlined) {
            turns |= bit(Turn::Mask);
            things_.include_in_outline(Box::around(origin, radius_m));
        }
    }
    const float yaw = glm::radians(prop.yaw_deg);
    const auto opacity = static_cast<std::uint8_t>(255 * std::clamp(prop.opacity, 0.0F, 1.0F));
    entries_.push_back({prop.mesh,
                        turns,
                        things_.depth_of(origin),
                        {{origin, prop.scale},
                         {std::cos(yaw), std::sin(yaw)},
                         prop.tint.with_alpha(opacity),
                         prop.wash,
                         yielding}});
}

std::optional<float> Props::next_translucent_depth(float beyond_m) const {
    std::optional<float> nearest_m;
    for (const Entry& entry : entries_) {
        if ((entry.turns & bit(Turn::Translucent)) != 0 && entry.depth_m > beyond_m)
            nearest_m = std::min(nearest_m.value_or(entry.depth_m), entry.depth_m);
    }
    return nearest_m;
}

void Props::draw(gpu::PassContext& pass, Turn turn, Slab slab) {
    if (things_.bind(pass, pipelines_, turn)) submit(pass, turn, slab);
}

void Props::submit(gpu::PassContext& pass, Turn turn, Slab slab) {
    order_.clear();
    for (const Entry& entry : entries_) {
        if ((entry.turns & bit(turn)) != 0 && slab.holds(entry.depth_m)) order_.push_back(&entry);
    }
    std::ranges::sort(order_, {},
                      [](const Entry* entry) { return std::pair{entry->mesh, entry->depth_m}; });

    instances_.clear();
    draws_.clear();
    for (std::size_t index = 0; index < order_.size(); ++index) {
        const MeshId mesh = order_[index]->mesh;
        if (index > 0 && order_[index - 1]->mesh == mesh) {
            ++draws_.back().instance_count;
        } else {
            draws_.push_back(meshes_[static_cast<std::size_t>(mesh)].draw);
            draws_.back().first_instance = index;
        }
        instances_.push_back(order_[index]->instance);
    }
    if (!draws_.empty()) {
        pass.bind_stream(0, gpu::whole(vertices_));
        pass.bind_stream(1, things_.kit.device.transient(gpu::bytes_of(instances_)));
        pass.bind_indices(gpu::whole(indices_));
    }
    pass.draw_indirect(draws_);
}

}  // namespace fh::render
