#include "engine/world/generator/land_cache.hpp"
#include "tests/sim/camp.hpp"
#include "tests/support/lands.hpp"

namespace fh::test {
namespace {

using testing::HasSubstr;

constexpr int days_in_a_year = 12;

void expect_a_town_in_a_year(Game game) {
    int people = 0;
    for (int day = 0; day < days_in_a_year; ++day) {
        run(game, ticks_per_day, true);
        const RealmTally& counted = game.world().index.realms[player_realm];
        EXPECT_GE(counted.people, std::exchange(people, counted.people)) << "day " << day;
        EXPECT_GE(counted.beds, counted.people) << "day " << day;
    }
    EXPECT_GE(people, 28);
    EXPECT_TRUE(is_consistent(game.world()));
}

void settle_generated(std::uint64_t seed, WorldSize size) {
    SCOPED_TRACE(seed);
    Progress progress;
    const auto geography =
        generate_geography(seed, size, load_terrain_rules(Packs::base()).value(), progress).value();
    expect_a_town_in_a_year(
        Game::found(geography, load_rules(Packs::base()).value(), {.seed = seed}).value());
}

TEST(Planner, grows_a_town_on_a_generated_island) {
    settle_generated(11, WorldSize::Island);
}

TEST(LongPlanner, grows_a_town_on_every_seed_and_size) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) settle_generated(seed, WorldSize::Island);
    for (std::uint64_t seed = 1; seed <= 3; ++seed) settle_generated(seed, WorldSize::Continent);
    for (std::uint64_t seed = 1; seed <= 3; ++seed) settle_generated(seed, WorldSize::Vast);
}

TEST(Planner, grows_a_town_on_land_with_no_woods) {
    expect_a_town_in_a_year(
        Game::found(coast_and_cliffs(0).geography, load_rules(Packs::base()).value(), {}).value());
}

TEST(Planner, takes_up_a_better_building_from_a_pack) {
    const ScratchFolder pack;
    pack.write("buildings.toml",
               "[hall]\nlabel = 'Hall'\nsize = [9, 6]\ncost = { wood = 20 }\nwork_ticks = "
               "600\nbeds = 12\n");
    Packs packs = Packs::base();
    packs.folders.push_back(pack.path());
    Game game = Game::found(coast_and_cliffs().geography, load_rules(packs).value(), {}).value();
    run(game, ticks_per_day, true);
    int halls = 0;
    for (const auto [id, building] : game.world().state.buildings)
        halls += building.finished && game.world().kind_of(building).name == "hall" ? 1 : 0;
    EXPECT_GT(halls, 0);
}

TEST(Sites, a_place_is_refused_with_its_reason_and_a_near_one_is_offered) {
    const Land land = coast_and_cliffs();
    const Rules rules = load_rules(Packs::base()).value();
    EXPECT_EQ(survey_site(land, rules, {380, 1000}).error(), Refusal::Water);
    EXPECT_EQ(survey_site(land, rules, {1800, 1000}).error(), Refusal::Cliff);
    EXPECT_EQ(site_near(land, rules, {100, 1000}, 80).error(), Refusal::Water);
    const Tile offered = site_near(land, rules, {380, 1000}, 80).value().tile;
    EXPECT_LE(distance_squared(offered, {380, 1000}), 81 * 81);
    EXPECT_TRUE(survey_site(land, rules, offered));
}

TEST(Sites, the_suggested_one_looks_over_the_water_to_the_mountains) {
    // A sound from x = 1000 to 1600, with a plain to the east of it and a range to the west.
    const auto height_m = [](int x, int /*z*/) {
        return x < 1000 ? (1000 - x) / 5.0 : std::min(x - 1600, 100) / 20.0;
    };
    const Site site =
        suggest_site(shaped_land(257, height_m, 120), load_rules(Packs::base()).value()).value();
    EXPECT_GT(site.tile.x, 1600);
    EXPECT_LT(site.tile.x, 1900);
    EXPECT_NEAR(site.yaw_deg, 270, 30);
}

TEST(Sites, land_with_no_place_to_live_says_so) {
    const Rules rules = load_rules(Packs::base()).value();
    const Land sea = shaped_land(33, [](int, int) { return -4.0; });
    EXPECT_THAT(suggest_site(sea, rules).error().message, HasSubstr("dry land"));
    const Land slope = shaped_land(65, [](int x, int) { return 5 + x * 0.6; });
    EXPECT_THAT(suggest_site(slope, rules).error().message, HasSubstr("steep"));
}

}  // namespace
}  // namespace fh::test
