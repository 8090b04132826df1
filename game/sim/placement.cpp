#include "game/sim/placement.hpp"

namespace fh::game {
namespace {

TileRect corners_of(TileRect tiles) {
    return {tiles.begin, tiles.end + Tile{1, 1}};
}

/// Why a tile is not within reach.
Refusal why_out_of_reach(const BuildingGround& ground, Tile tile) {
    if (const Verdict firm = check_footing(LandReader(ground.land).footing(tile)); !firm)
        return firm.error();
    const int reach_m = ground.rules.settlement.reach_m;
    return distance_squared(tile, ground.camp) > reach_m * reach_m ? Refusal::TooFar
                                                                   : Refusal::Unreachable;
}

}  // namespace

Verdict check_footing(Footing footing) {
    if (footing == Footing::Firm) return {};
    if (footing == Footing::Water || footing == Footing::Ford) return refuse(Refusal::Water);
    return refuse(footing == Footing::Cliff ? Refusal::Cliff : Refusal::OffWorld);
}

bool is_too_steep(const Rules& rules, const Land& land, TileRect footprint) {
    LandReader reader(land);
    Fixed lowest = reader.corner_height(footprint.begin);
    Fixed highest = lowest;
    corners_of(footprint).for_each([&](Tile corner) {
        const Fixed height = reader.corner_height(corner);
        lowest = std::min(lowest, height);
        highest = std::max(highest, height);
    });
    const std::int64_t diagonal =
        integer_sqrt(distance_squared(footprint.begin, footprint.end) * metre * metre);
    return std::int64_t{highest - lowest} * 100 > diagonal * rules.settlement.steepest_site_percent;
}

Fixed floor_height(const Land& land, TileRect footprint) {
    LandReader reader(land);
    const TileRect corners = corners_of(footprint);
    std::int64_t sum = 0;
    corners.for_each([&](Tile corner) { sum += reader.corner_height(corner); });
    return static_cast<Fixed>(sum / (corners.width() * corners.depth()));
}

Verdict check_placement(const BuildingGround& ground, const PlaceBuilding& command) {
    if (command.kind >= ground.rules.buildings.size() || command.rotation > Rotation::East)
        return refuse(Refusal::NotAllowed);
    const BuildingKind& kind = ground.rules.buildings[command.kind];
    if (!kind.buildable) return refuse(Refusal::NotAllowed);
    if (kind.stage > ground.stage) return refuse(Refusal::Locked);
    if (!ground.land.bounds().contains(command.origin)) return refuse(Refusal::OffWorld);

    // With a firm, free path all round it, no building can wall anyone in or cut any way.
    const TileRect footprint = footprint_of(kind, command.origin, command.rotation);
    std::optional<Refusal> gravest;
    footprint.grown(1).for_each([&](Tile tile) {
        Refusal why = footprint.contains(tile) ? Refusal::Occupied : Refusal::TooClose;
        if (!ground.reach.contains(tile)) {
            why = why_out_of_reach(ground, tile);
        } else if (!ground.built.contains(tile)) {
            return;
        }
        gravest = std::min(gravest.value_or(why), why);
    });
    if (gravest) return refuse(*gravest);
    if (is_too_steep(ground.rules, ground.land, footprint)) return refuse(Refusal::TooSteep);
    return {};
}

void for_each_zone_chunk(const BuildingGround& ground, const MarkZone& command,
                         FunctionRef<void(ChunkKey, const ChunkBits&)> visit) {
    if (command.slant && !command.slant->is_sound()) return;
    for (const auto& [key, reached] : ground.reach.chunks()) {
        if (!command.area.overlaps(key.tiles())) continue;
        ChunkBits bits = tiles_within(key, command.area, command.slant);
        const ChunkBits* built = ground.built.find(key);
        for (int z = 0; z < chunk_side; ++z) bits[z] &= reached[z] & ~(built ? (*built)[z] : 0);
        if (bits != ChunkBits{}) visit(key, bits);
    }
}

Verdict check_zone(const BuildingGround& ground, const MarkZone& command) {
    if (command.kind > zone_kinds.back()) return refuse(Refusal::NotAllowed);
    bool holds_any = false;
    for_each_zone_chunk(ground, command, [&](ChunkKey, const ChunkBits&) { holds_any = true; });
    if (holds_any) return {};
    if (command.area.empty()) return refuse(Refusal::NothingToMark);
    const auto [begin, end] = command.area;
    const Tile nearest{std::clamp(ground.camp.x, begin.x, end.x - 1),
                       std::clamp(ground.camp.z, begin.z, end.z - 1)};
    return refuse(ground.reach.contains(nearest) ? Refusal::NothingToMark
                                                 : why_out_of_reach(ground, nearest));
}

}  // namespace fh::game
