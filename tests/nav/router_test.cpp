#include "engine/nav/router.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "engine/store/codec.hpp"
#include "tests/support/lands.hpp"

namespace fh {
namespace {

constexpr int pace = 3 * metre;
constexpr int ticks_per_second = 20;

/// 4 km across: a lake 600 m wide round (2000, 2000), an islet in it, and a sheer ridge along
/// x = 3200 from the north edge to z = 1000.
Land lake_and_ridge() {
    return test::shaped_land(257, [](int x, int z) {
        const double from_middle = std::hypot(x - 2000, z - 2000);
        if (from_middle > 60 && from_middle < 300) return -3.0;
        return 3 + (z < 1000 ? std::max(0.0, 120 - 2.5 * std::abs(x - 3200)) : 0);
    });
}

struct Walk {
    bool arrived = false;
    double metres = 0;
    int legs = 0;
    std::uint64_t hash = 0;
};

/// Follows every leg tick by tick, and fails the test at a step on a tile that is not open.
Walk walk(Router& router, Tile from, Tile to) {
    Route route = Route::standing(from.centre());
    route.goal = to.centre();
    Walk walk;
    for (std::int64_t tick = 0; !route.leg_reaches_goal(); ++walk.legs) {
        if (!router.extend(route, tick, pace, ticks_per_second)) return walk;
        walk.hash = hash_of(route, walk.hash);
        for (; tick < route.leg_ends(); ++tick) {
            const Tile tile = Tile::under(route.at(tick).point);
            if (router.map().is_open(tile)) continue;
            ADD_FAILURE() << "stepped on " << tile.x << ", " << tile.z;
            return walk;
        }
    }
    walk.arrived = true;
    walk.metres = to_metres(route.leg.back().walked);
    return walk;
}

class Routes : public testing::Test {
protected:
    Land land = lake_and_ridge();
    Router router{land};
};

TEST_F(Routes, open_ground_is_crossed_straight_at_walking_pace) {
    Route route = Route::standing(Tile{100, 100}.centre());
    route.goal = Tile{130, 140}.centre();
    ASSERT_TRUE(router.extend(route, 0, pace, ticks_per_second));
    EXPECT_EQ(route.leg.size(), 2);
    EXPECT_NEAR(route.leg_ends(), 50.0 / 3 * ticks_per_second, 6);
}

TEST_F(Routes, a_long_way_goes_round_water_a_leg_at_a_time) {
    const Walk way = walk(router, {200, 2000}, {3800, 2000});
    ASSERT_TRUE(way.arrived);
    EXPECT_GT(way.legs, 10);
    // Two tangents and an arc come to 3650 m.
    EXPECT_GT(way.metres, 3640);
    EXPECT_LT(way.metres, 3650 * 1.06);
}

TEST_F(Routes, a_cliff_is_walked_round) {
    const Walk way = walk(router, {3100, 700}, {3300, 700});
    ASSERT_TRUE(way.arrived);
    EXPECT_GT(way.metres, 600);
}

TEST_F(Routes, there_is_no_way_to_an_islet_or_into_the_water) {
    EXPECT_FALSE(walk(router, {2000, 2000}, {1500, 2000}).arrived);
    EXPECT_FALSE(walk(router, {1500, 2000}, {1850, 2000}).arrived);
    const TileSet reach = reach_from(land, {2000, 2000}, 400);
    EXPECT_TRUE(reach.contains({2020, 2020}));
    EXPECT_FALSE(reach.contains({2350, 2000}));
}

TEST_F(Routes, a_limit_on_the_walk_leaves_out_only_what_is_far_round) {
    const Tile west{3140, 800};
    const Tile east{3260, 800};
    EXPECT_TRUE(reach_from(land, west, 300).contains(east));
    EXPECT_TRUE(reach_from(land, west, 300, 600).contains(east));
    EXPECT_FALSE(reach_from(land, west, 300, 400).contains(east));
    EXPECT_TRUE(reach_from(land, {500, 500}, 300, 400) == reach_from(land, {500, 500}, 300));
}

TEST_F(Routes, an_obstacle_is_walked_round_until_it_is_lifted) {
    const TileRect wall{{120, 60}, {122, 140}};
    router.map().set_blocked(wall, true);
    EXPECT_NEAR(walk(router, {100, 100}, {140, 100}).metres, 90, 3);
    router.map().set_blocked(wall, false);
    EXPECT_NEAR(walk(router, {100, 100}, {140, 100}).metres, 40, 0.1);
}

TEST_F(Routes, what_is_cached_never_changes_an_answer) {
    const Walk cold = walk(router, {1200, 1900}, {3400, 600});
    ASSERT_TRUE(cold.arrived);
    ASSERT_TRUE(walk(router, {3500, 300}, {1500, 2400}).arrived);
    EXPECT_EQ(walk(router, {1200, 1900}, {3400, 600}).hash, cold.hash);
}

TEST_F(Routes, firm_tiles_are_those_that_the_land_calls_firm) {
    LandReader reader(land);
    for (const Tile place : {Tile{1700, 2000}, Tile{3160, 500}, Tile{4090, 4090}}) {
        const ChunkKey key = ChunkKey::of(place);
        const ChunkBits firm = firm_tiles(land, key);
        key.tiles().for_each([&](Tile tile) {
            ASSERT_EQ(has_tile(firm, tile), reader.footing(tile) == Footing::Firm);
        });
    }
}

}  // namespace
}  // namespace fh
