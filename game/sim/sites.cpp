#include "game/sim/sites.hpp"

#include "engine/core/jobs.hpp"
#include "engine/nav/footing.hpp"
#include "engine/world/dry_land.hpp"
#include "game/sim/compass.hpp"
#include "game/sim/outlook.hpp"
#include "game/sim/placement.hpp"

namespace fh::game {
namespace {

// What a camp needs within an easy walk.
constexpr int survey_radius_m = 128;
constexpr ByZone<int> least_goods{{96, 50, 36}};
constexpr ByZone<Refusal> lack_of{{Refusal::NoWood, Refusal::NoFood, Refusal::NoStone}};
constexpr int green_radius_m = 5;
constexpr int lot_side_m = 8;
constexpr int lots_each_way = 4;
constexpr int least_level_lots = 24;

// How a site is looked for.
constexpr int coarse_places = 40'000;
constexpr int closest_places_m = 8;
constexpr std::size_t judged_places = 3000;
constexpr std::size_t refined_places = 24;
constexpr int refining_steps = 4;
constexpr std::size_t most_surveys = 1500;

TileRect square_round(Tile tile, int radius) {
    return TileRect::spanning(tile, tile).grown(radius);
}

Verdict check_room(const Land& land, const Rules& rules, const TileSet& reach, Tile tile) {
    int level_lots = 0;
    TileRect{{-lots_each_way, -lots_each_way}, {lots_each_way, lots_each_way}}.for_each(
        [&](Tile lot) {
            const Tile corner = tile + Tile{lot.x * lot_side_m, lot.z * lot_side_m};
            const TileRect area{corner, corner + Tile{lot_side_m, lot_side_m}};
            if (reach.covers(area) && !is_too_steep(rules, land, area.grown(-1))) ++level_lots;
        });
    if (level_lots < least_level_lots || !reach.covers(square_round(tile, green_radius_m)))
        return refuse(Refusal::Cramped);
    return {};
}

Verdict check_plants(const Land& land, const Rules& rules, const TileSet& reach, Tile tile) {
    std::vector<const Yield*> yields;
    ByZone<int> lacking{};
    for (const PlantKind& plant : land.rules().plants) {
        // A pack with nothing for some kind of zone cannot need it.
        if (const Yield* yield = yields.emplace_back(rules.find_yield(plant.name)))
            lacking.of(yield->zone) = least_goods.of(yield->zone);
    }
    LandReader(land).for_each_plant(square_round(tile, survey_radius_m), [&](const Plant& plant) {
        if (const Yield* yield = yields[plant.kind]; yield && reach.contains(plant.tile))
            lacking.of(yield->zone) -= yield->load.count;
    });
    for (const ZoneKind kind : zone_kinds) {
        if (lacking.of(kind) > 0) return refuse(lack_of.of(kind));
    }
    return {};
}

/// How well the field alone speaks for a place: level, open ground with woods and a shore close
/// by. Nothing if it is under water.
std::optional<int> homeliness(const Geography& geography, Tile tile) {
    constexpr Fixed camp_radius = 28 * metre;
    constexpr Fixed woods_radius = 85 * metre;
    constexpr Fixed lowest_ground = 2 * metre;
    constexpr int per_metre_of_slope = 14;
    constexpr int per_wet_side = 250;
    constexpr int per_wooded_side = 60;
    constexpr int per_near_wood = 110;
    constexpr int ample_woods = 3;
    constexpr int per_metre_of_height = 1;
    constexpr Fixed shore_radius = 160 * metre;
    constexpr int for_a_shore = 200;
    constexpr int lush_per_mille = 480;
    constexpr int per_plant = 2;
    constexpr int edge_m = 600;
    constexpr int for_the_edge = 400;

    const Field& field = geography.field();
    const Point middle = tile.centre();
    const Fixed height = field.heights[sample_near(field, middle)];
    if (standing_water(geography, middle) || geography.waters().river_near(middle))
        return std::nullopt;
    int score = -height / metre * per_metre_of_height;
    if (!field.bounds().grown(-edge_m).contains(tile)) score -= for_the_edge;
    // Lush country is a kinder start than tundra or desert.
    int plants_per_mille = 0;
    for (const PlantChance& plant :
         geography.rules().biomes[field.biomes[sample_near(field, middle)]].woods.plants)
        plants_per_mille += plant.per_mille;
    score += std::min(plants_per_mille, lush_per_mille) * per_plant;
    int woods = 0;
    bool has_shore = false;
    for (int bearing = 0; bearing < bearings; bearing += 3) {
        const Point rim = along(middle, bearing, camp_radius);
        const std::size_t side = sample_near(field, rim);
        score -= std::abs(field.heights[side] - height) * per_metre_of_slope / metre;
        if (field.heights[side] < lowest_ground || standing_water(geography, rim) ||
            geography.waters().river_near(rim))
            score -= per_wet_side;
        if (field.woods[side] >= wooded) score -= per_wooded_side;
        const std::size_t beyond = sample_near(field, along(middle, bearing, woods_radius));
        if (field.woods[beyond] >= wooded && field.heights[beyond] > lowest_ground) ++woods;
        has_shore |= standing_water(geography, along(middle, bearing, shore_radius)).has_value();
    }
    geography.waters().for_each_reach(square_round(tile, shore_radius / metre / 2),
                                      [&](const RiverReach&) { has_shore = true; });
    return score + std::min(woods, ample_woods) * per_near_wood + (has_shore ? for_a_shore : 0);
}

struct Place {
    int score = 0;
    Tile tile;

