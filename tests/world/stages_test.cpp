#include "engine/world/generator/stages.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "engine/world/land.hpp"
#include "tests/support/scratch.hpp"
#include "tests/world/generating.hpp"

namespace fh::test {
namespace {

using testing::HasSubstr;

Draft drafted(std::uint64_t seed, WorldSize size, LandStage last = LandStage::Landmarks) {
    Draft draft = begin_draft(seed, size, rules());
    for (int stage = 0; stage <= static_cast<int>(last); ++stage)
        run_stage(LandStage(stage), draft);
    return draft;
}

/// Whether open cells join the two ends of a pass, within the square that it spans.
bool is_climbable(const Stamp& pass, const Draft& draft, const Land& land) {
    const auto cell_of = [&](Spot spot) {
        return Tile{spot.x * draft.field.width / chart_width,
                    spot.z * draft.field.width / chart_width};
    };
    const int reach = pass.radius * draft.field.width / chart_width / 2;
    const Tile middle = cell_of(pass.at);
    const Spot way = Spot{}.towards(pass.heading, noise_one);
    const auto along = [&](Tile cell) {
        return ((cell.x - middle.x) * way.x + (cell.z - middle.z) * way.z) / noise_one;
    };
    const TileRect square = TileRect::spanning(middle, middle).grown(reach);
    const int foot = reach * 2 / 3;

    LandReader reader(land);
    std::vector<std::uint8_t> reached(square.width() * square.depth());
    std::vector<Tile> front;
    const auto enter = [&](Tile cell) {
        if (!square.contains(cell)) return;
        const Tile within = cell - square.begin;
        if (std::exchange(reached[within.z * square.width() + within.x], 1) == 0 &&
            reader.is_open_cell(cell.x, cell.z))
            front.push_back(cell);
    };
    square.for_each([&](Tile cell) {
        if (along(cell) == -foot) enter(cell);
    });
    while (!front.empty()) {
        const Tile cell = front.back();
        front.pop_back();
        if (along(cell) >= foot) return true;
        for (const Tile step : {Tile{1, 0}, Tile{-1, 0}, Tile{0, 1}, Tile{0, -1}})
            enter(cell + step);
    }
    return false;
}

/// Of the passes with dry land at both feet: how many there are, and how many can be climbed.
std::pair<int, int> count_passes(const Draft& draft, const Land& land) {
    int passes = 0;
    int climbable = 0;
    for (const Chain& chain : draft.chains) {
        for (const Stamp& pass : chain.passes) {
            const auto is_inland = [&](int distance) {
                return pass.at.towards(pass.heading, distance).value_in(draft.inland) > 0;
            };
            if (!is_inland(pass.radius / 2) || !is_inland(-pass.radius / 2)) continue;
            ++passes;
            climbable += is_climbable(pass, draft, land) ? 1 : 0;
        }
    }
    return {passes, climbable};
}

void expect_rivers_to_run_down_to_water(const Land& land) {
    const Field& field = land.field();
    LandReader reader(land);
    int at_sea = 0;
    for (const River& river : field.rivers) {
        ASSERT_TRUE(std::ranges::is_sorted(river.course, std::greater{}, &RiverPoint::level));
        for (const RiverPoint& point : river.course)
            ASSERT_TRUE(
                reader.surface(Tile::under({point.at.x + metre / 2, point.at.z + metre / 2}))
                    .is_wet())
                << to_metres(point.at.x) << "," << to_metres(point.at.z);

        const RiverPoint& mouth = river.course.back();
        const int column = mouth.at.x / field.cell;
        const int row = mouth.at.z / field.cell;
        const bool in_sea = mouth.level == 0 && field.height_at(column, row) <= 0;
        const bool in_lake = land.geography->waters().lake_level(column, row) == mouth.level;
        const bool in_river = std::ranges::any_of(field.rivers, [&](const River& other) {
            return &other != &river &&
                   std::ranges::any_of(other.course, [&](const RiverPoint& point) {
                       return point.at == mouth.at && point.level == mouth.level;
                   });
        });
        ASSERT_TRUE(in_sea || in_lake || in_river)
            << to_metres(mouth.at.x) << "," << to_metres(mouth.at.z);
        at_sea += in_sea ? 1 : 0;
    }
    EXPECT_GT(at_sea, 5);
}

/// Those that cover at least a three-hundredth of the land.
int count_biomes(const Field& field) {
    std::map<BiomeId, int> samples;
    int land = 0;
    for (std::size_t sample = 0; sample < field.heights.size(); sample += 17) {
        if (field.heights[sample] <= 0) continue;
        ++land;
        ++samples[field.biomes[sample]];
    }
    return static_cast<int>(std::ranges::count_if(
        samples, [&](const auto& biome) { return biome.second > land / 300; }));
}

void expect_a_whole_land(std::uint64_t seed, WorldSize size) {
    const Draft draft = drafted(seed, size);
    const Land land{Geography::make(draft.field, rules())};
    expect_rivers_to_run_down_to_water(land);
    EXPECT_GE(count_biomes(draft.field), 8);
    EXPECT_GT(draft.field.lakes.size(), 5);

    const auto [passes, climbable] = count_passes(draft, land);
    EXPECT_EQ(climbable, passes);
    EXPECT_TRUE(passes > 0 || size == WorldSize::Island);

    std::set<std::string> kinds;
    LandReader reader(land);
    for (const Feature& feature : draft.field.features) {
        kinds.insert(feature.name);
        EXPECT_EQ(reader.surface(feature.tile).is_wet(), feature.name.starts_with("sea_"))
            << feature.name;
    }
    EXPECT_THAT(kinds, testing::IsSupersetOf({"iron", "stone", "tor"}));
    EXPECT_GE(kinds.size(), 7);
}

Result<TerrainRules> rules_with(std::string_view generator_toml) {
    const ScratchFolder pack;
    pack.write("generator.toml", generator_toml);
    Packs packs = Packs::base();
    FH_TRY(packs.add(pack / ""));
    return load_terrain_rules(packs);
}

TEST(Stages, an_island_has_rivers_lakes_biomes_and_features) {
    expect_a_whole_land(3, WorldSize::Island);
}

TEST(Stages, a_continent_has_those_and_passes_that_can_be_walked) {
    expect_a_whole_land(1, WorldSize::Continent);
}

TEST(Stages, chains_keep_their_spacing) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Draft draft = drafted(seed, WorldSize::Continent, LandStage::Mountains);
        ASSERT_GE(draft.chains.size(), 3);
        std::vector<Stamp> earlier;
        for (const Chain& chain : draft.chains) {
            for (const Stamp& peak : chain.peaks) {
                for (const Stamp& other : earlier)
                    ASSERT_GE(peak.at.distance_to(other.at), draft.recipe.mountains.spacing);
            }
            earlier.insert(earlier.end(), chain.peaks.begin(), chain.peaks.end());
        }
    }
}

