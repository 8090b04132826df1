#include "engine/core/jobs.hpp"
#include "engine/loop/replay.hpp"
#include "game/sim/snapshots.hpp"
#include "game/sim/world_file.hpp"
#include "tests/sim/camp.hpp"

namespace fh::test {
namespace {

Command random_command(Random& random, const World& world) {
    const auto near_camp = [&](int radius) {
        const int east = random.between(-radius, radius);
        return world.state.realms[player_realm].site.tile +
               Tile{east, random.between(-radius, radius)};
    };
    const std::vector<BuildingId>& buildings = world.index.realms[player_realm].buildings;
    const BuildingId building = buildings[random.next() % buildings.size()];
    const Tile corner = near_camp(70);
    const TileRect area = TileRect::spanning(corner, near_camp(70));
    std::optional<Slant> slant;
    if (random.chance(50)) slant = {area.begin, area.end, {256, random.between(-256, 256)}};
    const int roll = random.between(0, 99);
    if (roll < 45) {
        return PlaceBuilding{
            static_cast<BuildingKindId>(random.next() % world.rules->buildings.size()),
            near_camp(35), Rotation(random.between(0, 3))};
    }
    if (roll < 60) return RemoveBuilding{building};
    if (roll < 78) return MarkZone{zone_kinds[random.between(0, 2)], area, slant};
    if (roll < 85) return EraseZone{area, {}, slant};
    if (roll < 92) return GrantProgress{building, random.chance(50) ? 100 : random.between(1, 99)};
    if (roll < 94) return GrantPeople{1};
    Goods goods;
    goods[random.between(0, 2)] = random.between(1, 40);
    return GrantGoods{building, goods};
}

/// By the shore, where levelling meets the water. A twin is saved and loaded as it goes.
void play_at_random(std::uint64_t seed, int orders) {
    Random random{seed};
    Game game = found_camp(seed, {430, 1000});
    Game twin = saved_and_loaded(game);
    for (int given = 1; given <= orders; ++given) {
        const Order order{random_command(random, game.world()), player_realm, Sender::Editor};
        ASSERT_EQ(game.submit(order).has_value(), twin.submit(order).has_value());
        if (given % 20 == 0) {
            ASSERT_TRUE(is_consistent(game.world())) << "seed " << seed;
            ASSERT_TRUE(are_equal(game, twin)) << "seed " << seed;
            twin = saved_and_loaded(twin);
        }
        const int ticks = random.chance(30) ? 0 : random.between(1, 250);
        run(game, ticks);
        run(twin, ticks);
        for (const Event& event : game.world().state.realms[player_realm].events)
            ASSERT_NE(event.kind, EventKind::NoWay) << "seed " << seed << ", tick " << event.tick;
    }
    EXPECT_GT(game.world().state.deliveries, 20) << "seed " << seed;
}

TEST(RandomOrders, keep_the_goods_the_caches_and_the_outcome_across_saves) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) play_at_random(seed, 300);
}

TEST(LongRandomOrders, keep_the_goods_the_caches_and_the_outcome_across_saves) {
    for (std::uint64_t seed = 5; seed <= 60; ++seed) play_at_random(seed, 600);
}

TEST(Determinism, threads_snapshots_and_saves_change_nothing) {
    set_thread_limit(1);
    Game plain = found_camp();
    set_thread_limit(0);
    Game busy = found_camp();
    SnapshotTaker taker;
    Snapshot snapshot;
    while (plain.tick() < 2 * ticks_per_day) {
        run(plain, 777, true);
        for (int tick = 0; tick < 777; ++tick) {
            busy.step(true);
            taker.take(busy.world(), snapshot);
        }
        busy = saved_and_loaded(busy);
        ASSERT_TRUE(are_equal(plain, busy));
    }
}

TEST(Determinism, a_cold_chunk_cache_gives_what_a_warm_one_does) {
    Game planned = found_camp();
    const auto world_of = [&] {
        return planned.world().with_state(planned.world().encode_state(), {}).value();
    };
    run(planned, ticks_per_day / 4, true);
    const std::unique_ptr<World> warm = world_of();
    const std::unique_ptr<World> cold = world_of();
    const Tile camp = warm->state.realms[player_realm].site.tile;
    for (int tick = 0; tick < ticks_per_day; ++tick) {
        cold->router.map().forget(TileRect::spanning(camp, camp).grown(600));
        for (const System<World>& system : World::systems()) {
            system.run(*warm);
            system.run(*cold);
        }
    }
    EXPECT_GT(warm->state.deliveries, planned.world().state.deliveries + 20);
    EXPECT_TRUE(warm->encode_state() == cold->encode_state());
}

TEST(Determinism, another_seed_is_another_game) {
    EXPECT_EQ(found_camp(1).hash(), found_camp(1).hash());
    EXPECT_NE(found_camp(1).hash(), found_camp(2).hash());
}

Bytes replayed(const Game& game, Tick tick) {
    Game again(game.world().land.geography, *game.saved().game);
    EXPECT_TRUE(succeeded(replay(again.playthrough(), game.history(), tick)));
    return again.world().encode_state();
}

TEST(Determinism, the_saved_log_replays_to_any_tick_without_the_planner) {
    Game game = found_camp();
    run(game, 201, true);
    const Bytes early = game.world().encode_state();
    run(game, 2 * ticks_per_day, true);
    const Game loaded = saved_and_loaded(game);
    EXPECT_EQ(loaded.history().keyframes().size(), 3);
    EXPECT_TRUE(replayed(loaded, 201) == early);
    EXPECT_TRUE(replayed(loaded, game.tick()) == game.world().encode_state());
}

// If this fails, play has changed: raise sim_version, and add a fixture that the new one made.
TEST(Determinism, a_fixture_of_this_sim_version_replays_exactly) {
    int replays = 0;
    for (const auto& entry : std::filesystem::directory_iterator(FARHEARTH_TESTS "/sim/fixtures")) {
        WorldFile file = read_world_file(entry.path()).value();
        if (file.game->history.sim_version() != sim_version) continue;
        const Game game(file.geography, std::move(*file.game));
        EXPECT_TRUE(replayed(game, game.tick()) == game.world().encode_state());
        ++replays;
    }
    EXPECT_GT(replays, 0);
}

}  // namespace
}  // namespace fh::test
