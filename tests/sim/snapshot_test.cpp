#include <cmath>

#include "game/sim/queries.hpp"
#include "game/sim/snapshots.hpp"
#include "tests/sim/camp.hpp"
#include "tests/support/allocations.hpp"

namespace fh::test {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

using Snapshots = Camp;

auto has_alert(const std::string& words) {
    return Contains(Field(&Notice::text, HasSubstr(words)));
}

TEST_F(Snapshots, share_the_land_until_it_changes_and_never_change_themselves) {
    SnapshotTaker taker;
    Snapshot first;
    Snapshot second;
    taker.take(world(), first);
    run(game, 50);
    taker.take(world(), second);
    EXPECT_EQ(first.land, second.land);
    EXPECT_EQ(first.territory.built, second.territory.built);

    const Tile site = building(place("house", {-12, 0})).origin + Tile{2, 2};
    taker.take(world(), second);
    EXPECT_EQ(first.land->edits.at(site), TileEdit{});
    EXPECT_NE(second.land->edits.at(site), TileEdit{});
    EXPECT_FALSE(building_on(first, site));
    EXPECT_TRUE(building_on(second, site));
}

TEST_F(Snapshots, people_move_without_jumps_from_one_to_the_next) {
    SnapshotTaker taker;
    Snapshot before = snapshot();
    Snapshot after;
    for (int tick = 0; tick < 8000; ++tick) {
        game.step(true);
        taker.take(world(), after);
        for (const VillagerView& was : before.villagers) {
            const Stance& now = after.find(was.id)->now;
            ASSERT_LT(std::hypot(now.x - was.next.x, now.z - was.next.z), 0.01) << tick;
            ASSERT_LT(std::hypot(now.x - was.now.x, now.z - was.now.z), 0.31) << tick;
            ASSERT_LE(std::abs(was.next.heading_deg - was.now.heading_deg), 180) << tick;
        }
        std::swap(before, after);
    }
}

TEST_F(Snapshots, the_ghost_and_the_zone_survey_agree_with_the_commands) {
    Random random{8};
    for (int round = 0; round < 60; ++round) {
        const PlaceBuilding command =
            placing("house", {random.between(-180, 20), random.between(-8, 8)});
        const Verdict foreseen = check_placement(snapshot(), command);
        const Verdict given = give(command);
        ASSERT_TRUE(foreseen ? given.has_value() : given == refuse(foreseen.error()));
    }
    const MarkZone zone{ZoneKind::Felling, round_camp(200)};
    const ZoneSurvey survey = survey_zone(snapshot(), zone);
    ASSERT_TRUE(give(zone));
    EXPECT_EQ(survey.tiles, world().state.realms[player_realm].zones.of(zone.kind).size());
    EXPECT_EQ(survey.plants, counted().workable.of(zone.kind).size());
    EXPECT_EQ(survey.goods[item("wood")], 8 * survey.plants);
}

TEST_F(Snapshots, queries_allocate_nothing) {
    run(game, 2500, true);
    const Snapshot taken = snapshot();
    const PlaceBuilding house = placing("house", {-60, 0});
    std::size_t answers = 0;
    const auto ask = [&] {
        answers += check_placement(taken, house) ? 1 : 0;
        answers += survey_zone(taken, {ZoneKind::Digging, round_camp(50)}).tiles;
        for_each_zone_tile(taken, {.area = round_camp(5)}, [&](Tile) { ++answers; });
        for (const auto& villager : taken.villagers) answers += status_of(taken, villager).length;
        for (const auto& building : taken.buildings) answers += status_of(taken, building).length;
    };
    EXPECT_EQ(allocations_in(ask), 0);
    EXPECT_GT(answers, 0);
}

TEST_F(Snapshots, a_stalled_site_names_the_root_of_its_trouble) {
    const BuildingId house = place("house", {-20, 0});
    EXPECT_EQ(status_of(snapshot(), *snapshot().find(house)).text(),
              "Waiting for 36 wood and 12 stone");
    run(game, 3000);
    EXPECT_THAT(snapshot().alerts,
                has_alert("House stalled: no stone, because no digging zone is marked"));
    ASSERT_TRUE(give(MarkZone{ZoneKind::Digging, round_camp(1)}));
    EXPECT_THAT(snapshot().alerts, has_alert("the digging zones are bare"));
    ASSERT_TRUE(give(MarkZone{ZoneKind::Digging, round_camp(90)}));
    EXPECT_THAT(snapshot().alerts, Not(has_alert("no stone")));
}

TEST_F(Snapshots, hunger_is_announced_before_it_kills) {
    run(game, ticks_per_day + 2000);
    EXPECT_THAT(snapshot().alerts,
                has_alert("Food for less than a day: no foraging zone is marked"));
    EXPECT_LT(snapshot().player().stocks[item("food")].per_day, -20);
    run(game, ticks_per_day + 4000);
    const Snapshot late = snapshot();
    EXPECT_EQ(late.alerts.front().text, "8 people are starving: no foraging zone is marked");
    EXPECT_LT(late.villagers.front().health, 1);
}

}  // namespace
}  // namespace fh::test
