#include "engine/world/generator/lakes.hpp"

#include <map>
#include <queue>

namespace fh {
namespace {

/// Each round finds the oversized hollows that lay inside those of the last.
constexpr int most_rounds = 8;
constexpr int least_lake_blocks = 3;
/// However small the world, a lake may have this many blocks.
constexpr int least_largest_lake = 2000;
constexpr Fixed below_the_sill = metre / 4;

struct Hollow {
    int blocks = 0;
    int deepest = 0;
    Fixed depth = 0;
};

/// The deepest first.
std::vector<Hollow> hollows_of(const Watershed& watershed, Fixed least_depth) {
    // All the blocks of a hollow drain over one sill.
    std::vector<int> hollow_of(watershed.spill.size(), -1);
    std::vector<Hollow> hollows;
    const auto depth_of = [&](int block) {
        return watershed.spill[block] - watershed.floor.values[block];
    };
    for (const int block : watershed.order) {
        if (depth_of(block) == 0) continue;
        int& number = hollow_of[watershed.downstream[block]];
        if (number < 0) {
            number = static_cast<int>(hollows.size());
            hollows.emplace_back();
        }
        hollow_of[block] = number;
        Hollow& hollow = hollows[number];
        ++hollow.blocks;
        if (depth_of(block) > hollow.depth) hollow = {hollow.blocks, block, depth_of(block)};
    }
    std::erase_if(hollows, [&](const Hollow& hollow) {
        return hollow.depth < least_depth || hollow.blocks < least_lake_blocks;
    });
    std::ranges::sort(hollows, std::greater{},
                      [](const Hollow& hollow) { return std::pair{hollow.depth, hollow.deepest}; });
    return hollows;
}

struct Pool {
    Fixed level = 0;
    std::vector<int> blocks;
};

/// Lets water rise from the block until it finds a way out, or covers `most_blocks`.
Pool pool_from(const Watershed& watershed, int deepest, int most_blocks,
               std::vector<int>& reached_from) {
    using Waiting = std::pair<Fixed, int>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> shore;
    shore.emplace(watershed.floor.values[deepest], deepest);
    reached_from[deepest] = deepest;
    Pool pool;
    std::size_t held = 0;
    while (std::ssize(pool.blocks) < most_blocks) {
        const auto [height, block] = shore.top();
        shore.pop();
        if (height > pool.level) {
            pool.level = height;
            held = pool.blocks.size();
        }
        if (watershed.is_outlet(block) || watershed.spill[block] < watershed.spill[deepest]) break;
        pool.blocks.push_back(block);
        for (const int step : watershed.floor.steps()) {
            if (std::exchange(reached_from[block + step], deepest) != deepest)
                shore.emplace(watershed.floor.values[block + step], block + step);
        }
    }
    pool.level -= below_the_sill;
    pool.blocks.resize(held);
    std::erase_if(pool.blocks,
                  [&](int block) { return watershed.floor.values[block] > pool.level; });
    return pool;
}

Lake lake_in(const Field& field, const Watershed& watershed, const Pool& pool) {
    std::vector<Tile> wet;
    for (const int block : pool.blocks) {
        watershed.samples_of(block).for_each([&](Tile sample) {
            if (field.height_at(sample.x, sample.z) <= pool.level) wet.push_back(sample);
        });
    }
    return lake_over(field, pool.level, wet);
}

}  // namespace

Lake lake_over(const Field& field, Fixed level, std::span<const Tile> wet) {
    std::map<Tile, std::uint64_t> patches;
    auto last = patches.end();
    const auto is_dry = [&](int column, int row) { return field.height_at(column, row) > level; };
    const TileRect cells{{0, 0}, {field.width, field.height}};
    for (const Tile sample : wet) {
        // The cells that it is a corner of, and the dry ones next to those for a shore.
        const TileRect own{sample - Tile{1, 1}, sample + Tile{1, 1}};
        own.grown(1).clipped_to(cells).for_each([&](Tile cell) {
            const auto [x, z] = cell;
            if (!own.contains(cell) &&
                !(is_dry(x, z) && is_dry(x + 1, z) && is_dry(x, z + 1) && is_dry(x + 1, z + 1)))
                return;
            const Tile patch{x >> lake_patch_bits, z >> lake_patch_bits};
            if (last == patches.end() || last->first != patch)
                last = patches.try_emplace(patch).first;
            last->second |= LakePatch::bit_of(x, z);
        });
    }
    Lake lake{level};
    for (const auto& [patch, bits] : patches) lake.patches.push_back({patch.x, patch.z, bits});
    return lake;
}

std::vector<Fixed> fill_lakes(Field& field, Watershed& watershed, const WaterRules& rules) {
    const std::size_t count = watershed.floor.values.size();
    const int most_blocks =
        std::max(static_cast<int>(count * rules.largest_lake_per_mille / 1000), least_largest_lake);
    std::vector<Fixed> levels(count);
    std::vector<int> reached_from;
    const auto fill = [&](const Hollow& hollow, int blocks) {
        if (levels[hollow.deepest] > 0) return std::vector<int>{};
        Pool pool = pool_from(watershed, hollow.deepest, blocks, reached_from);
        if (pool.blocks.empty()) return pool.blocks;
        field.lakes.push_back(lake_in(field, watershed, pool));
        for (const int block : pool.blocks) levels[block] = pool.level;
        return std::move(pool.blocks);
    };
    const auto is_oversized = [&](const Hollow& hollow) { return hollow.blocks > most_blocks; };

    for (int round = 1;; ++round) {
        watershed.drain();
        reached_from.assign(count, -1);
        const std::vector<Hollow> hollows = hollows_of(watershed, rules.least_lake_depth);
        if (round == most_rounds || std::ranges::none_of(hollows, is_oversized)) {
            for (const Hollow& hollow : hollows) fill(hollow, 2 * most_blocks);
            return levels;
        }
        for (const Hollow& hollow : hollows) {
            if (!is_oversized(hollow)) continue;
            watershed.add_outlets(fill(hollow, most_blocks / 2));
            watershed.add_outlets({hollow.deepest});
        }
    }
}

}  // namespace fh
