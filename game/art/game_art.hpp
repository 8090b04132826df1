#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/art/workshop.hpp"
#include "engine/scene/view.hpp"
#include "game/art/creatures/creatures.hpp"
#include "game/art/people/people.hpp"
#include "game/rules/banner.hpp"
#include "game/rules/rules.hpp"

namespace fh::game {

/// A place on a model that faces south, and what stands there.
struct Spot {
    glm::vec3 at{};
    float yaw_deg = 0;
    float scale = 1;
};

struct Ornament {
    Look look;
    Spot spot;
};

/// The shares of a building's height at which its site is painted for the flat view.
constexpr std::array site_stages{0.25F, 0.5F, 0.72F};

struct BuildingVariant {
    Look look;
    /// With its windows aglow. Its cards are only the glow, to lay over those of `look`.
    Look lit;
    std::vector<Spot> chimneys;
    std::vector<Spot> banners;
    float height_m = 0;
    /// For each of the site_stages, as Look::cards.
    std::array<std::array<SpriteId, 4>, site_stages.size()> rising{};
};

/// The origin is the middle of the footprint.
struct BuildingArt {
    std::vector<BuildingVariant> variants;  ///< Empty if it is only ornaments, like a field.
    std::vector<Ornament> ornaments;        ///< Each stands on the ground beneath it.
    std::vector<Spot> heaps;                ///< Where the container's goods are shown.
    std::vector<Spot> flames;
    std::vector<Look> crops;  ///< For each square metre, from just sown to ripe.
    bool casts_blob = true;
};

struct ItemArt {
    SpriteId carried{};       ///< For a figure's arms.
    std::vector<Look> heaps;  ///< From a few to a full heap.
    int heap_count = 1;       ///< How many make a full heap on the ground.
};

/// A banner is a pole and three layers of cloth, each tinted by one of its colours.
struct BannerArt {
    Look pole;
    Look cloth;
    std::array<Look, division_names.size()> divisions;
    std::array<Look, charge_names.size()> charges;
};

template <class T>
using ByName = std::map<std::string, T, std::less<>>;

/// How everything in the game looks. Kinds are found by name, since each save has its own ids.
struct GameArt {
    std::shared_ptr<const Artwork> artwork;

    ByName<BuildingArt> buildings;
    ByName<ItemArt> items;
    PeopleArt people;
    std::vector<CreatureArt> creatures;  ///< In the order of creatures.toml.
    BannerArt banner;
    Look stake;
    Look scaffold;                ///< A bay 2 m wide, on the south side of a wall.
    std::vector<SpriteId> flame;  ///< The frames of a loop.
    std::vector<SpriteId> smoke;
    SpriteId spark{};
    SpriteId snore{};

    /// For icons.hpp.
    ByName<MeshId> icons;
    std::array<PixelRect, charge_names.size()> charge_pictures;

    /// Fails, naming the kind, if these rules have one with no look. Ask before showing a game
    /// that was saved with other rules; the lookups below expect it to have passed.
    [[nodiscard]] Result<> covers(const Rules& rules, const TerrainRules& terrain) const;

    [[nodiscard]] const BuildingArt& of(const BuildingKind& kind) const;
    [[nodiscard]] const ItemArt& of(const Item& item) const;
};

/// Builds it all from the packs' `art/` folders, the same on any number of threads.
[[nodiscard]] Result<std::shared_ptr<const GameArt>> make_game_art(const Packs& packs,
                                                                   const Rules& rules,
                                                                   const TerrainRules& terrain);

}  // namespace fh::game
