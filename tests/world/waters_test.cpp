#include <cmath>

#include "engine/nav/footing.hpp"
#include "tests/support/scratch.hpp"
#include "tests/world/generating.hpp"

namespace fh::test {
namespace {

/// 3.2 km a side at 16 m.
Field shaped(FunctionRef<double(double x, double z)> height_m) {
    Field field = Field::level(201, 201, 16 * metre, 5);
    TileRect{{0, 0}, {field.width, field.height}}.for_each([&](Tile sample) {
        field.heights[field.index(sample.x, sample.z)] =
            to_fixed(height_m(16.0 * sample.x, 16.0 * sample.z));
    });
    return field;
}

/// A plain at 10 m with a pond round (800, 800), and a river along z = 1600 that is deep but for a
/// ford from x = 1000 to 1100. It owes nothing to the generator.
Land river_and_pond() {
    Field field =
        shaped([](double x, double z) { return std::hypot(x - 800, z - 800) < 30 ? 7 : 10; });
    River& river = field.rivers.emplace_back();
    for (int x = 0; x <= 3200; x += 20) {
        river.course.push_back({.at = {x * metre, 1600 * metre + x % 60 * 8},
                                .level = 9 * metre - x / 8,
                                .half_width = 6 * metre,
                                .depth = x >= 1000 && x <= 1100 ? metre / 2 : 2 * metre,
                                .valley = 12 * metre});
    }
    Lake& pond = field.lakes.emplace_back(Lake{9 * metre});
    TileRect{{5, 5}, {7, 7}}.for_each(
        [&](Tile patch) { pond.patches.push_back({patch.x, patch.z, ~0ULL}); });
    const Cover open{.ground = 0, .patches = 0, .plants = {{0, 100}}};
    return {Geography::make(
        std::move(field),
        {.grounds = {{"grass"}, {"sedge"}, {"gravel"}, {"rock"}},
         .plants = {{"oak", PlantForm::Tree}, {"reeds", PlantForm::Bush}},
         .biomes =
             {{.name = "plain", .open = open, .woods = open, .banks = Cover{1, 1, {{1, 600}}}}},
         .cliff_ground = 3,
         .shore_height = metre,
         .cliff_slope_percent = 90,
         .bed_ground = 2})};
}

// Saved worlds rely on this. If it moves, raise tile_function_version and keep the old function.
TEST(Waters, version_2_of_the_tiles_is_pinned) {
    ASSERT_EQ(tile_function_version, 2);
    const Land land = river_and_pond();
    LandReader reader(land);
    std::vector<int> facts;
    for (const TileRect area : {TileRect{{950, 1570}, {1150, 1630}}, {{740, 740}, {860, 860}}}) {
        area.for_each([&](Tile tile) {
            const Surface surface = reader.surface(tile);
            const std::optional<Plant> plant = reader.plant_on(tile);
            facts.insert(facts.end(),
                         {surface.height, surface.ground, surface.water.level,
                          static_cast<int>(reader.footing(tile)), plant ? plant->kind : -1});
        });
    }
    EXPECT_EQ(hash_of(facts), 9651011490702973324U);
}

TEST(Waters, each_has_its_own_level_and_nothing_grows_in_it) {
    const Land land = river_and_pond();
    LandReader reader(land);
    EXPECT_EQ(reader.surface({800, 800}).water.kind, WaterKind::Lake);
    EXPECT_EQ(reader.top_at(Tile{800, 800}.centre()), 9 * metre);
    EXPECT_EQ(reader.surface({2400, 1600}).water.kind, WaterKind::River);
    EXPECT_EQ(reader.top_at({2400 * metre, 1600 * metre}), 9 * metre - 300);
    EXPECT_EQ(reader.corner_height({2400, 1600}), 7 * metre - 300);
    int reeds = 0;
    reader.for_each_plant({{700, 700}, {1200, 1700}}, [&](const Plant& plant) {
        ASSERT_FALSE(LandReader(land).surface(plant.tile).is_wet());
        reeds += plant.kind;
    });
    EXPECT_GT(reeds, 50);
}

TEST(Waters, a_deep_river_is_crossed_only_at_its_ford) {
    const Land land = river_and_pond();
    LandReader reader(land);
    EXPECT_EQ(reader.footing({1050, 1600}), Footing::Ford);
    EXPECT_EQ(reader.footing({2000, 1600}), Footing::Water);
    EXPECT_TRUE(reader.is_open_cell(1050 / 16, 100));
    EXPECT_FALSE(reach_from(land, {2000, 1560}, 200).contains({2000, 1640}));

    const TileSet reach = reach_from(land, {1150, 1560}, 200);
    EXPECT_TRUE(reach.contains({1150, 1640}));
    EXPECT_FALSE(reach.contains({1050, 1600})) << "nothing is built or marked in a ford";
}

TEST(Waters, ground_that_is_dug_beside_a_river_stays_dry) {
    Land land = river_and_pond();
    const Tile bank{2000, 1610};
    ASSERT_EQ(LandReader(land).surface(bank).water.kind, WaterKind::River);
    ASSERT_EQ(LandReader(land).footing(bank), Footing::Firm);
    land.edits.change(bank).raise = -3 * metre;
    EXPECT_EQ(LandReader(land).footing(bank), Footing::Firm);
}

TEST(Waters, every_tile_of_an_open_cell_is_walkable) {
    const Land land{Geography::make(generated(3, WorldSize::Island), rules())};
    LandReader reader(land);
    int fords = 0;
    for (const River& river : land.field().rivers) {
        for (std::size_t point = 0; point < river.course.size(); point += 9) {
            const Tile middle = Tile::under(river.course[point].at);
            TileRect::spanning(middle, middle).grown(14).for_each([&](Tile tile) {
                const auto is_open = [&](Tile corner) {
                    return reader.is_open_cell(corner.x / 16, corner.z / 16);
                };
                if (!is_open(tile) || !is_open(tile + Tile{1, 0}) || !is_open(tile + Tile{0, 1}) ||
                    !is_open(tile + Tile{1, 1}))
                    return;
                ASSERT_TRUE(is_walkable(reader.footing(tile))) << tile.x << "," << tile.z;
                fords += reader.footing(tile) == Footing::Ford ? 1 : 0;
            });
        }
    }
    EXPECT_GT(fords, 1000);
}

TEST(Waters, imported_heights_get_a_lake_and_a_river_and_stay_as_they_were) {
    const Field bare = shaped([](double x, double z) {
        return 5 + (3200 - x) / 100 + std::abs(z - 1600) / 12 -
               std::max(14 - std::hypot(x - 2000, z - 1600) / 10, 0.0);
    });
    const Field field = furnish_land(bare, rules());
    EXPECT_TRUE(field.heights == bare.heights);
    const Land land{Geography::make(field, rules())};
    LandReader reader(land);
    EXPECT_EQ(reader.surface({2000, 1600}).water.kind, WaterKind::Lake);
    ASSERT_FALSE(field.rivers.empty());
    const RiverPoint& mouth = field.rivers.front().course.back();
    EXPECT_EQ(mouth.at.x, 3200 * metre);
    EXPECT_NEAR(to_metres(mouth.at.z), 1600, 32);
    EXPECT_NEAR(to_metres(mouth.level), 5, 1.5) << "it pours over the edge, not down to sea level";
}

TEST(Waters, a_basin_that_is_most_of_a_world_is_not_drowned) {
    const Field field = furnish_land(
        shaped([](double x, double z) { return 20 + std::hypot(x - 1600, z - 1600) / 8; }),
        rules());
    const Land land{Geography::make(field, rules())};
    EXPECT_TRUE(LandReader(land).surface({1600, 1600}).is_wet());
    EXPECT_FALSE(LandReader(land).surface({1600, 1000}).water.kind == WaterKind::Lake);
}

TEST(Waters, a_file_whose_river_runs_uphill_or_off_the_world_is_refused) {
    Field field = river_and_pond().field();
    ASSERT_TRUE(WaterMap::can_map(field));
    field.rivers[0].course[5].level += metre;
    EXPECT_FALSE(WaterMap::can_map(field));

    Archive archive;
    river_and_pond().geography->store(archive);
    ASSERT_TRUE(succeeded(Geography::load(archive)));
    Archive smaller;
    Geography::make(Field::level(20, 20, 16 * metre, 0), rules())->store(smaller);
    smaller.sections["land/places"] = archive.sections["land/places"];
    EXPECT_EQ(Geography::load(smaller).error().code, ErrorCode::Damaged);
}

}  // namespace
}  // namespace fh::test
