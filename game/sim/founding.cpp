#include "game/sim/founding.hpp"

#include "game/sim/compass.hpp"
#include "game/sim/construction.hpp"
#include "game/sim/people.hpp"
#include "game/sim/stores.hpp"
#include "game/sim/upkeep.hpp"

namespace fh::game {
namespace {

/// The cart stops beside the middle of the camp, which is left free for a fire.
constexpr int cart_gap_m = 6;
constexpr int cart_bearing = 5;  // From the site's view: to the right, and a little behind.

Result<Site> site_for(const Land& land, const Rules& rules, const std::optional<Site>& chosen) {
    if (!chosen) return suggest_site(land, rules);
    if (const auto survey = survey_site(land, rules, chosen->tile); !survey) {
        return fail(ErrorCode::Invalid, "no camp can live at {}, {}: {}", chosen->tile.x,
                    chosen->tile.z, words_for(survey.error()));
    }
    return *chosen;
}

Result<PlaceBuilding> place_for_cart(const World& world, const Site& site) {
    const BuildingKindId cart = world.rules->settlement.cart;
    const BuildingKind& kind = world.rules->buildings[cart];
    const Fixed away = (cart_gap_m + std::max(kind.width, kind.depth) / 2) * metre;
    const int first = site.yaw_deg / degrees_per_bearing + cart_bearing;
    for (int bearing = first; bearing < first + bearings; ++bearing) {
        const Tile middle = Tile::under(along(site.tile.centre(), bearing, away));
        const Rotation rotation = facing(middle, site.tile);
        const Tile origin = origin_around(kind, middle, rotation);
        const TileRect path = footprint_of(kind, origin, rotation).grown(1);
        if (world.reach(player_realm)->covers(path) && !path.contains(site.tile))
            return PlaceBuilding{cart, origin, rotation};
    }
    return fail(ErrorCode::Invalid, "there is no room for the founders' {} at {}, {}", kind.name,
                site.tile.x, site.tile.z);
}

}  // namespace

Result<Moment> first_moment(const std::shared_ptr<const Geography>& geography,
                            const std::shared_ptr<const Rules>& rules, const Founding& founding) {
    const std::string name =
        founding.name.empty() ? rules->realm_name(founding.seed) : founding.name;
    if (!is_realm_name(name)) {
        return fail(ErrorCode::Invalid, "'{}' cannot name a realm: use one line of 1 to {} bytes",
                    name, longest_realm_name_bytes);
    }
    FH_LET(site, site_for(Land{geography}, *rules, founding.site));

    State state{.opening_clock = founding.hour % 24 * ticks_per_hour,
                .people_random = Random::named(founding.seed, "people"),
                .work_random = Random::named(founding.seed, "work")};
    state.realms.push_back({.name = name,
                            .banner = founding.banner.value_or(Banner::from_seed(founding.seed)),
                            .site = site,
                            .next_newcomers = rules->people.newcomer_ticks,
                            .next_looks = static_cast<std::uint32_t>(state.people_random.next())});
    World world(geography, rules, {std::move(state)});

    FH_LET(place, place_for_cart(world, site));
    const BuildingId cart = open_site(world, player_realm, place);
    grant_progress(world, cart, 100);
    grant_goods(world, world.state.buildings[cart], rules->settlement.goods);
    settle_people(world, player_realm, rules->settlement.people);
    restart_stock_record(world, player_realm);
    world.announce(player_realm, {EventKind::Founded, name, site.tile});
    return Moment{std::move(world.state), std::move(world.land.edits)};
}

}  // namespace fh::game
