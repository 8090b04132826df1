#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "game/rules/banner.hpp"
#include "game/rules/rules.hpp"
#include "game/sim/slant.hpp"

namespace fh::game {

using BuildingId = Handle<struct Building>;
using VillagerId = Handle<struct Villager>;
using PileId = Handle<struct Pile>;

/// An index into the world's realms.
using RealmId = std::uint16_t;
constexpr RealmId player_realm = 0;

constexpr std::size_t longest_realm_name_bytes = 64;
/// Not blank, not too long, and with no control characters.
[[nodiscard]] bool is_realm_name(std::string_view name);

/// Opens a site. It needs no goods in stock: it waits for what it lacks.
struct PlaceBuilding {
    BuildingKindId kind = 0;
    Tile origin;  ///< See footprint_of().
    Rotation rotation = Rotation::South;

    static constexpr auto fields() {
        return std::tuple{field("kind", &PlaceBuilding::kind),
                          field("origin", &PlaceBuilding::origin),
                          field("rotation", &PlaceBuilding::rotation)};
    }
};

/// Cancels a site or demolishes a building. Its materials and contents are left in piles.
struct RemoveBuilding {
    BuildingId building;

    static constexpr auto fields() {
        return std::tuple{field("building", &RemoveBuilding::building)};
    }
};

/// Adds those tiles of the area that a zone can hold. Zones of different kinds may overlap.
struct MarkZone {
    ZoneKind kind = ZoneKind::Felling;
    TileRect area;
    std::optional<Slant> slant;  ///< Narrows the area.

    static constexpr auto fields() {
        return std::tuple{field("kind", &MarkZone::kind), field("area", &MarkZone::area),
                          field("slant", &MarkZone::slant)};
    }
};

struct EraseZone {
    TileRect area;
    std::optional<ZoneKind> kind;  ///< Every kind if absent.
    std::optional<Slant> slant;    ///< Narrows the area.

    static constexpr auto fields() {
        return std::tuple{field("area", &EraseZone::area), field("kind", &EraseZone::kind),
                          field("slant", &EraseZone::slant)};
    }
};

struct NameRealm {
    std::string name;
    Banner banner;

    static constexpr auto fields() {
        return std::tuple{field("name", &NameRealm::name), field("banner", &NameRealm::banner)};
    }
};

/// For editors and scenarios: puts goods in a container, whatever its capacity.
struct GrantGoods {
    BuildingId building;
    Goods goods;

    static constexpr auto fields() {
        return std::tuple{field("building", &GrantGoods::building),
                          field("goods", &GrantGoods::goods)};
    }
};

/// For editors and scenarios: supplies a site and does this much of its work, or brings a
/// finished field's crop this far.
struct GrantProgress {
    BuildingId building;
    int percent = 100;

    static constexpr auto fields() {
        return std::tuple{field("building", &GrantProgress::building),
                          field("percent", &GrantProgress::percent)};
    }
};

/// For editors and scenarios: adds people, at their doors if there are beds for them.
struct GrantPeople {
    int count = 1;

    static constexpr auto fields() { return std::tuple{field("count", &GrantPeople::count)}; }
};

/// Saved by index, so new commands go last.
using Command = std::variant<PlaceBuilding, RemoveBuilding, MarkZone, EraseZone, NameRealm,
                             GrantGoods, GrantProgress, GrantPeople>;

enum class Sender : std::uint8_t { Player, Planner, Editor };

/// A command and who gave it: the only way to change a game.
struct Order {
    Command command;
    RealmId realm = player_realm;
    Sender sender = Sender::Player;

    static constexpr auto fields() {
        return std::tuple{field("command", &Order::command), field("realm", &Order::realm),
                          field("sender", &Order::sender)};
    }
};

/// Where several reasons stand against a placement, the earliest here is given.
enum class Refusal : std::uint8_t {
    OffWorld,
    Water,
    Cliff,
    TooSteep,
    Occupied,
    TooClose,
    TooFar,
    Unreachable,
    Locked,
    NothingToMark,
    NothingToErase,
    UnknownBuilding,
    CannotRemove,
    BadName,
    NotAllowed,
    GameOver,
    // For the site of a new camp:
    Cramped,
    NoWood,
    NoFood,
    NoStone,
};

/// A short phrase to show at the cursor: "Too steep to build on".
[[nodiscard]] std::string_view words_for(Refusal refusal);

/// Success, or why not.
using Verdict = tl::expected<void, Refusal>;

[[nodiscard]] inline tl::unexpected<Refusal> refuse(Refusal why) {
    return tl::make_unexpected(why);
}

}  // namespace fh::game
