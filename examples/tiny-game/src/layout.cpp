// How a game begins, on any land.

#include "flock.hpp"

namespace tiny {
namespace {

constexpr int survey_step_m = 32;
constexpr int sample_step_m = 4;
constexpr Fixed trodden_reach = 4 * metre;
constexpr Fixed most_rise = 3 * metre;
/// North of the fold, where the opening shot looks.
constexpr Tile to_the_bay{0, -90};
constexpr Tile to_the_hills{0, -2500};

/// Dry, open and nearly level.
bool is_fit(LandReader& land, TileRect meadow) {
    const Fixed level = land.corner_height(meadow.begin);
    for (int z = meadow.begin.z; z < meadow.end.z; z += sample_step_m) {
        for (int x = meadow.begin.x; x < meadow.end.x; x += sample_step_m) {
            const Surface surface = land.surface({x, z});
            if (surface.wooded || surface.height < 2 * metre ||
                std::abs(surface.height - level) > most_rise ||
                land.footing({x, z}) != Footing::Firm)
                return false;
        }
    }
    return true;
}

/// The meadow by a bay that has the highest hills beyond it.
std::optional<Fold> find_fold(const Land& land) {
    LandReader reader(land);
    std::optional<Fold> best;
    Fixed best_hills = std::numeric_limits<Fixed>::min();
    for (int z = 0; z < land.bounds().end.z; z += survey_step_m) {
        for (int x = 0; x < land.bounds().end.x; x += survey_step_m) {
            const Fold fold{{x, z}};
            if (reader.corner_height(fold.middle) < 0 ||
                reader.corner_height(fold.middle + to_the_bay) >= 0)
                continue;
            const Fixed hills = reader.corner_height(fold.middle + to_the_hills);
            if (hills <= best_hills || !is_fit(reader, fold.meadow())) continue;
            best = fold;
            best_hills = hills;
        }
    }
    return best;
}

}  // namespace

Pasture::Layout Pasture::Layout::read(const Value& root) {
    return {.sheep = root["flock"]["sheep"].integer(1, most_sheep)};
}

Result<> Pasture::lay_out(const Layout& layout) {
    const std::optional<Fold> fold = find_fold(land);
    if (!fold)
        return fail(ErrorCode::Invalid, "this land has no meadow by a bay; try another seed");
    state.fold = *fold;
    state.luck = Random::named(land.field().seed, "sheep");
    state.dog = {Route::standing((fold->middle + Tile{13, 22}).centre()), {-metre, 0}};

    fold->meadow().for_each([&](Tile tile) {
        TileEdit& edit = land.edits.change(tile);
        edit.plant = PlantState::Cleared;
        const auto wear = static_cast<Fixed>(distance(tile.centre(), fold->doorstep()));
        if (wear < state.luck.between(trodden_reach / 2, trodden_reach))
            edit.paint = land.rules().trodden_ground;
    });
    build_fence();
    begin_round(layout.sheep);
    return {};
}

bool Pasture::restore() {
    if (!land.bounds().contains(state.fold.middle)) return false;
    const auto is_on_land = [&](const Animal& one) { return one.route.lies_within(land.bounds()); };
    const auto has_passed = [&](Tick when) { return when >= 0 && when <= tick(); };
    build_fence();
    return is_on_land(state.dog) && std::ranges::all_of(state.sheep, is_on_land) &&
           !state.sheep.empty() && state.sheep.size() <= most_sheep &&
           has_passed(state.round_began) && has_passed(state.round_won.value_or(0)) &&
           has_passed(state.barked.value_or(0));
}

void Pasture::build_fence() {
    WalkMap& map = router.map();
    map.set_blocked(state.fold.pen(), true);
    map.set_blocked(state.fold.pen().grown(-1), false);
    map.set_blocked(state.fold.gateway(), false);
    map.set_blocked(state.fold.hut(), true);
}

void Pasture::begin_round(int sheep) {
    // Each has a plot of its own, in rows of five that fill from the middle.
    state.sheep.assign(sheep, {});
    for (int index = 0; Animal & one : state.sheep) {
        const Tile plot = state.fold.middle + Tile{(index + 2) % 5 * 5 - 12, 14 + index / 5 * 3};
        one.route = Route::standing(somewhere_in({plot, plot + Tile{3, 2}}, state.luck));
        one.facing = step(one.route.goal, somewhere_in(state.fold.meadow(), state.luck), metre);
        ++index;
    }
    ++state.round;
    state.round_began = tick();
    state.round_won.reset();
}

}  // namespace tiny
