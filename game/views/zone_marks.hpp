#pragma once

#include "engine/nav/tile_set.hpp"
#include "game/rules/rules.hpp"
#include "game/views/ground_marks.hpp"

namespace fh::game {

struct Snapshot;

[[nodiscard]] Colour colour_of(ZoneKind kind);

/// A set of tiles as few rectangles that lie close to the ground, with a border round them.
class TileCover {
public:
    void rebuild(const TileSet& tiles, const Land& land);
    /// `strength` is from 0 to 1.
    void draw(GroundMarks& marks, ZoneKind kind, float strength) const;

private:
    struct Edge {
        glm::dvec3 from;
        glm::dvec3 to;
        glm::dvec3 inward;  ///< A metre into the set, up or down its slope.
    };

    void cover_chunk(const TileSet::Chunk& chunk, LandReader& land, double tolerance_m);
    void border_chunk(const TileSet& tiles, const TileSet::Chunk& chunk, LandReader& land);

    std::vector<std::array<glm::dvec3, 4>> patches_;
    std::vector<Edge> edges_;
};

/// The player's zones. Their covers are rebuilt only when they or the land have changed.
class ZoneMarks {
public:
    /// `stressed`, if any, stands out from the rest.
    void draw(GroundMarks& marks, const Snapshot& snapshot, std::optional<ZoneKind> stressed);

private:
    struct Zone {
        std::shared_ptr<const TileSet> tiles;
        std::shared_ptr<const TileSet> built;  // Only building moves the ground.
        TileCover cover;
    };

    ByZone<Zone> zones_;
};

}  // namespace fh::game
