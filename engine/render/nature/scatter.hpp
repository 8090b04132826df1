#pragma once

#include <memory>
#include <span>

#include "engine/render/land_looks.hpp"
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
};

/// Square blocks of sprouts round the camera. Each is made when it first comes into sight, and
/// kept until another takes its place in a grid that wraps round.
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

    /// Visits the blocks within `reach_m` that are in sight or within `margin_m` of it, roughly
    /// the nearest first. `corner` is the block's, from the camera.
    void visit(const Land& land, const LandLooks& looks, const Viewpoint& view, float reach_m,
               float margin_m, FunctionRef<void(glm::vec3 corner, std::span<const Sprout>)> visit);

private:
    static constexpr int block_capacity = block_points * block_points;

    struct Block {
        TileRect tiles;  // Empty until it is measured.
        float low_m = 0;
        float high_m = 0;
        int count = -1;  // Until it is filled.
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