TEST(Stages, the_highest_summit_is_under_snow) {
    const Field field = generated(4242, WorldSize::Continent);
    const auto summit = std::ranges::max_element(field.heights) - field.heights.begin();
    EXPECT_EQ(field.biomes[summit], rules().find_biome("snowfield"));
}

TEST(Stages, a_volcano_too_wide_for_its_island_is_still_raised) {
    const TerrainRules fiery =
        rules_with("[landforms]\nvolcanoes = 1\nvolcano_height_m = 1600\n").value();
    EXPECT_GT(std::ranges::max(generated(5, WorldSize::Island, fiery).heights), 1400 * metre);
}

TEST(Stages, a_coast_has_both_beaches_and_cliffs) {
    const Land land{Geography::make(generated(1, WorldSize::Island), rules())};
    LandReader reader(land);
    int beaches = 0;
    int cliffs = 0;
    std::vector<int> widths_m;
    for (int z = 0; z < land.bounds().end.z; z += 40) {
        Tile tile{0, z};
        while (land.bounds().contains(tile) && reader.corner_height(tile) <= 0) ++tile.x;
        if (!land.bounds().contains(tile)) continue;
        ++(reader.surface(tile + Tile{4, 0}).cliff ? cliffs : beaches);
        const int shore = tile.x;
        while (reader.corner_height(tile) < rules().shore_height && tile.x < shore + 500) ++tile.x;
        widths_m.push_back(tile.x - shore);
    }
    EXPECT_GT(cliffs, beaches / 20);
    EXPECT_GT(beaches, cliffs / 4);
    EXPECT_LT(quantile(widths_m, percent(75)), 25);
}

