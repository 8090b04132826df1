#include "game/views/zone_marks.hpp"

#include <cmath>

#include <glm/common.hpp>

#include "game/sim/snapshot.hpp"

namespace fh::game {
namespace {

constexpr ByZone<Colour> zone_colours{{rgb(0xffc890), rgb(0xfff6b8), rgb(0xb8f0ff)}};
/// A colour laid thinly over grass turns to mud, so the fills are strong and thick.
constexpr ByZone<Colour> fill_colours{{rgb(0xff8060), rgb(0xffdc48), rgb(0x48b4ff)}};
constexpr float fill_alpha = 184;
constexpr float border_alpha = 255;
constexpr double border_lines = 1.6;
/// In the land view a low wall of light stands on the border, which no slope or trunk can hide.
constexpr double least_wall_m = 0.55;
constexpr double wall_lines = 3;
constexpr float unstressed_strength = 0.92F;

constexpr int longest_patch = 16;
constexpr int longest_edge = 4;
constexpr double closest_fit_m = 0.02;
/// A cover of more patches than this is made again, lying less closely.
constexpr std::size_t most_patches = 1200;
constexpr int most_attempts = 5;

glm::dvec3 corner_at(LandReader& land, Tile tile) {
    return {tile.x, to_metres(land.corner_height(tile)), tile.z};
}

/// The heights of a chunk's corners.
class ChunkRelief {
public:
    ChunkRelief(ChunkKey key, LandReader& land) : origin_(key.tiles().begin) {
        for (int z = 0; z <= chunk_side; ++z) {
            for (int x = 0; x <= chunk_side; ++x)
                heights_m_[z][x] = to_metres(land.corner_height(origin_ + Tile{x, z}));
        }
    }

    /// Like all tiles here, `area` is counted from the chunk's corner.
    [[nodiscard]] std::array<glm::dvec3, 4> corners_of(TileRect area) const {
        const auto at = [&](int x, int z) {
            return glm::dvec3(origin_.x + x, heights_m_[z][x], origin_.z + z);
        };
        const auto [begin, end] = area;
        return {at(begin.x, begin.z), at(end.x, begin.z), at(end.x, end.z), at(begin.x, end.z)};
    }

