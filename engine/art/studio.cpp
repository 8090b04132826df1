#include "engine/art/studio.hpp"

#include <algorithm>

#include "engine/art/nature.hpp"
#include "engine/art/pack_models.hpp"
#include "engine/content/generator_rules.hpp"
#include "engine/core/jobs.hpp"

namespace fh {
namespace {

constexpr std::string_view paints_file = "art/paints.toml";
constexpr std::string_view nature_file = "art/nature.toml";

template <class Names>
Result<> check_names(const TerrainRules& terrain, const Names& grounds, const Names& plants,
                     const Names& landmarks) {
    const auto check = [](const auto& kinds, const Names& drawn,
                          std::string_view table) -> Result<> {
        for (const auto& kind : kinds) {
            if (std::ranges::count(drawn, kind.name) == 0)
                return has_no_look(kind.name, table, nature_file);
        }
        return {};
    };
    FH_TRY(check(terrain.grounds, grounds, "grounds"));
    FH_TRY(check(terrain.plants, plants, "plants"));
    return terrain.generator ? check(terrain.generator->landmarks, landmarks, "landmarks")
                             : Result<>{};
}

}  // namespace

SpriteId ArtStudio::sprite_of(const Value& paint, float pixels_per_m, float anchor_down) const {
    const PixelRect region = paints.finish(paints.find(paint)).region;
    return artwork.add(
        Sprite{region, {region.width / 2.0F, region.height * anchor_down}, pixels_per_m});
}

std::vector<Value> at_least_one(const Value& list) {
    std::vector<Value> entries = list.children();
    if (entries.empty())
        list.reject(fmt::format("'{}' should have at least one entry", list.key()));
    return entries;
}

Result<std::shared_ptr<const Artwork>> make_artwork(
    const Packs& packs, std::span<const std::string_view> files,
    FunctionRef<void(const ArtStudio&, std::span<const Value>)> order) {
    std::vector names{paints_file, nature_file};
    for (const std::string_view file : files) names.push_back(file);
    std::vector<Result<Document>> documents(names.size());
    parallel_for(static_cast<int>(names.size()),
                 [&](int file) { documents[file] = packs.load(names[file]); });
    for (const Result<Document>& document : documents) FH_TRY(document);

    auto artwork = std::make_shared<Artwork>();
    PaintBox paints(documents.front()->root());
    FH_TRY(documents.front()->finish());
    FH_TRY(paints.paint_into(artwork->atlas));

    std::vector<Value> roots;
    std::vector<Value> model_tables;
    for (const Result<Document>& document : std::span(documents).subspan(1))
        model_tables.push_back(roots.emplace_back(document->root())["models"]);
    PackModels model_files(packs, artwork->atlas);
    ModelBook models(model_tables, paints, model_files);
    Workshop workshop(*artwork);
    const ArtStudio studio{paints, models, workshop, *artwork};
    order_nature(studio, roots.front());
    order(studio, std::span(roots).subspan(1));
    for (const Result<Document>& document : documents) FH_TRY(document->finish());

    FH_TRY(workshop.finish());
    measure_plants(*artwork);
    return artwork;
}

Result<> check_covers(const Artwork& artwork, const TerrainRules& terrain) {
    return check_names(terrain, names_of(artwork.grounds), names_of(artwork.plants),
                       names_of(artwork.landmarks));
}

Result<> check_covers(const Packs& packs, const TerrainRules& terrain) {
    FH_LET(nature, packs.load(nature_file));
    const auto keys_of = [&](std::string_view table) {
        std::vector<std::string> keys;
        for (const Value& entry : nature[table].children()) keys.push_back(entry.key());
        return keys;
    };
    return check_names(terrain, keys_of("grounds"), keys_of("plants"), keys_of("landmarks"));
}

tl::unexpected<Error> has_no_look(std::string_view kind, std::string_view table,
                                  std::string_view file) {
    return fail(ErrorCode::Invalid, "'{0}' has no look: no content pack has [{1}.{0}] in '{2}'",
                kind, table, file);
}

}  // namespace fh
