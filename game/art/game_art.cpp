#include "game/art/game_art.hpp"

#include "game/art/studio.hpp"

namespace fh::game {
namespace {

enum File : std::uint8_t { Buildings, Things, People, Creatures };
constexpr std::array<std::string_view, 4> file_names{"art/buildings.toml", "art/things.toml",
                                                     "art/people.toml", "creatures.toml"};

}  // namespace

Result<> GameArt::covers(const Rules& rules, const TerrainRules& terrain) const {
    FH_TRY(check_covers(*artwork, terrain));
    for (const Item& item : rules.items) {
        if (!items.contains(item.name)) return has_no_look(item.name, "items", file_names[Things]);
    }
    for (const BuildingKind& kind : rules.buildings) {
        if (!buildings.contains(kind.name))
            return has_no_look(kind.name, "buildings", file_names[Buildings]);
    }
    return {};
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
    auto art = std::make_shared<GameArt>();
    const auto order = [&](const ArtStudio& shared, std::span<const Value> roots) {
        const Studio studio{shared, *art};
        order_buildings(studio, roots[Buildings]);
        order_things(studio, roots[Things]);
        order_people(studio, roots[People]);
        order_creatures(studio, roots[Creatures], terrain);
    };
    FH_LET(artwork, make_artwork(packs, file_names, order));
    art->artwork = artwork;
    FH_TRY(art->covers(rules, terrain));
    for (auto& [name, building] : art->buildings) {
        for (BuildingVariant& variant : building.variants)
            variant.height_m = bounds_of((*artwork)[variant.look.detailed]).high.y;
    }
    return art;
}

}  // namespace fh::game
