#pragma once

#include <optional>
#include <span>

#include "engine/render/terrain/node_key.hpp"
#include "engine/render/terrain/page.hpp"
#include "engine/render/viewpoint.hpp"

namespace fh::render {

class WaterDetail;

constexpr int page_pool = 1024;
constexpr int most_nodes_a_frame = 512;
/// Four roots meet at the world's north-west corner. They hold the largest world and its sea.
constexpr int root_side_m = 1 << 21;

/// Chooses the nodes that draw a view, and which of them keep a page. It knows no device: a
/// node's number is also its page's place in the pool.
class Quadtree {
public:
    static constexpr int whole = -1;

    /// A node to draw, or one quadrant of it that stands in for a missing child.
    struct Patch {
        int node = 0;
        int quadrant = whole;
        Box box;
        /// Rises to 1 as the camera leaves, until the parent takes over unnoticed.
        float parent_share = 0;
    };

    /// A page to paint: a child that is missing, or a node whose land has changed.
    struct Want {
        int node = 0;
        int quadrant = whole;
        float urgency = 0;  ///< 0 for one that is out of sight, and only fetched ahead.
    };

    /// `water` outlives it, and has the near sea split until its cells can carry the swell.
    explicit Quadtree(PageSize size, const WaterDetail* water = nullptr);

    /// Forgets all but the roots, which want pages again. None may be being painted.
    void clear();
    /// Nothing wholly beyond it is chosen.
    void set_rim(TileRect rim) { rim_ = rim; }
    /// Pages that show any of these tiles are wanted again when next drawn, and serve till then.
    void outdate(TileRect tiles);

    /// Splits the nodes that look coarsest, until no texel looks larger than `texel_pixels`. Those
    /// too rugged for their heights to keep within `pixel_error` split somewhat sooner.
    void select(const Viewpoint& view, float texel_pixels, float pixel_error);
    /// They cover the view with no gap or overlap, once the roots have their pages.
    [[nodiscard]] std::span<const Patch> patches() const { return patches_; }
    /// Those that have no page yet, so that nothing can stand in for them.
    [[nodiscard]] int bare_roots() const;
    /// The most urgent first. A page that is being painted is not wanted.
    [[nodiscard]] std::span<const Want> wants() const { return wants_; }

    /// The node whose page to paint. Nothing if every page of the pool is in use.
    [[nodiscard]] std::optional<int> begin_page(const Want& want);
    void finish_page(int node, const PageFacts& facts);

    [[nodiscard]] NodeKey key(int node) const { return nodes_[node].key; }
    /// A root is its own.
    [[nodiscard]] int parent(int node) const { return node < roots ? node : nodes_[node].parent; }
    [[nodiscard]] TileRect rim() const { return rim_; }
    [[nodiscard]] const PageFacts& facts(int node) const { return nodes_[node].facts; }

private:
    static constexpr int none = -1;
    static constexpr int roots = 4;

    struct Node {
        NodeKey key;
        PageFacts facts;
        int parent = none;
        std::array<int, 4> children{none, none, none, none};
        std::uint64_t used = 0;  // The last selection that had a use for it.
        std::uint64_t split = 0;
        bool has_page = false;
        bool outdated = false;
        bool being_painted = false;
    };

    struct Candidate {
        float coarseness;  // Over 1, it should split.
        Patch patch;
    };

    [[nodiscard]] Patch patch_of(const Viewpoint& view, int node, int quadrant) const;
    void consider(const Viewpoint& view, int node, float parent_share);
    void split(const Viewpoint& view, const Candidate& candidate);
    void keep(const Patch& patch, float urgency);
    [[nodiscard]] int evict();

    PageSize size_;
    const WaterDetail* water_;
    int root_level_;
    TileRect rim_ = TileRect{}.grown(root_side_m);
    std::vector<Node> nodes_;
    std::uint64_t selection_ = 1;
    float texel_pixels_ = 1;  // These two are of that selection.
    float pixel_error_ = 1;
    std::vector<Candidate> candidates_;  // A heap.
    std::vector<Patch> patches_;
    std::vector<Want> wants_;
};

}  // namespace fh::render
