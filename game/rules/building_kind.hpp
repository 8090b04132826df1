#pragma once

#include <optional>
#include <string>

#include "engine/world/tile.hpp"
#include "game/rules/goods.hpp"

namespace fh::game {

/// An index into Rules::buildings.
using BuildingKindId = std::uint8_t;

/// The way the door faces. Each is a quarter turn clockwise from the last, seen from above, and
/// models are made facing south.
enum class Rotation : std::uint8_t { South, West, North, East };

[[nodiscard]] constexpr Rotation turned(Rotation rotation, int quarters = 1) {
    return Rotation((static_cast<int>(rotation) + quarters) & 3);
}

constexpr int longest_building_side = 24;

/// What a field grows.
struct Crop {
    Load yield;
    int sow_ticks = 0;  ///< Of one person's work.
    int grow_ticks = 0;
    int reap_ticks = 0;  ///< For each load.

    static constexpr auto fields() {
        return std::tuple{field("yield", &Crop::yield), field("sow_ticks", &Crop::sow_ticks),
                          field("grow_ticks", &Crop::grow_ticks),
                          field("reap_ticks", &Crop::reap_ticks)};
    }
};

/// An open fire, round which people eat and rest.
struct Hearth {
    Load fuel;           ///< Kept beside it.
    int burn_ticks = 0;  ///< For each piece.

    static constexpr auto fields() {
        return std::tuple{field("fuel", &Hearth::fuel), field("burn_ticks", &Hearth::burn_ticks)};
    }
};

struct BuildingKind {
    std::string name;  ///< As in buildings.toml: "house".
    std::string label;
    std::string description;
    int stage = 0;          ///< The index of the stage that unlocks it.
    bool buildable = true;  ///< If not, it can be neither placed nor demolished.

    int width = 1;  ///< East to west, while the door faces south.
    int depth = 1;
    int door = 0;        ///< Which tile of the south side, from the west.
    bool solid = true;   ///< If not, it follows the ground and people walk over it.
    std::string ground;  ///< Painted under the footprint, in place of a round foundation.

    Goods cost;
    int work_ticks = 0;  ///< Of one person's work.
    int workers = 1;     ///< The most who work on it at once.

    int beds = 0;
    int rest_percent = 100;  ///< Of a full night's rest that its beds give.
    Goods capacity;          ///< What people will store in its container.
    int light_m = 0;         ///< How far its light reaches while it is lit.
    std::optional<Crop> crop;
    std::optional<Hearth> hearth;

    static constexpr auto fields() {
        using Kind = BuildingKind;
        return std::tuple{field("name", &Kind::name),
                          field("label", &Kind::label),
                          field("description", &Kind::description),
                          field("stage", &Kind::stage),
                          field("buildable", &Kind::buildable),
                          field("width", &Kind::width),
                          field("depth", &Kind::depth),
                          field("door", &Kind::door),
                          field("solid", &Kind::solid),
                          field("ground", &Kind::ground),
                          field("cost", &Kind::cost),
                          field("work_ticks", &Kind::work_ticks),
                          field("workers", &Kind::workers),
                          field("beds", &Kind::beds),
                          field("rest_percent", &Kind::rest_percent),
                          field("capacity", &Kind::capacity),
                          field("light_m", &Kind::light_m),
                          field("crop", &Kind::crop),
                          field("hearth", &Kind::hearth)};
    }
};

/// `origin` is the north-west tile of the footprint as it lies after turning.
[[nodiscard]] constexpr TileRect footprint_of(const BuildingKind& kind, Tile origin,
                                              Rotation rotation) {
    const bool sideways = rotation == Rotation::West || rotation == Rotation::East;
    return {origin,
            origin + (sideways ? Tile{kind.depth, kind.width} : Tile{kind.width, kind.depth})};
}

/// The origin that puts the middle of the footprint on this tile.
[[nodiscard]] constexpr Tile origin_around(const BuildingKind& kind, Tile middle,
                                           Rotation rotation) {
    const Tile size = footprint_of(kind, {}, rotation).end;
    return middle - Tile{size.x / 2, size.z / 2};
}

/// The tile just outside the door.
[[nodiscard]] constexpr Tile doorstep_of(const BuildingKind& kind, Tile origin, Rotation rotation) {
    const auto [begin, end] = footprint_of(kind, origin, rotation);
    if (rotation == Rotation::South) return {begin.x + kind.door, end.z};
    if (rotation == Rotation::West) return {begin.x - 1, begin.z + kind.door};
    if (rotation == Rotation::North) return {end.x - 1 - kind.door, begin.z - 1};
    return {end.x, end.z - 1 - kind.door};
}

[[nodiscard]] constexpr Point centre_of(TileRect area) {
    return {(area.begin.x + area.end.x) * (metre / 2), (area.begin.z + area.end.z) * (metre / 2)};
}

}  // namespace fh::game
