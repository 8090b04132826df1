#include "engine/content/generator_rules.hpp"

#include "engine/store/codec.hpp"

namespace fh {
namespace {

constexpr std::array<std::string_view, 6> situation_names{"anywhere", "summit", "shore",
                                                          "shallows", "woods",  "open"};

template <class ReadEnd>
Span read_span(const Value& value, ReadEnd read_end) {
    const std::vector<Value> ends = value.items(2);
    const Span span{read_end(ends[0]), read_end(ends[1])};
    if (span.low > span.high)
        value.reject(fmt::format("'{}' should go from a low value to a higher one", value.key()));
    return span;
}

/// Reads a table of a stage for one size of world.
class StageReader {
public:
    StageReader(Value table, std::string_view world) : table_(std::move(table)), world_(world) {}

    [[nodiscard]] int whole(std::string_view key, int low, int high) const {
        return find(key).integer(low, high);
    }
    [[nodiscard]] Fixed metres(std::string_view key, double low, double high) const {
        return to_fixed(find(key).real(low, high));
    }
    /// Written in percent of the world's width.
    [[nodiscard]] int length(std::string_view key, double low, double high) const {
        return on_chart(find(key), low, high);
    }
    [[nodiscard]] Span lengths(std::string_view key, double low, double high) const {
        return read_span(find(key), [&](const Value& end) { return on_chart(end, low, high); });
    }
    [[nodiscard]] Span wholes(std::string_view key, int low, int high) const {
        return read_span(find(key), [&](const Value& end) { return end.integer(low, high); });
    }

private:
    [[nodiscard]] static int on_chart(const Value& value, double low, double high) {
        constexpr int per_percent = chart_width / 100;
        return static_cast<int>(std::lround(value.real(low, high) * per_percent));
    }

    [[nodiscard]] Value find(std::string_view key) const {
        Value value = table_[key];
        if (!value.is_table()) return value;
        const Value own = value[world_];
        return own.exists() || world_ != recipe_names.back() ? own : value[recipe_names.front()];
    }

