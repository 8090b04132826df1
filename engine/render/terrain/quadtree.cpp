#include "engine/render/terrain/quadtree.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "engine/render/water/water_detail.hpp"
#include "engine/scene/artwork.hpp"

namespace fh::render {
namespace {

/// A node that was split stays so until its texels look this much smaller than the limit.
constexpr float hysteresis = 0.88F;
/// Ground seen at a slant has squashed texels, but no more than this counts.
constexpr float least_foreshortening = 0.14F;
constexpr float open_sea_detail = 1.0F / 12;
constexpr float swell_urgency = 16;
constexpr float most_urgent = std::numeric_limits<float>::max();

}  // namespace

Quadtree::Quadtree(PageSize size, const WaterDetail* water)
    : size_(size),
      water_(water),
      root_level_(std::countr_zero(unsigned{root_side_m} / size.texels * ground_texels_per_m)) {
    nodes_.reserve(page_pool);
    candidates_.reserve(most_nodes_a_frame);
    patches_.reserve(4 * most_nodes_a_frame);
    wants_.reserve(5 * most_nodes_a_frame);
    clear();
}

void Quadtree::clear() {
    nodes_.clear();
    const NodeKey everything{.level = static_cast<std::uint8_t>(root_level_ + 1),
                             .side_m = 2 * root_side_m,
                             .corner = {-root_side_m, -root_side_m}};
    for (int root = 0; root < roots; ++root) nodes_.push_back({.key = everything.child(root)});
}

void Quadtree::outdate(TileRect tiles) {
    // No building or field shows in a page coarser than this.
    constexpr float coarsest_texel_m = 8;
    for (Node& node : nodes_) {
        if (node.key.texel_m() <= coarsest_texel_m && node.key.tiles().overlaps(tiles))
            node.outdated = true;
    }
}

Quadtree::Patch Quadtree::patch_of(const Viewpoint& view, int node, int quadrant) const {
    const Node& owner = nodes_[node];
    PageFacts::Part part = owner.facts.quadrants[std::max(quadrant, 0)];
    if (quadrant == whole) {
        for (const PageFacts::Part& other : owner.facts.quadrants) {
            part = {std::min(part.low_m, other.low_m), std::max(part.high_m, other.high_m),
                    part.has_water || other.has_water};
        }
    }
    const TileRect tiles =
        (quadrant == whole ? owner.key : owner.key.child(quadrant)).tiles().clipped_to(rim_);
    if (owner.facts.has_swell)
        part = {std::min(part.low_m, -swell_height_m), std::max(part.high_m, swell_height_m),
                part.has_water};
    return {node,
            quadrant,
            {view.relative({tiles.begin.x, part.low_m, tiles.begin.z}),
             view.relative({tiles.end.x, part.high_m, tiles.end.z})},
            part.has_water};
}

void Quadtree::consider(const Viewpoint& view, int node) {
    const Patch patch = patch_of(view, node, whole);
    if (!key(node).tiles().overlaps(rim_) || !view.sees(patch.box)) return;
    const Node& seen = nodes_[node];
    const glm::vec3 nearest = patch.box.nearest();
    const float distance_m = std::max(glm::length(nearest), near_m);
    const float foreshortening =
        view.overhead ? 1
                      : std::clamp(std::abs(nearest.y) / distance_m + seen.facts.slope,
                                   least_foreshortening, 1 + seen.facts.slope);
    float pixels = seen.key.texel_m() * view.pixels_per_m(distance_m) * std::sqrt(foreshortening);
    if (seen.facts.is_open_sea) pixels *= open_sea_detail;
    if (water_ &&
        seen.key.side_m > size_.cells() * water_->widest_cell_m(patch.box, seen.facts, view))
        pixels = std::max(pixels, swell_urgency);
    if (seen.split + 1 == selection_ && !view.overhead) pixels /= hysteresis;
    candidates_.push_back({pixels, patch});
    std::ranges::push_heap(candidates_, {}, &Candidate::texel_pixels);
}

void Quadtree::keep(const Patch& patch, float urgency) {
    patches_.push_back(patch);
    const Node& node = nodes_[patch.node];
    if (node.outdated && !node.being_painted) wants_.push_back({patch.node, whole, urgency});
}

void Quadtree::split(const Viewpoint& view, const Candidate& candidate) {
    const int parent = candidate.patch.node;
    nodes_[parent].split = selection_;
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        if (!key(parent).child(quadrant).tiles().overlaps(rim_)) continue;
        const int child = nodes_[parent].children[quadrant];
        if (child != none) nodes_[child].used = selection_;
        if (child != none && nodes_[child].has_page) {
            consider(view, child);
            continue;
        }
        const Patch stand_in = patch_of(view, parent, quadrant);
        const bool seen = view.sees(stand_in.box);
        if (seen) patches_.push_back(stand_in);
        if (child == none) wants_.push_back({parent, quadrant, seen ? candidate.texel_pixels : 0});
    }
}

void Quadtree::select(const Viewpoint& view, float texel_pixels) {
    ++selection_;
    patches_.clear();
    wants_.clear();
    for (int root = 0; root < roots; ++root) {
        if (nodes_[root].has_page) {
            consider(view, root);
        } else if (!nodes_[root].being_painted) {
            wants_.push_back({root, whole, most_urgent});
        }
    }
    // Each split keeps four pages in use, and the pool must hold them all with room to spare.
    constexpr int most_splits = (page_pool - 64) / 4;
    int splits = 0;
    while (!candidates_.empty()) {
        std::ranges::pop_heap(candidates_, {}, &Candidate::texel_pixels);
        const Candidate candidate = candidates_.back();
        candidates_.pop_back();
        const bool has_room =
            splits < most_splits && patches_.size() + candidates_.size() + 4 <= most_nodes_a_frame;
        if (candidate.texel_pixels > texel_pixels && key(candidate.patch.node).level > 0 &&
            has_room) {
            ++splits;
            split(view, candidate);
        } else {
            keep(candidate.patch, std::max(candidate.texel_pixels, 2 * texel_pixels));
        }
    }
    std::ranges::sort(wants_, std::greater{}, &Want::urgency);
}

int Quadtree::bare_roots() const {
    return static_cast<int>(
        std::ranges::count(std::span(nodes_).first(roots), false, &Node::has_page));
}

int Quadtree::evict() {
    int oldest = none;
    for (int number = roots; number < page_pool; ++number) {
        const Node& node = nodes_[number];
        const bool spare = node.used < selection_ && !node.being_painted &&
                           std::ranges::count(node.children, none) == 4;
        if (spare && (oldest == none || node.used < nodes_[oldest].used)) oldest = number;
    }
    if (oldest != none) std::ranges::replace(nodes_[nodes_[oldest].parent].children, oldest, none);
    return oldest;
}

std::optional<int> Quadtree::begin_page(const Want& want) {
    int number = want.node;
    if (want.quadrant != whole) {
        if (nodes_.size() < page_pool) {
            number = static_cast<int>(nodes_.size());
            nodes_.emplace_back();
        } else if (number = evict(); number == none) {
            return std::nullopt;
        }
        nodes_[number] = {
            .key = key(want.node).child(want.quadrant), .parent = want.node, .used = selection_};
        nodes_[want.node].children[want.quadrant] = number;
    }
    nodes_[number].outdated = false;
    nodes_[number].being_painted = true;
    return number;
}

void Quadtree::finish_page(int node, const PageFacts& facts) {
    nodes_[node].facts = facts;
    nodes_[node].has_page = true;
    nodes_[node].being_painted = false;
}

}  // namespace fh::render
