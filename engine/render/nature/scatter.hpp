#pragma once

#include <memory>
#include <span>

#include "engine/render/land_looks.hpp"
#include "engine/render/nature/crossfade.hpp"
#include "engine/render/packed_normal.hpp"
#include "engine/render/viewpoint.hpp"

namespace fh::render {

/// One plant or tuft, as a block keeps it. It has no defaults, so unused blocks cost no memory.
struct Sprout {
    glm::vec3 offset;  ///< From its block's north-west corner at sea level.
    float scale;
    std::uint16_t look;
    std::uint16_t chance;  ///< Random bits.
    PackedNormal ground_normal;
    bool in_woods;
    Crossfade fade;
};

/// How many more blocks may be sown in this frame.
struct Sowing {
    int in_sight = 0;
    int ahead = 0;         ///< Of those that are within reach, but out of sight.
    float growth = 0;      ///< The share of its height that a late block gains.
    bool settles = false;  ///< All in sight are sown, and at once fully grown.
};

/// Square blocks of sprouts round the camera. Each is sown when its turn comes, and kept until
/// another takes its place in a grid that wraps round.
class Scatter {
public:
    static constexpr int tufts = -1;
    static constexpr int block_points = 16;
    static constexpr int grid_side = 32;

    /// Tier 0 and up hold the wild plants. A tier's blocks are twice as wide as the last one's, and
    /// hold a quarter as many to the hectare. Each plant is in exactly one of `tier_count` tiers.
    Scatter(int tier, int tier_count);

    [[nodiscard]] int tier() const { return tier_; }
    /// The grid holds no more.
    [[nodiscard]] float longest_reach_m() const { return side_m_ * (grid_side / 2.0F - 1); }

    void forget();
    void outdate(TileRect tiles);

    struct Patch {
        glm::vec3 corner;  ///< From the camera.
        std::span<Sprout> sprouts;
        float growth;  ///< A block that is sown in sight grows to 1 over some frames.
    };

    /// Once a frame. Visits the sown blocks within `reach_m` that are in sight or within
    /// `margin_m` of it, roughly the nearest first.
    void visit(const Land& land, const LandLooks& looks, const Viewpoint& view, float reach_m,
               float margin_m, Sowing& sowing, FunctionRef<void(const Patch&)> visit);

private:
    static constexpr int block_capacity = block_points * block_points;

    struct Block {
        TileRect tiles;  // Empty until it is measured.
        float low_m = 0;
        float high_m = 0;
        int count = -1;  // Until it is sown.
        float growth = 0;
        bool outdated = false;  // It is sown again whatever the budget, or its plants would blink.
    };

    void measure(Block& block, LandReader& land, Tile corner) const;
    [[nodiscard]] int sow_plants(Tile corner, LandReader& land, const LandLooks& looks,
                                 Sprout* sprouts) const;

    int tier_;
    bool is_last_;
    int side_m_;
    std::vector<Block> blocks_;
    std::unique_ptr<Sprout[]> sprouts_;
};

}  // namespace fh::render
