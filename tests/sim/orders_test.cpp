#include "engine/loop/history.hpp"
#include "tests/sim/camp.hpp"

namespace fh::test {
namespace {

using Orders = Camp;

TEST_F(Orders, a_refusal_says_why_and_changes_nothing) {
    place("house", {-20, 0});
    const std::uint64_t hash = game.hash();
    const std::pair<Command, Refusal> cases[]{
        {placing("house", {-200, 0}), Refusal::Water},
        {placing("house", {-2000, 0}), Refusal::OffWorld},
        {placing("house", {1200, 0}), Refusal::Cliff},
        {placing("house", {400, 0}), Refusal::TooFar},
        {placing("house", {-18, 2}), Refusal::Occupied},
        {placing("house", {-14, 0}), Refusal::TooClose},
        {placing("cart", {20, 20}), Refusal::NotAllowed},
        {PlaceBuilding{200, camp_tile}, Refusal::NotAllowed},
        {RemoveBuilding{cart}, Refusal::CannotRemove},
        {RemoveBuilding{{7, 1}}, Refusal::UnknownBuilding},
        {MarkZone{ZoneKind::Felling, {{300, 990}, {320, 1010}}}, Refusal::Water},
        {EraseZone{round_camp(50)}, Refusal::NothingToErase},
        {NameRealm{"  "}, Refusal::BadName},
        {GrantPeople{5}, Refusal::NotAllowed},
    };
    for (const auto& [command, why] : cases)
        EXPECT_EQ(give(command, Sender::Player), refuse(why)) << words_for(why);
    EXPECT_EQ(game.hash(), hash);
    EXPECT_EQ(game.history().log().size(), 1);
}

TEST_F(Orders, a_site_is_levelled_cleared_and_ringed_with_dirt) {
    const TileRect footprint = world().footprint(building(place("house", {-40, 10})));
    const Fixed floor = building(counted().buildings.back()).floor;
    LandReader reader(world().land);
    const GroundId dirt = world().land.rules().trodden_ground;
    footprint.for_each([&](Tile tile) {
        EXPECT_EQ(reader.corner_height(tile), floor);
        EXPECT_EQ(reader.surface(tile).ground, dirt);
    });
    // Round: it reaches past the middle of a wall, but not as far past a corner.
    const Tile middle = Tile::under(centre_of(footprint));
    EXPECT_EQ(reader.surface({footprint.begin.x - 1, middle.z}).ground, dirt);
    EXPECT_NE(reader.surface(footprint.begin - Tile{1, 1}).ground, dirt);
}

TEST_F(Orders, a_site_takes_away_the_plants_under_it) {
    std::optional<Tile> plant;
    LandReader(world().land)
        .for_each_plant({camp_tile + Tile{20, 20}, camp_tile + Tile{90, 90}},
                        [&](const Plant& found) { plant = found.tile; });
    ASSERT_TRUE(plant);
    place("tent", *plant - camp_tile);
    EXPECT_FALSE(LandReader(world().land).plant_on(*plant));
}

TEST_F(Orders, a_cancelled_site_returns_its_wood) {
    const int before = stock("wood");
    const BuildingId site = place("shelter", {-20, 0});
    ASSERT_TRUE(run_until([&] { return building(site).work > 0; }));
    EXPECT_LT(stock("wood"), before);
    ASSERT_TRUE(give(RemoveBuilding{site}));
    EXPECT_EQ(stock("wood"), before);
    EXPECT_TRUE(run_until([&] { return building(cart).contents[item("wood")] == before; }));
}

TEST_F(Orders, a_demolished_house_gives_back_its_cost_and_turns_people_out) {
    const int before = stock("stone");
    const BuildingId house = raise("house", {-20, 0});
    run_to_hour(23);
    ASSERT_EQ(world().index.buildings[house.slot].sleepers, 5);
    ASSERT_TRUE(give(RemoveBuilding{house}));
    EXPECT_EQ(stock("stone"), before + 12);
    EXPECT_EQ(counted().beds, 0);
    EXPECT_TRUE(run_until([&] { return counted().asleep == 8; }, 600));
}

TEST_F(Orders, a_zone_holds_only_dry_unbuilt_tiles_in_reach) {
    ASSERT_TRUE(give(MarkZone{ZoneKind::Felling, {{-5000, 990}, {5000, 1010}}}));
    const TileSet& zone = world().state.realms[player_realm].zones.of(ZoneKind::Felling);
    LandReader reader(world().land);
    zone.for_each([&](Tile tile) { ASSERT_EQ(reader.footing(tile), Footing::Firm); });
    EXPECT_TRUE(zone.contains({405, 1000}));
    EXPECT_FALSE(zone.contains({900, 1000}));
    EXPECT_FALSE(zone.overlaps(world().footprint(building(cart))));
}

TEST_F(Orders, a_slanted_zone_is_the_rectangle_that_was_dragged) {
    // Sides of 30 and 40 m, turned by 37 degrees.
    const Tile corner = camp_tile + Tile{20, 20};
    const Slant slant{corner, corner + Tile{0, 50}, {200, 150}};
    ASSERT_TRUE(give(MarkZone{ZoneKind::Felling, round_camp(200), slant}));
    const TileSet& zone = world().state.realms[player_realm].zones.of(ZoneKind::Felling);
    EXPECT_NEAR(zone.size(), 31 * 41, 40);
    for (const Tile offset : {Tile{0, 0}, Tile{24, 18}, Tile{0, 50}, Tile{-24, 32}})
        EXPECT_TRUE(zone.contains(corner + offset));
    EXPECT_FALSE(zone.contains(corner + Tile{20, 0}));

    ASSERT_TRUE(give(EraseZone{slant.bounds(), {}, slant}));
    EXPECT_TRUE(zone.empty());
}

TEST_F(Orders, erasing_a_zone_calls_its_workers_off) {
    ASSERT_TRUE(give(MarkZone{ZoneKind::Felling, round_camp(80)}));
    ASSERT_TRUE(run_until([&] { return counted().doing(Job::Fell) > 0; }));
    const int before = stock("wood");
    ASSERT_TRUE(give(EraseZone{round_camp(80)}));
    run(game, 2000);
    EXPECT_EQ(stock("wood"), before);
}

}  // namespace
}  // namespace fh::test