    /// How far the ground strays from the two triangles that GroundMarks::quad() makes of `area`.
    [[nodiscard]] double misfit_m(TileRect area) const {
        const auto [first, east, last, south] = corners_of(area);
        double worst_m = 0;
        for (int z = area.begin.z; z <= area.end.z; ++z) {
            for (int x = area.begin.x; x <= area.end.x; ++x) {
                const double across = static_cast<double>(x - area.begin.x) / area.width();
                const double down = static_cast<double>(z - area.begin.z) / area.depth();
                const double bend_m = across > down ? east.y : south.y;
                const double flat_m = first.y + (bend_m - first.y) * std::max(across, down) +
                                      (last.y - bend_m) * std::min(across, down);
                worst_m = std::max(worst_m, std::abs(heights_m_[z][x] - flat_m));
            }
        }
        return worst_m;
    }

private:
    Tile origin_;
    std::array<std::array<double, chunk_side + 1>, chunk_side + 1> heights_m_{};
};

std::uint32_t row_mask(TileRect area) {
    return ((1U << area.width()) - 1) << area.begin.x;
}

}  // namespace

Colour colour_of(ZoneKind kind) {
    return zone_colours.of(kind);
}

void TileCover::rebuild(const TileSet& tiles, const Land& land) {
    LandReader reader(land);
    double tolerance_m = closest_fit_m;
    for (int attempt = 0; attempt < most_attempts; ++attempt, tolerance_m *= 2.5) {
        patches_.clear();
        const bool last = attempt + 1 == most_attempts;
        const bool fitted = std::ranges::all_of(tiles.chunks(), [&](const TileSet::Chunk& chunk) {
            cover_chunk(chunk, reader, tolerance_m);
            return last || patches_.size() <= most_patches;
        });
        if (fitted) break;
    }
    edges_.clear();
    for (const TileSet::Chunk& chunk : tiles.chunks()) border_chunk(tiles, chunk, reader);
}

void TileCover::cover_chunk(const TileSet::Chunk& chunk, LandReader& land, double tolerance_m) {
    const ChunkRelief relief(chunk.key, land);
    ChunkBits left = chunk.rows;
    const auto will_do = [&](TileRect area) {
        if (area.end.x > chunk_side || area.end.z > chunk_side) return false;
        if (area.width() > longest_patch || area.depth() > longest_patch) return false;
        for (int z = area.begin.z; z < area.end.z; ++z) {
            if ((~left[z] & row_mask(area)) != 0) return false;
        }
        return relief.misfit_m(area) <= tolerance_m;
    };

    for (int z = 0; z < chunk_side; ++z) {
        while (left[z] != 0) {
            const Tile first{std::countr_zero(left[z]), z};
            TileRect area = TileRect::spanning(first, first);
            for (const Tile step : {Tile{1, 1}, Tile{1, 0}, Tile{0, 1}}) {
                while (will_do({first, area.end + step})) area.end = area.end + step;
            }
            for (int row = z; row < area.end.z; ++row) left[row] &= ~row_mask(area);
            for (glm::dvec3& corner : patches_.emplace_back(relief.corners_of(area)))
                corner.y += tolerance_m;
        }
    }
}

void TileCover::border_chunk(const TileSet& tiles, const TileSet::Chunk& chunk, LandReader& land) {
    struct Side {
        Tile outward;
        Tile along;
        Tile corner;
    };
    constexpr std::array<Side, 4> sides{{{{0, -1}, {1, 0}, {0, 0}},
                                         {{0, 1}, {1, 0}, {0, 1}},
                                         {{-1, 0}, {0, 1}, {0, 0}},
                                         {{1, 0}, {0, 1}, {1, 0}}}};
    const TileRect bounds = chunk.key.tiles();
    const auto holds = [&](Tile tile) {
        return bounds.contains(tile) ? has_tile(chunk.rows, tile) : tiles.contains(tile);
    };
    for (const Side& side : sides) {
        const auto is_exposed = [&](Tile tile) {
            return holds(tile) && !holds(tile + side.outward);
        };
        // Runs are cut at fixed intervals, so that each is found from its own first tile.
        const auto continues = [&](Tile tile) {
            const bool at_cut = (side.along.x != 0 ? tile.x : tile.z) % longest_edge == 0;
            return !at_cut && is_exposed(tile) && is_exposed(tile - side.along);
        };
        TileSet::for_each_in(chunk.key, chunk.rows, [&](Tile tile) {
            if (!is_exposed(tile) || continues(tile)) return;
            Tile end = tile + side.along;
            while (continues(end)) end = end + side.along;
            const glm::dvec3 from = corner_at(land, tile + side.corner);
            edges_.push_back({from, corner_at(land, end + side.corner),
                              corner_at(land, tile + side.corner - side.outward) - from});
        });
    }
}

void TileCover::draw(GroundMarks& marks, ZoneKind kind, float strength) const {
    const Colour colour = colour_of(kind);
    const auto faded = [strength](Colour solid, float alpha) {
        return solid.with_alpha(static_cast<std::uint8_t>(alpha * strength));
    };
    const Colour fill = faded(fill_colours.of(kind), fill_alpha);
    const Colour border = faded(colour, border_alpha);
    for (const auto& patch : patches_) marks.quad(patch, fill);
    for (const Edge& edge : edges_) {
        const double width_m = marks.line_width_m(edge.from, {edge.inward.x, edge.inward.z});
        const glm::dvec3 inward = edge.inward * std::min(1.0, width_m * border_lines);
        marks.quad({edge.from, edge.to, edge.to + inward, edge.from + inward}, border);
        if (marks.is_overhead()) continue;
        const glm::dvec3 up{
            0, std::max(least_wall_m, marks.line_width_m(edge.from, {}) * wall_lines), 0};
        marks.quad({edge.from, edge.to, edge.to + up, edge.from + up}, border,
                   colour.with_alpha(0));
    }
}

void ZoneMarks::draw(GroundMarks& marks, const Snapshot& snapshot,
                     std::optional<ZoneKind> stressed) {
    for (const ZoneKind kind : zone_kinds) {
        Zone& zone = zones_.of(kind);
        const auto& tiles = snapshot.territory.zones.of(kind);
        if (zone.tiles != tiles || zone.built != snapshot.territory.built) {
            zone.tiles = tiles;
            zone.built = snapshot.territory.built;
            zone.cover.rebuild(*tiles, *snapshot.land);
        }
        zone.cover.draw(marks, kind, stressed.value_or(kind) == kind ? 1 : unstressed_strength);
    }
}

}  // namespace fh::game
