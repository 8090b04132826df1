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
constexpr float swell_urgency = 8;
/// Crags and peaks split while their texels look up to this many times smaller than the limit.
constexpr float most_rugged_haste = 1.6F;
constexpr float outdated_urgency = 2;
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
    const std::span<const PageFacts::Part> all = owner.facts.quadrants;
    float low_m = owner.facts.has_swell ? -swell_height_m : std::numeric_limits<float>::max();
    float high_m = owner.facts.has_swell ? swell_height_m : 0;
    for (const PageFacts::Part& part : quadrant == whole ? all : all.subspan(quadrant, 1)) {
        low_m = std::min(low_m, part.low_m);
        high_m = std::max(high_m, part.high_m);
    }
    const TileRect tiles =
        (quadrant == whole ? owner.key : owner.key.child(quadrant)).tiles().clipped_to(rim_);
    return {node,
            quadrant,
            {view.relative({tiles.begin.x, low_m, tiles.begin.z}),
             view.relative({tiles.end.x, high_m, tiles.end.z})}};
}

void Quadtree::consider(const Viewpoint& view, int node, float parent_share) {
    Patch patch = patch_of(view, node, whole);
    if (!key(node).tiles().overlaps(rim_) || !view.sees(patch.box)) return;
    const Node& seen = nodes_[node];
    const glm::vec3 nearest = patch.box.nearest();
    const float distance_m = std::max(glm::length(nearest), near_m);
    const float foreshortening =
        view.overhead ? 1
                      : std::clamp(std::abs(nearest.y) / distance_m + seen.facts.slope,
                                   least_foreshortening, 1 + seen.facts.slope);
    const float pixels_per_m = view.pixels_per_m(distance_m);
    float coarseness =
        seen.key.texel_m() * pixels_per_m * std::sqrt(foreshortening) / texel_pixels_;
    if (seen.facts.is_open_sea) coarseness *= open_sea_detail;
    if (water_ &&
        seen.key.side_m > size_.cells() * water_->widest_cell_m(patch.box, seen.facts, view))
        coarseness = std::max(coarseness, swell_urgency);
    if (!view.overhead) {
        const float error = seen.facts.unresolved_m * pixels_per_m / pixel_error_;
        coarseness = std::clamp(error, coarseness, coarseness * most_rugged_haste);
        if (seen.split + 1 == selection_) coarseness /= hysteresis;
    }
    patch.parent_share = parent_share;
    candidates_.push_back({coarseness, patch});
    std::ranges::push_heap(candidates_, {}, &Candidate::coarseness);
}

void Quadtree::keep(const Patch& patch, float urgency) {
    patches_.push_back(patch);
    const Node& node = nodes_[patch.node];
    if (node.outdated && !node.being_painted) wants_.push_back({patch.node, whole, urgency});
}

void Quadtree::split(const Viewpoint& view, const Candidate& candidate) {
    const int parent = candidate.patch.node;
    const bool is_held = nodes_[parent].split + 1 == selection_ && !view.overhead;
    const float parent_share =
        is_held ? std::max(1 - candidate.coarseness * hysteresis, 0.0F) / (1 - hysteresis) : 0;
    nodes_[parent].split = selection_;
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        if (!key(parent).child(quadrant).tiles().overlaps(rim_)) continue;
        const int child = nodes_[parent].children[quadrant];
        if (child != none) nodes_[child].used = selection_;
        if (child != none && nodes_[child].has_page) {
            consider(view, child, parent_share);
            continue;
        }
        const Patch stand_in = patch_of(view, parent, quadrant);
        const bool seen = view.sees(stand_in.box);
        if (seen) patches_.push_back(stand_in);
        if (child == none) wants_.push_back({parent, quadrant, seen ? candidate.coarseness : 0});
    }
}

void Quadtree::select(const Viewpoint& view, float texel_pixels, float pixel_error) {
    ++selection_;
    texel_pixels_ = texel_pixels;
    pixel_error_ = std::max(pixel_error, texel_pixels);
    patches_.clear();
    wants_.clear();
    for (int root = 0; root < roots; ++root) {
        if (nodes_[root].has_page) {
            consider(view, root, 0);
        } else if (!nodes_[root].being_painted) {
            wants_.push_back({root, whole, most_urgent});
        }
    }
    // Each split keeps four pages in use, and the pool must hold them all with room to spare.
    constexpr int most_splits = (page_pool - 64) / 4;
    int splits = 0;
    while (!candidates_.empty()) {
        std::ranges::pop_heap(candidates_, {}, &Candidate::coarseness);
        const Candidate candidate = candidates_.back();
        candidates_.pop_back();
        const bool has_room =
            splits < most_splits && patches_.size() + candidates_.size() + 4 <= most_nodes_a_frame;
        if (candidate.coarseness > 1 && key(candidate.patch.node).level > 0 && has_room) {
            ++splits;
            split(view, candidate);
        } else {
            keep(candidate.patch, std::max(candidate.coarseness, outdated_urgency));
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
