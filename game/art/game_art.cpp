#include "game/art/game_art.hpp"

#include <algorithm>

#include "engine/core/jobs.hpp"
#include "game/art/studio.hpp"

namespace fh::game {
namespace {

enum File : std::uint8_t { Paints, Nature, Buildings, Things, People };
constexpr std::array<std::string_view, 5> file_names{"art/paints.toml", "art/nature.toml",
                                                     "art/buildings.toml", "art/things.toml",
                                                     "art/people.toml"};

}  // namespace

std::vector<Value> at_least_one(const Value& list) {
    std::vector<Value> entries = list.children();
    if (entries.empty())
        list.reject(fmt::format("'{}' should have at least one entry", list.key()));
    return entries;
}

Result<> GameArt::covers(const Rules& rules, const TerrainRules& terrain) const {
    const auto require = [](const auto& kinds, std::string_view table, File file,
                            auto has) -> Result<> {
        for (const auto& kind : kinds) {
            if (has(kind.name)) continue;
            return fail(ErrorCode::Invalid,
                        "'{0}' has no look: no content pack has [{1}.{0}] in '{2}'", kind.name,
                        table, file_names[file]);
        }
        return {};
    };
    FH_TRY(require(terrain.grounds, "grounds", Nature, [&](const std::string& name) {
        return std::ranges::count(artwork->grounds, name, &GroundArt::name) > 0;
    }));
    FH_TRY(require(terrain.plants, "plants", Nature, [&](const std::string& name) {
        return std::ranges::count(artwork->plants, name, &PlantArt::name) > 0;
    }));
    FH_TRY(require(rules.items, "items", Things,
                   [&](const std::string& name) { return items.contains(name); }));
    return require(rules.buildings, "buildings", Buildings,
                   [&](const std::string& name) { return buildings.contains(name); });
}

const BuildingArt& GameArt::of(const BuildingKind& kind) const {
    const auto found = buildings.find(kind.name);
    FH_ASSERT(found != buildings.end());
    return found->second;
}

const ItemArt& GameArt::of(const Item& item) const {
    const auto found = items.find(item.name);
    FH_ASSERT(found != items.end());
    return found->second;
}

Result<std::shared_ptr<const GameArt>> make_game_art(const Packs& packs, const Rules& rules,
                                                     const TerrainRules& terrain) {
    std::array<Result<Document>, file_names.size()> files;
    parallel_for(files.size(), [&](int file) { files[file] = packs.load(file_names[file]); });
    for (const Result<Document>& file : files) FH_TRY(file);
    const auto root = [&](File file) { return files[file]->root(); };

    auto artwork = std::make_shared<Artwork>();
    PaintBox paints(root(Paints));
    FH_TRY(files[Paints]->finish());
    FH_TRY(paints.paint_into(artwork->atlas));

    const std::array model_tables{root(Nature)["models"], root(Buildings)["models"],
                                  root(Things)["models"], root(People)["models"]};
    ModelBook models(model_tables, paints);
    Workshop workshop(*artwork);
    auto art = std::make_shared<GameArt>();
    const Studio studio{paints, models, workshop, *artwork, *art};
    order_nature(studio, root(Nature));
    order_buildings(studio, root(Buildings));
    order_things(studio, root(Things));
    order_people(studio, root(People));
    for (const Result<Document>& file : files) FH_TRY(file->finish());

    art->artwork = artwork;
    FH_TRY(art->covers(rules, terrain));
    FH_TRY(workshop.finish());
    measure_plants(*artwork);
    for (auto& [name, building] : art->buildings) {
        for (BuildingVariant& variant : building.variants)
            variant.height_m = bounds_of((*artwork)[variant.look.detailed]).high.y;
    }
    return art;
}

}  // namespace fh::game
