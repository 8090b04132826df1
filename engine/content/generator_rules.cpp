#include "engine/content/generator_rules.hpp"

#include "engine/store/codec.hpp"

namespace fh {

Result<GeneratorRules> load_generator_rules(const Packs& packs, const TerrainRules& /*terrain*/) {
    FH_LET(document, packs.load("generator.toml"));
    GeneratorRules rules{.fingerprint = hash_of(document.root().written())};
    const Value rivers = document["rivers"];
    const Value lakes = document["lakes"];
    rules.waters = {rivers["spring_hectares"].integer(10, 1'000'000),
                    to_fixed(rivers["width_at_one_km2_m"].number(1, 20)),
                    to_fixed(rivers["ford_spacing_m"].number(200, 100'000)),
                    to_fixed(lakes["least_depth_m"].number(1, 50)),
                    lakes["largest_per_mille"].integer(1, 1000)};
    FH_TRY(document.finish());
    return rules;
}

}  // namespace fh
