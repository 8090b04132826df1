#include <set>

#include "tests/sim/camp.hpp"
#include "tests/support/lands.hpp"

namespace fh::test {
namespace {

using Life = Camp;

TEST_F(Life, each_kind_of_zone_brings_in_its_goods_with_no_building) {
    for (const auto& [kind, name] : {std::pair{ZoneKind::Felling, "wood"},
                                     {ZoneKind::Foraging, "food"},
                                     {ZoneKind::Digging, "stone"}}) {
        const ItemId wanted = item(name);
        const int before = building(cart).contents[wanted];
        ASSERT_TRUE(give(MarkZone{kind, round_camp(90)}));
        EXPECT_TRUE(run_until([&] { return building(cart).contents[wanted] > before; })) << name;
    }
}

TEST_F(Life, no_two_people_of_a_village_share_a_given_name) {
    Rules rules = game.rules();
    rules.settlement.people = 40;
    const Game village = Game::found(world().land.geography, rules,
                                     {.site = world().state.realms[player_realm].site})
                             .value();
    std::set<std::string> names;
    for (const VillagerId id : village.world().index.realms[player_realm].villagers) {
        const std::string& name = village.world().state.villagers[id].name;
        names.insert(name.substr(0, name.find(' ')));
    }
    EXPECT_EQ(names.size(), 40U);
}

TEST_F(Life, a_house_waits_for_its_materials_and_is_then_built_and_lived_in) {
    const BuildingId house = place("house", {-20, 0});
    run(game, 4000);
    EXPECT_FALSE(building(house).finished);
    EXPECT_GT(building(house).work, 0);
    ASSERT_TRUE(give(MarkZone{ZoneKind::Felling, round_camp(90)}));
    ASSERT_TRUE(give(MarkZone{ZoneKind::Digging, round_camp(90)}));
    ASSERT_TRUE(run_until([&] { return building(house).finished; }));
    EXPECT_EQ(world().index.buildings[house.slot].residents, 5);
}

TEST_F(Life, everyone_eats_four_a_day_and_sleeps_at_night) {
    grant(cart, "food", 400);
    run_to_hour(0);
    EXPECT_EQ(counted().asleep, 8);
    const int before = stock("food");
    run(game, 5 * ticks_per_day);
    EXPECT_NEAR(before - stock("food"), 5 * 8 * 4, 16);
    run_to_hour(5);
    EXPECT_EQ(counted().asleep, 0);
}

TEST_F(Life, a_bed_rests_better_than_the_ground) {
    raise("house", {-20, 0});
    run_to_hour(18);
    run_to_hour(17);
    for (const auto [id, villager] : world().state.villagers)
        EXPECT_EQ(villager.rested_until > game.tick(), static_cast<bool>(villager.home));
}

TEST_F(Life, a_camp_given_no_orders_starves_and_is_lost) {
    ASSERT_TRUE(
        run_until([&] { return world().state.outcome == Outcome::Lost; }, 5 * ticks_per_day));
    EXPECT_GT(game.tick(), 3 * ticks_per_day);
    EXPECT_EQ(give(placing("tent", {-20, 0})), refuse(Refusal::GameOver));
}

TEST_F(Life, nobody_is_sent_the_long_way_round_a_cliff) {
    // A ridge just east of the camp, with its only end 240 m to the south.
    const auto height_m = [](int x, int z) {
        return 5.0 + (x == 608 && z < camp_tile.z + 240 ? 40 : 0);
    };
    game = Game::found(shaped_land(129, height_m, 120).geography, game.rules(),
                       {.site = Site{camp_tile}})
               .value();
    EXPECT_EQ(give(MarkZone{ZoneKind::Felling, {{640, 960}, {680, 1040}}}),
              refuse(Refusal::Unreachable));
    EXPECT_TRUE(give(MarkZone{ZoneKind::Felling, {{640, 1200}, {680, 1240}}}));
}

TEST_F(Life, long_errands_starve_nobody_while_there_is_food) {
    Rules rules = game.rules();
    rules.people.walk_per_second = rules.people.walk_per_second * 2 / 5;
    game = Game::found(world().land.geography, rules, {.site = Site{camp_tile}}).value();
    grant(counted().buildings.front(), "food", 400);
    for (const int south : {-8, 0, 8}) raise("stockpile", {-20, south});
    ASSERT_TRUE(give(MarkZone{ZoneKind::Felling, {{460, 1240}, {660, 1300}}}));
    run(game, 10 * ticks_per_day);
    EXPECT_GT(stock("wood"), 100);
    EXPECT_EQ(counted().people, 8);
}

TEST_F(Life, a_field_is_sown_ripens_and_is_reaped) {
    const BuildingId field = raise("field", {-30, 0});
    grant(cart, "food", 20);
    for (const CropStage stage : {CropStage::Growing, CropStage::Ripe, CropStage::Sowing})
        ASSERT_TRUE(run_until([&] { return building(field).crop == stage; }, ticks_per_day + 20));
    EXPECT_GT(stock("food"), 30);
}

TEST_F(Life, a_fire_burns_wood_until_there_is_none) {
    const BuildingId fire = raise("campfire", {0, 0});
    grant(cart, "food", 400);
    ASSERT_TRUE(run_until([&] { return building(fire).until > game.tick(); }, 600));
    ASSERT_TRUE(run_until([&] { return building(fire).until < game.tick(); }, 7 * ticks_per_day));
    EXPECT_EQ(stock("wood"), 0);
}

TEST_F(Life, newcomers_need_a_spare_bed) {
    grant(cart, "food", 400);
    raise("house", {-20, 0});
    run(game, 2 * ticks_per_day);
    EXPECT_EQ(counted().people, 8);
    raise("shelter", {-20, 10});
    run(game, 2 * ticks_per_day);
    EXPECT_EQ(counted().people, 9);
}

TEST_F(Life, a_picked_bush_bears_again) {
    ASSERT_TRUE(give(MarkZone{ZoneKind::Foraging, round_camp(60)}));
    ASSERT_TRUE(run_until([&] { return !world().state.regrowth.empty(); }));
    const Regrowth bush = world().state.regrowth.back();
    EXPECT_EQ(world().land.edits.at(bush.plant).plant, PlantState::Picked);
    run(game, bush.due - game.tick());
    EXPECT_EQ(world().land.edits.at(bush.plant).plant, PlantState::Wild);
}

TEST_F(Life, nobody_walks_through_a_site_that_opens_across_their_way) {
    place("shelter", {-60, 0});
    ASSERT_TRUE(run_until([&] {
        return counted().holdings[item("wood")].count < 24 || counted().doing(Job::Supply) > 2;
    }));
    run(game, 100);
    std::vector<TileRect> walls;
    for (const int south : {-7, -1, 5})
        walls.push_back(world().footprint(building(raise("house", {-45, south}))));
    const auto is_trespassed = [&] {
        for (const auto [id, villager] : world().state.villagers) {
            for (const TileRect& wall : walls) {
                if (wall.contains(Tile::under(world().position(villager)))) return true;
            }
        }
        return false;
    };
    EXPECT_FALSE(run_until(is_trespassed, 4000));
    EXPECT_TRUE(counted().sites.empty());
}

TEST_F(Life, a_throng_spreads_out_and_stays_so) {
    ASSERT_TRUE(give(GrantPeople{592}));
    for (int look = 0; look < 2; ++look) {
        std::set<Tile> trodden;
        for (const auto [id, villager] : world().state.villagers)
            trodden.insert(Tile::under(world().position(villager)));
        EXPECT_GT(trodden.size(), 400U) << "of 600 people, at look " << look;
        run(game, 400);
    }
}

}  // namespace
}  // namespace fh::test
