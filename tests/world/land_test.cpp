#include "engine/world/land.hpp"

#include "tests/support/lands.hpp"
#include "tests/support/scratch.hpp"

namespace fh {
namespace {

/// Owes nothing to the generator or to a pack, so that only the tile function can move it.
Land pinned_land(Fixed cell) {
    Field field = Field::level(24, 20, cell, 11);
    for (int row = 0; row < field.height; ++row) {
        for (int column = 0; column < field.width; ++column) {
            const std::uint32_t bits = hash_place(column, row, 3);
            const std::size_t index = field.index(column, row);
            field.heights[index] = (column - 5) * column * cell / 40 + static_cast<int>(bits % 512);
            field.woods[index] = bits >> 16;
            field.biomes[index] = row / 10;
        }
    }
    const Cover open{.ground = 0, .patches = 1, .plants = {{1, 60}}};
    const Cover woods{.ground = 1, .patches = 0, .plants = {{0, 400}, {1, 50}}};
    return {Geography::make(std::move(field),
                            {.grounds = {{"grass"}, {"moss"}, {"sand"}, {"rock"}},
                             .plants = {{"oak", PlantForm::Tree}, {"bush", PlantForm::Bush}},
                             .biomes = {{.name = "low", .open = open, .woods = woods},
                                        {.name = "high", .open = woods, .woods = open}},
                             .shore_ground = 2,
                             .cliff_ground = 3,
                             .shore_height = metre,
                             .cliff_slope_percent = 80})};
}

std::uint64_t hash_of_tiles(const Land& land, int step) {
    LandReader reader(land);
    std::vector<int> facts;
    for (int z = 0; z < land.bounds().end.z; z += step) {
        for (int x = 0; x < land.bounds().end.x; x += step) {
            const Surface surface = reader.surface({x, z});
            const std::optional<Plant> plant = reader.plant_on({x, z});
            facts.insert(facts.end(),
                         {surface.height, surface.ground, static_cast<int>(reader.footing({x, z})),
                          plant ? plant->kind + 2 * plant->variety : -1});
        }
    }
    return hash_of(facts);
}

// Saved worlds rely on these. If they move, raise tile_function_version and keep the old function.
TEST(Tiles, version_1_is_pinned) {
    EXPECT_EQ(hash_of_tiles(pinned_land(16 * metre), 1), 15708241836591289685U);
    EXPECT_EQ(hash_of_tiles(pinned_land(64 * metre), 5), 3951124088227945756U);
}

TEST(Tiles, what_was_asked_before_changes_no_answer) {
    const Land land = pinned_land(16 * metre);
    LandReader used(land);
    Random random = Random::named(1, "places");
    for (int question = 0; question < 3000; ++question) {
        const Tile tile{random.between(-20, 400), random.between(-20, 330)};
        const Surface fresh = LandReader(land).surface(tile);
        EXPECT_EQ(used.surface(tile).height, fresh.height);
        EXPECT_EQ(used.surface(tile).ground, fresh.ground);
    }
}

TEST(Tiles, every_tile_of_an_open_cell_is_firm) {
    const Land land = pinned_land(16 * metre);
    LandReader reader(land);
    int open = 0;
    land.bounds().for_each([&](Tile tile) {
        if (!reader.is_open_cell(tile.x / 16, tile.z / 16)) return;
        ++open;
        ASSERT_EQ(reader.footing(tile), Footing::Firm) << tile.x << "," << tile.z;
    });
    EXPECT_GT(open, 10'000);
}

TEST(Tiles, water_cliffs_and_the_edge_are_no_footing) {
    const Land land = test::coast_and_cliffs();
    LandReader reader(land);
    EXPECT_EQ(reader.footing({100, 500}), Footing::Water);
    EXPECT_EQ(reader.footing({1000, 500}), Footing::Firm);
    EXPECT_EQ(reader.footing({1800, 500}), Footing::Cliff);
    EXPECT_EQ(reader.footing({1000, -1}), Footing::OffWorld);
}

TEST(Edits, change_the_tiles_but_not_an_earlier_copy) {
    Land land = test::coast_and_cliffs(255);
    std::optional<Plant> plant;
    LandReader(land).for_each_plant({{1000, 500}, {1032, 532}},
                                    [&](const Plant& found) { plant = found; });
    ASSERT_TRUE(plant);
    land.edits.change(plant->tile).plant = PlantState::Felled;
    const Land before = land;
    land.edits.change(plant->tile) = {
        .raise = metre, .paint = land.rules().trodden_ground, .plant = PlantState::Cleared};

    EXPECT_EQ(LandReader(before).plant_on(plant->tile)->state, PlantState::Felled);
    EXPECT_FALSE(LandReader(land).plant_on(plant->tile));
    EXPECT_EQ(LandReader(land).surface(plant->tile).ground, land.rules().trodden_ground);
    EXPECT_EQ(LandReader(land).corner_height(plant->tile), plant->height + metre);
    std::vector<TileRect> changed;
    land.edits.for_each_difference(before.edits, [&](TileRect tiles) { changed.push_back(tiles); });
    EXPECT_EQ(changed, std::vector{TileRect::spanning(plant->tile, plant->tile)});
}

TEST(Geographies, come_back_from_an_archive_exactly) {
    const Land land = pinned_land(16 * metre);
    Archive archive;
    land.geography->store(archive);
    const auto loaded = Geography::load(archive);
    ASSERT_TRUE(test::succeeded(loaded));
    EXPECT_EQ((*loaded)->hash(), land.geography->hash());
    EXPECT_EQ((*loaded)->field().heights, land.field().heights);
    EXPECT_EQ(hash_of_tiles({*loaded}, 7), hash_of_tiles(land, 7));

    archive.sections.erase(std::prev(archive.sections.end()));
    EXPECT_FALSE(Geography::load(archive));
}

}  // namespace
}  // namespace fh
