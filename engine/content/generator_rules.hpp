#pragma once

#include <array>

#include "engine/content/terrain_rules.hpp"

// The rules of generator.toml, which explains each of them. Shares are in percent.
namespace fh {

/// Land is planned on a chart of this size, whatever the size of the world. A length here that is
/// not Fixed counts the chart's units.
constexpr int chart_width = 64'000;
constexpr int chart_height = chart_width * 4 / 5;

/// Both ends are included.
struct Span {
    int low = 0;
    int high = 0;

    [[nodiscard]] constexpr bool contains(int value) const { return low <= value && value <= high; }
};

/// What a biome or a feature may ask of a place.
enum class Factor : std::uint8_t { Warmth, Rain, Altitude, Slope, Height };
constexpr std::array<std::string_view, 5> factor_names{"warmth", "rain", "altitude", "slope",
                                                       "height_m"};
/// Whatever is greater counts as this.
constexpr int greatest_factor = 255;
using Conditions = std::array<int, factor_names.size()>;
using Habitat = std::array<Span, factor_names.size()>;

struct OutlineRules {
    int points = 0;
    Span point_radius;
    int sources = 0;
    int bay_percent = 0;
    int warp = 0;
    int hill_spacing = 0;
    int land_percent = 0;
    int raggedness = 0;
};

struct CoastRules {
    int cliff_percent = 0;
    int cliff_retreat = 0;
    int smoothing = 0;
    Fixed bank = 0;
};

struct MountainRules {
    int chains = 0;
    Span length;
    int spacing = 0;
    int brush_radius = 0;
    int peak_spacing = 0;
    int peaks_to_a_pass = 0;
    int spur_percent = 0;
};

struct ErosionRules {
    int range_uplift = 0;
    int lowland_uplift = 0;
    Fixed grain = 0;
    Fixed lofty = 0;
    Fixed drowned = 0;
};

struct LandformRules {
    int tableland_percent = 0;
    Fixed terrace = 0;
    int volcanoes = 0;
    Fixed volcano_height = 0;
    int basins = 0;
    Span basin_radius;
    Fixed basin_depth = 0;
};

struct WaterRules {
    int spring_hectares = 0;
    Fixed width_at_one_km2 = 0;
    Fixed ford_spacing = 0;
    Fixed least_lake_depth = 0;
    int largest_lake_per_mille = 0;
    int ponds = 0;
};

struct ClimateRules {
    Span warmth;
    Span rain;
    int snow_line_of_peak = 0;
    Span snow_line_m;
};

/// The rules that may differ with the size of the world.
struct Recipe {
    OutlineRules outline;
    CoastRules coasts;
    MountainRules mountains;
    ErosionRules erosion;
    LandformRules landforms;
    WaterRules waters;
    ClimateRules climate;
};

struct BiomeRule {
    BiomeId biome = 0;
    Habitat habitat;
    int woods = 0;
};
constexpr int most_biome_rules = 64;

enum class Situation : std::uint8_t { Anywhere, Summit, Shore, Shallows, Woods, Open };

struct FeatureRule {
    std::string name;
    Habitat habitat;
    Situation situation = Situation::Anywhere;
    int per_1000_km2 = 0;
    int radius_m = 0;
    std::optional<BiomeId> cover;
};

/// The three sizes of generated world, and then land that was imported.
constexpr std::array<std::string_view, 4> recipe_names{"island", "continent", "vast", "imported"};

struct GeneratorRules {
    std::uint64_t fingerprint = 0;  ///< Differs if any rule does.
    std::array<Recipe, recipe_names.size()> recipes;
    std::vector<BiomeRule> biomes;  ///< The last that fits a place has it.
    std::vector<FeatureRule> deposits;
    std::vector<FeatureRule> landmarks;
};

/// `terrain` has the biomes that the rules may name.
[[nodiscard]] Result<GeneratorRules> load_generator_rules(const Packs& packs,
                                                          const TerrainRules& terrain);

}  // namespace fh
