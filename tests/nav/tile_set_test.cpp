#include "engine/nav/tile_set.hpp"

#include <set>

#include <gtest/gtest.h>

#include "engine/store/codec.hpp"

namespace fh {
namespace {

Tile any_tile(Random& random) {
    const int x = random.between(0, 99);
    return {x, random.between(0, 99)};
}

TEST(TileSet, agrees_with_a_plain_set_under_random_changes) {
    Random random{5};
    TileSet tiles;
    std::set<Tile> plain;
    for (int round = 0; round < 200; ++round) {
        const Tile corner = any_tile(random);
        const TileRect area{corner, corner + Tile{random.between(0, 40), random.between(0, 6)}};
        int held = 0;
        area.for_each([&](Tile tile) { held += plain.contains(tile) ? 1 : 0; });
        ASSERT_EQ(tiles.overlaps(area), held > 0);
        ASSERT_EQ(tiles.covers(area), held == area.width() * area.depth());

        if (random.chance(40)) {
            ASSERT_EQ(tiles.erase(area), held > 0);
            area.for_each([&](Tile tile) { plain.erase(tile); });
        } else {
            area.for_each([&](Tile tile) { tiles.insert(*plain.insert(tile).first); });
        }
        ASSERT_EQ(tiles.size(), plain.size());
        if (plain.empty()) continue;
        const Tile from = any_tile(random);
        ASSERT_EQ(tiles.nearest(from), std::ranges::min(plain, {}, [&](Tile tile) {
                      return std::pair{distance_squared(from, tile), tile};
                  }));
    }
}

TEST(TileSet, equal_sets_have_equal_bytes_however_they_came_about) {
    TileSet direct;
    direct.insert({3, 4});
    TileSet roundabout;
    for (const Tile tile : {Tile{70, 70}, Tile{3, 4}}) roundabout.insert(tile);
    roundabout.erase(Tile{70, 70});
    EXPECT_EQ(encode(direct), encode(roundabout));
}

}  // namespace
}  // namespace fh