    friend constexpr auto operator<=>(const Place&, const Place&) = default;
};

void add_outlooks(const Geography& geography, std::span<Place> places) {
    parallel_for(static_cast<int>(places.size()), [&](int index) {
        places[index].score += outlook_from(geography, places[index].tile).score;
    });
    std::ranges::sort(places, std::greater{});
}

void add_places(const Geography& geography, TileRect area, int spacing_m,
                std::vector<Place>& places) {
    area = area.clipped_to(geography.field().bounds());
    for (int z = area.begin.z + spacing_m / 2; z < area.end.z; z += spacing_m) {
        for (int x = area.begin.x + spacing_m / 2; x < area.end.x; x += spacing_m) {
            if (const std::optional<int> score = homeliness(geography, {x, z}))
                places.push_back({*score, {x, z}});
        }
    }
}

/// So that about `coarse_places` fall on dry land, however little of it there is.
int coarse_spacing_m(const Field& field) {
    const std::int64_t side_m = integer_sqrt(estimate_dry_samples(field)) * field.cell / metre;
    return static_cast<int>(std::max<std::int64_t>(
        {side_m / integer_sqrt(coarse_places), field.cell / metre / 2, closest_places_m}));
}

/// The likeliest first.
std::vector<Place> likely_places(const Geography& geography) {
    const Field& field = geography.field();
    const int spacing_m = coarse_spacing_m(field);
    std::vector<Place> coarse;
    add_places(geography, field.bounds(), spacing_m, coarse);
    std::ranges::sort(coarse, std::greater{});
    add_outlooks(geography, std::span(coarse).first(std::min(coarse.size(), judged_places)));

    std::vector<Place> places;
    for (const Place& place : std::span(coarse).first(std::min(coarse.size(), refined_places))) {
        add_places(geography, square_round(place.tile, spacing_m), spacing_m / refining_steps,
                   places);
    }
    add_outlooks(geography, places);
    // Neighbours fail for the same reasons, so most surveys are kept for other parts of the land.
    places.resize(std::min(places.size(), most_surveys / 10));
    const std::size_t stride = coarse.size() / most_surveys + 1;
    for (std::size_t index = 0; index < coarse.size();
         index += index < most_surveys / 3 ? 1 : stride)
        places.push_back(coarse[index]);
    return places;
}

}  // namespace

tl::expected<Site, Refusal> survey_site(const Land& land, const Rules& rules, Tile tile) {
    FH_TRY(check_footing(LandReader(land).footing(tile)));
    if (is_too_steep(rules, land, square_round(tile, green_radius_m)))
        return refuse(Refusal::TooSteep);
    const TileSet reach =
        reach_from(land, tile, std::min(survey_radius_m, rules.settlement.reach_m));
    FH_TRY(check_room(land, rules, reach, tile));
    FH_TRY(check_plants(land, rules, reach, tile));
    return Site{tile, outlook_from(*land.geography, tile).yaw_deg};
}

tl::expected<Site, Refusal> site_near(const Land& land, const Rules& rules, Tile tile,
                                      int radius_m) {
    constexpr int rings = 4;
    const auto here = survey_site(land, rules, tile);
    if (here || radius_m <= 0 || !land.bounds().contains(tile)) return here;
    for (int ring = 1; ring <= rings; ++ring) {
        const std::int64_t away = std::int64_t{radius_m} * metre * ring / rings;
        for (int bearing = ring % 2; bearing < bearings; bearing += 2) {
            const Tile other = Tile::under(along(tile.centre(), bearing, away));
            if (const auto site = survey_site(land, rules, other)) return site;
        }
    }
    return here;
}

Result<Site> suggest_site(const Land& land, const Rules& rules) {
    std::optional<Refusal> nearest_miss;
    const std::vector<Place> likely = likely_places(*land.geography);
    // Of the likeliest, those that no tree would hide are tried first.
    std::vector<Place> places;
    for (const Place& place : std::span(likely).first(std::min(likely.size(), most_surveys / 10))) {
        if (is_in_plain_view(land, place.tile, outlook_from(*land.geography, place.tile).yaw_deg))
            places.push_back(place);
    }
    places.insert(places.end(), likely.begin(), likely.end());
    for (const Place& place : places) {
        const auto site = survey_site(land, rules, place.tile);
        if (site) return *site;
        nearest_miss = std::max(nearest_miss.value_or(site.error()), site.error());
    }
    return fail(ErrorCode::Invalid, "there is no place for a camp on this land. {}",
                words_for(nearest_miss.value_or(Refusal::Water)));
}

}  // namespace fh::game