    Value table_;
    std::string_view world_;
};

Recipe read_recipe(const Document& document, std::string_view world) {
    const auto stage = [&](std::string_view name) { return StageReader(document[name], world); };
    const StageReader points = stage("points");
    const StageReader fields = stage("fields");
    const StageReader landmasses = stage("landmasses");
    const StageReader coasts = stage("coasts");
    const StageReader mountains = stage("mountains");
    const StageReader erosion = stage("erosion");
    const StageReader landforms = stage("landforms");
    const StageReader waters = stage("waters");
    const StageReader climate = stage("climate");
    return {.outline = {.points = points.whole("count", 1, 100),
                        .point_radius = points.lengths("radius", 2, 60),
                        .sources = points.whole("sources", 0, 40),
                        .bay_percent = points.whole("bay_percent", 0, 100),
                        .warp = fields.length("warp", 0, 30),
                        .hill_spacing = fields.length("hill_spacing", 1, 50),
                        .land_percent = landmasses.whole("land_percent", 5, 75),
                        .raggedness = landmasses.whole("raggedness", 0, 300)},
            .coasts = {.cliff_percent = coasts.whole("cliff_percent", 0, 100),
                       .cliff_retreat = coasts.length("cliff_retreat", 0, 3),
                       .smoothing = coasts.whole("smoothing", 0, 30),
                       .bank = coasts.metres("bank_m", 0, 10)},
            .mountains = {.chains = mountains.whole("chains", 0, 60),
                          .length = mountains.lengths("length", 2, 150),
                          .spacing = mountains.length("spacing", 1, 60),
                          .brush_radius = mountains.length("brush_radius", 1, 25),
                          .peak_spacing = mountains.length("peak_spacing", 1, 25),
                          .peaks_to_a_pass = mountains.whole("peaks_to_a_pass", 1, 100),
                          .spur_percent = mountains.whole("spur_percent", 0, 100)},
            .erosion = {.range_uplift = erosion.whole("range_uplift", 0, 400),
                        .lowland_uplift = erosion.whole("lowland_uplift", 1, 400),
                        .grain = erosion.metres("grain_m", 4, 256),
                        .lofty = erosion.metres("lofty_m", 500, 30'000),
                        .drowned = erosion.metres("drowned_m", 0, 100)},
            .landforms = {.tableland_percent = landforms.whole("tableland_percent", 0, 100),
                          .terrace = landforms.metres("terrace_m", 4, 400),
                          .volcanoes = landforms.whole("volcanoes", 0, 20),
                          .volcano_height = landforms.metres("volcano_height_m", 50, 5000),
                          .basins = landforms.whole("basins", 0, 1000),
                          .basin_radius = landforms.lengths("basin_radius", 0.2, 6),
                          .basin_depth = landforms.metres("basin_depth_m", 1, 300)},
            .waters = {.spring_hectares = waters.whole("spring_hectares", 10, 1'000'000),
                       .width_at_one_km2 = waters.metres("width_at_one_km2_m", 1, 20),
                       .ford_spacing = waters.metres("ford_spacing_m", 200, 100'000),
                       .least_lake_depth = waters.metres("least_lake_depth_m", 1, 50),
                       .largest_lake_per_mille = waters.whole("largest_lake_per_mille", 1, 1000),
                       .ponds = waters.whole("ponds", 0, 10'000)},
            .climate = {.warmth = climate.wholes("warmth", 0, 100),
                        .rain = climate.wholes("rain", 0, 100),
                        .snow_line_of_peak = climate.whole("snow_line_of_peak", 1, 200),
                        .snow_line_m = climate.wholes("snow_line_m", 10, 32'000)}};
}

Habitat read_habitat(const Value& table) {
    Habitat habitat;
    for (std::size_t factor = 0; factor < habitat.size(); ++factor) {
        const Value span = table[factor_names[factor]];
        habitat[factor] =
            span.exists()
                ? read_span(span, [](const Value& end) { return end.integer(0, greatest_factor); })
                : Span{0, greatest_factor};
    }
    return habitat;
}

std::vector<BiomeRule> read_biomes(const Value& tables, const TerrainRules& terrain) {
    const std::vector<std::string_view> names = names_of(terrain.biomes);
    std::vector<BiomeRule> rules;
    for (const Value& table : tables.children()) {
        const Value other = table["biome"];
        const int biome =
            other.exists() ? other.choice("biome", names) : table.key_choice("biome", names);
        rules.push_back({static_cast<BiomeId>(biome), read_habitat(table),
                         table["woods"].integer_or(0, -200, 200)});
    }
    if (rules.empty() || rules.size() > most_biome_rules)
        tables.reject(fmt::format("'biomes' should have from 1 to {} entries", most_biome_rules));
    return rules;
}

std::vector<FeatureRule> read_features(const Value& tables, const TerrainRules& terrain) {
    std::vector<FeatureRule> rules;
    for (const Value& table : tables.children()) {
        FeatureRule& rule = rules.emplace_back(FeatureRule{table.key(), read_habitat(table)});
        if (const Value situation = table["situation"]; situation.exists())
            rule.situation = Situation(situation.choice("situation", situation_names));
        rule.per_1000_km2 = table["per_1000_km2"].integer(0, 1000);
        rule.radius_m = table["radius_m"].integer(1, 500);
        if (const Value cover = table["cover"]; cover.exists())
            rule.cover = static_cast<BiomeId>(cover.choice("biome", names_of(terrain.biomes)));
    }
    return rules;
}

}  // namespace

Result<GeneratorRules> load_generator_rules(const Packs& packs, const TerrainRules& terrain) {
    FH_LET(document, packs.load("generator.toml"));
    GeneratorRules rules{.fingerprint = hash_of(document.root().written())};
    for (std::size_t world = 0; world < recipe_names.size(); ++world)
        rules.recipes[world] = read_recipe(document, recipe_names[world]);
    rules.biomes = read_biomes(document["biomes"], terrain);
    rules.deposits = read_features(document["deposits"], terrain);
    rules.landmarks = read_features(document["landmarks"], terrain);
    FH_TRY(document.finish());
    return rules;
}

}  // namespace fh