TEST(Stages, a_pack_changes_the_land) {
    const TerrainRules dry = rules_with(
                                 "[landmasses]\nland_percent = 15\n[waters]\nponds = 0\n"
                                 "[biomes]\neverywhere = { biome = \"desert\" }\n")
                                 .value();
    const Field field = generated(1, WorldSize::Island, dry);
    const auto land = std::ranges::count_if(field.heights, [](Fixed height) { return height > 0; });
    EXPECT_NEAR(100.0 * static_cast<double>(land) / static_cast<double>(field.heights.size()), 15,
                3);
    EXPECT_GT(std::ranges::count(field.biomes, dry.find_biome("desert")), land * 9 / 10);
    EXPECT_NE(dry.generator->fingerprint, rules().generator->fingerprint);
}

TEST(Stages, the_ends_of_every_range_still_give_a_sound_land) {
    for (const char* pack :
         {"points = { count = 1, radius = [2, 2], sources = 0 }\nlandmasses = { land_percent = 5, "
          "raggedness = 0 }\n"
          "fields = { warp = 0, hill_spacing = 1 }\ncoasts = { cliff_percent = 0, cliff_retreat = "
          "0, smoothing = 30, bank_m = 0 }\n"
          "mountains = { chains = 0 }\nerosion = { range_uplift = 0, lowland_uplift = 1, drowned_m "
          "= 100 }\n"
          "landforms = { tableland_percent = 0, volcanoes = 20, volcano_height_m = 50 }\n",
          "points = { count = 100, radius = [60, 60], sources = 2 }\nlandmasses = { land_percent = "
          "75, raggedness = 300 }\n"
          "coasts = { cliff_percent = 100, cliff_retreat = 3 }\n"
          "mountains = { chains = 60, spacing = 1, brush_radius = 25, peak_spacing = 25, "
          "peaks_to_a_pass = 1 }\n"
          "erosion = { range_uplift = 400, lowland_uplift = 400, grain_m = 256, lofty_m = 500, "
          "drowned_m = 0 }\n"
          "landforms = { tableland_percent = 100, volcanoes = 20, volcano_height_m = 1200, basins "
          "= 300, basin_depth_m = 300 }\n"
          "waters = { spring_hectares = 10, width_at_one_km2_m = 20, least_lake_depth_m = 1 }\n"}) {
        const TerrainRules odd = rules_with(pack).value();
        Archive archive;
        Geography::make(generated(2, WorldSize::Island, odd), odd)->store(archive);
        EXPECT_TRUE(succeeded(Geography::load(archive)));
    }
}

TEST(Stages, a_mistake_in_the_rules_names_its_line) {
    EXPECT_THAT(rules_with("[biomes]\n\ntiaga = {}\n").error().message,
                testing::AllOf(HasSubstr("line 3"), HasSubstr("taiga")));
    EXPECT_THAT(rules_with("[mountains]\nlength = [30, 10]\n").error().message,
                testing::AllOf(HasSubstr("line 2"), HasSubstr("low value")));
}

TEST(LongStages, every_size_is_whole_for_many_seeds) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        for (const WorldSize size : {WorldSize::Island, WorldSize::Continent, WorldSize::Vast}) {
            SCOPED_TRACE(
                fmt::format("seed {}, {}", seed, world_size_names[static_cast<int>(size)]));
            expect_a_whole_land(seed, size);
        }
    }
}

}  // namespace
}  // namespace fh::test
