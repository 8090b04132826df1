#include "engine/render/nature/scatter.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/random.hpp"

namespace fh::render {
namespace {

enum Salt : std::uint32_t { Thinning = 201, Tufts = 221, Chance };

constexpr float tallest_plant_m = 30;

/// Of a block's side: how far its ground may stray from the nine heights that measure it.
constexpr float unmeasured_relief = 0.2F;

/// Of the four plots or groups that make up this group of `tier`, the one that stands for it.
Tile champion_of(Tile group, int tier) {
    const std::uint32_t bits = hash_place(group.x, group.z, Thinning + tier);
    return {2 * group.x + static_cast<int>(bits & 1),
            2 * group.z + static_cast<int>(bits >> 1 & 1)};
}

PackedNormal normal_at(LandReader& land, Tile tile, int reach_m) {
    const auto rise = [&](Tile step) {
        return to_metres(land.corner_height(tile + step) - land.corner_height(tile - step));
    };
    return packed_normal(glm::vec2(rise({reach_m, 0}), rise({0, reach_m})) / (2.0F * reach_m));
}

int sow_tufts(Tile corner, const Land& land, LandReader& reader, const LandLooks& looks,
              Sprout* sprouts) {
    int count = 0;
    const TileRect block{corner, corner + Tile{Scatter::block_points, Scatter::block_points}};
    block.for_each([&](Tile tile) {
        const Surface surface = reader.surface(tile);
        const GroundLook& ground = looks.ground(surface.ground);
        const std::uint32_t bits = hash_place(tile.x, tile.z, Tufts);
        if (surface.height < surface.water.level + metre / 8 ||
            (bits & 255) >= 256 * ground.tufts_per_m2)
            return;
        const TileEdit edit = land.edits.at(tile);
        if (edit.paint != TileEdit::unpainted || edit.plant == PlantState::Cleared) return;

        const Point within{static_cast<Fixed>(bits >> 8 & 255),
                           static_cast<Fixed>(bits >> 16 & 255)};
        const Fixed height =
            reader.height_at({tile.x * metre + within.x, tile.z * metre + within.z});
        const std::uint32_t chance = hash_place(tile.x, tile.z, Chance);
        // Neighbours often agree, so that flowers come in drifts.
        const std::uint32_t kind =
            bits >> 31 != 0 ? bits >> 24 : hash_place(tile.x >> 2, tile.z >> 2, Tufts);
        sprouts[count++] = {{tile.x - corner.x + to_metres(within.x), to_metres(height),
                             tile.z - corner.z + to_metres(within.z)},
                            0.8F + static_cast<float>(chance >> 24) / 640,
                            ground.tufts[kind % ground.tufts.size()],
                            static_cast<std::uint16_t>(chance),
                            normal_at(reader, tile, 1),
                            false};
    });
    return count;
}

/// 0, 1, -1, 2, -2 and so on.
int outwards(int step) {
    return step % 2 == 0 ? -step / 2 : (step + 1) / 2;
}

}  // namespace

Scatter::Scatter(int tier, int tier_count)
    : tier_(tier),
      is_last_(tier == tier_count - 1),
      side_m_(tier == tufts ? block_points : block_points * plot_side << tier),
      blocks_(grid_side * grid_side),
      sprouts_(std::make_unique_for_overwrite<Sprout[]>(blocks_.size() * block_capacity)) {}

void Scatter::forget() {
    std::ranges::fill(blocks_, Block{});
}

void Scatter::outdate(TileRect tiles) {
    for (Block& block : blocks_) {
        if (block.tiles.overlaps(tiles.grown(1))) block.outdated = true;
    }
}

void Scatter::measure(Block& block, LandReader& land, Tile corner) const {
    Fixed low = greatest_height;
    Fixed high = 0;
    TileRect{{0, 0}, {3, 3}}.for_each([&](Tile step) {
        const Fixed height = std::max(
            land.corner_height(corner + Tile{step.x * side_m_ / 2, step.z * side_m_ / 2}), 0);
        low = std::min(low, height);
        high = std::max(high, height);
    });
    const float margin_m = unmeasured_relief * side_m_;
    block = {.tiles = {corner, corner + Tile{side_m_, side_m_}},
             .low_m = static_cast<float>(to_metres(low)) - margin_m,
             .high_m = static_cast<float>(to_metres(high)) + margin_m};
}

int Scatter::sow_plants(Tile corner, LandReader& land, const LandLooks& looks,
                        Sprout* sprouts) const {
    const Tile first{corner.x / side_m_ * block_points, corner.z / side_m_ * block_points};
    int count = 0;
    TileRect{first, first + Tile{block_points, block_points}}.for_each([&](Tile group) {
        if (!is_last_ && champion_of({group.x >> 1, group.z >> 1}, tier_ + 1) == group) return;
        Tile plot = group;
        for (int tier = tier_; tier > 0; --tier) plot = champion_of(plot, tier);
        const std::optional<Plant> plant = land.plant_in_plot(plot.x, plot.z);
        if (!plant) return;
        const Tile within = plant->tile - corner;
        sprouts[count++] = {
            {within.x + 0.5F, to_metres(land.height_at(plant->tile.centre())), within.z + 0.5F},
            LandLooks::scale_of(*plant),
            looks.look_of(*plant),
            static_cast<std::uint16_t>(hash_place(plot.x, plot.z, Chance)),
            normal_at(land, plant->tile, plot_side),
            land.surface(plant->tile).wooded};
    });
    return count;
}

void Scatter::visit(const Land& land, const LandLooks& looks, const Viewpoint& view, float reach_m,
                    float margin_m, Sowing& sowing, FunctionRef<void(const Patch&)> visit) {
    const auto block_under = [&](double metres) {
        return static_cast<int>(
            std::floor(std::clamp<double>(metres, -widest_world_m, 2 * widest_world_m) / side_m_));
    };
    const Tile middle{block_under(view.camera.position.x), block_under(view.camera.position.z)};
    const int steps =
        2 * static_cast<int>(std::ceil(std::min(reach_m, longest_reach_m()) / side_m_));
    // No wider than it must be, so that a long flight touches no more memory than a short one.
    const int wrap = view.overhead ? grid_side : steps + 1;
    const TileRect bounds = land.bounds();
    LandReader reader(land);
    TileRect{{0, 0}, {steps + 1, steps + 1}}.for_each([&](Tile step) {
        const Tile at = middle + Tile{outwards(step.x), outwards(step.z)};
        const Tile corner{at.x * side_m_, at.z * side_m_};
        if (!bounds.contains(corner)) return;
        const int index = at.z % wrap * wrap + at.x % wrap;
        Block& block = blocks_[index];
        if (block.tiles.empty() || block.tiles.begin != corner) {
            measure(block, reader, corner);
        } else if (block.outdated) {
            const bool was_sown = block.count >= 0;
            measure(block, reader, corner);
            block.outdated = was_sown;
        }

        const glm::vec3 origin = view.relative({corner.x, 0, corner.z});
        const Box ground{origin + glm::vec3(0, block.low_m, 0),
                         origin + glm::vec3(side_m_, block.high_m, side_m_)};
        if (!view.overhead && glm::length(ground.nearest()) > reach_m) return;
        const float around_m = margin_m + (tier_ == tufts ? 1 : tallest_plant_m);
        const bool in_sight = view.sees({ground.low - around_m, ground.high + around_m});

        Sprout* sprouts = &sprouts_[index * block_capacity];
        if (block.count < 0) {
            int& allowed = in_sight ? sowing.in_sight : sowing.ahead;
            const bool at_once = in_sight && (sowing.settles || block.outdated);
            if (!at_once && allowed <= 0) return;
            --allowed;
            block.growth = at_once || !in_sight ? 1 : 0;
            block.outdated = false;
            block.count = tier_ == tufts ? sow_tufts(corner, land, reader, looks, sprouts)
                                         : sow_plants(corner, reader, looks, sprouts);
        }
        block.growth = sowing.settles ? 1 : std::min(block.growth + sowing.growth, 1.0F);
        if (in_sight)
            visit({origin, {sprouts, static_cast<std::size_t>(block.count)}, block.growth});
    });
}

}  // namespace fh::render
