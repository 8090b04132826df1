#include "game/sim/source.hpp"

#include "engine/content/scenarios.hpp"
#include "engine/formats/elevation/heightmap_name.hpp"
#include "engine/world/generator/land_cache.hpp"
#include "game/sim/compass.hpp"
#include "game/sim/outlook.hpp"
#include "game/sim/scenario.hpp"
#include "game/sim/world_file.hpp"

namespace fh::game {
namespace {

Result<Source> open_scene(const Path& file, const Packs& packs, Progress& progress) {
    FH_LET(rules, load_rules(packs));
    FH_LET(terrain, load_terrain_rules(packs));
    FH_LET(scenario, read_scenario(file, rules));
    FH_LET(geography, cached_geography(scenario.land_seed, scenario.size, terrain, progress));
    return in_context(fmt::format("cannot lay out '{}'", file.string()),
                      stage_scenario(scenario, geography, rules));
}

/// From high over a low, dry place with a fine outlook, or over the middle if there is none.
Opening overlooking(const Geography& geography) {
    constexpr int places_a_side = 24;
    constexpr float furthest_m = 1400;
    const Field& field = geography.field();
    const TileRect bounds = field.bounds();
    Opening opening{.focus = centre_of(bounds),
                    .pitch_deg = -11,
                    .distance_m = std::min(static_cast<float>(bounds.depth()) / 3, furthest_m)};
    std::optional<int> best;
    TileRect{{1, 1}, {places_a_side, places_a_side}}.for_each([&](Tile step) {
        const Tile tile{bounds.width() * step.x / places_a_side,
                        bounds.depth() * step.z / places_a_side};
        const Fixed height = field.heights[sample_near(field, tile.centre())];
        if (standing_water(geography, tile.centre())) return;
        Outlook outlook = outlook_from(geography, tile);
        outlook.score -= height / metre;
        if (best && outlook.score <= *best) return;
        best = outlook.score;
        opening.focus = tile.centre();
        opening.yaw_deg = static_cast<float>(outlook.yaw_deg);
    });
    return opening;
}

Error with_advice(Error error, const Path& file) {
    if (error.code == ErrorCode::Foreign && is_heightmap_name(file)) {
        error.message += fmt::format(
            "; to make land from it, run: farhearth import heightmap '{}' -o FILE", file.string());
    }
    return error;
}

Result<Source> open_file(const Path& file) {
    FH_LET(world, read_world_file(file).map_error(
                      [&](Error error) { return with_advice(std::move(error), file); }));
    if (!world.game) return Source{world.geography, {}, overlooking(*world.geography), file};
    const Opening opening = opening_at(world.game->moment.state.realms[player_realm].site);
    return Source{world.geography, Game(world.geography, std::move(*world.game)), opening, file,
                  world.bookmark};
}

}  // namespace

Opening opening_at(const Site& site) {
    constexpr Fixed beyond_camp = 7 * metre;
    return {.focus = along_degrees(site.tile.centre(), site.yaw_deg, beyond_camp),
            .yaw_deg = static_cast<float>(site.yaw_deg)};
}

Result<Source> open_source(std::string_view source, const Packs& packs, Progress* progress) {
    FH_LET(origin, trace_source(source));
    if (origin.kind == Origin::Kind::Menu)
        return fail(ErrorCode::Invalid, "'{}' starts at the main menu, so it holds no world",
                    source);
    Progress unwatched;
    if (origin.kind == Origin::Kind::Layout)
        return open_scene(origin.file, packs, progress ? *progress : unwatched);
    FH_LET(opened, open_file(origin.file));
    if (!origin.may_be_saved_over) opened.file.clear();
    return std::move(opened);
}

}  // namespace fh::game
