#include "game/sim/scenario.hpp"

#include "game/sim/compass.hpp"
#include "game/sim/planner/layout.hpp"

namespace fh::game {
namespace {

/// A building may move this far to find room, so that a scene survives a pack with larger ones.
constexpr int leeway_m = 16;

class Stagehand {
public:
    explicit Stagehand(Game& game)
        : game_(game), site_(game.world().state.realms[player_realm].site) {}

    [[nodiscard]] Tile tile_at(Offset offset) const {
        const Point ahead = along_degrees(site_.tile.centre(), site_.yaw_deg, offset.ahead * metre);
        return Tile::under(along_degrees(ahead, site_.yaw_deg + 90, offset.right * metre));
    }

    Verdict operator()(const Scenario::Place& place) {
        const World& world = game_.world();
        const Tile middle = tile_at(place.at);
        std::optional<Rotation> rotation;
        if (place.faces) rotation = facing(middle, tile_at(*place.faces));
        FH_LET(command, place_near(world, player_realm, place.kind, middle, rotation, leeway_m));
        FH_TRY(give(command));

        const BuildingId id = world.index.realms[player_realm].buildings.back();
        for (const int percent : {place.built_percent, place.grown_percent}) {
            if (percent == 0) break;
            FH_TRY(give(GrantProgress{id, percent}));
        }
        const Goods lacking = place.holds.beyond(world.state.buildings[id].contents);
        return lacking.empty() ? Verdict{} : give(GrantGoods{id, lacking});
    }

    Verdict operator()(const Scenario::Mark& mark) {
        const Tile middle = tile_at(mark.at);
        return give(MarkZone{mark.kind, TileRect::spanning(middle, middle).grown(mark.radius_m)});
    }

    Verdict operator()(const Scenario::People& people) { return give(GrantPeople{people.count}); }

private:
    Verdict give(const Command& command) {
        return game_.submit({command, player_realm, Sender::Editor});
    }

    Game& game_;
    Site site_;
};

}  // namespace

Result<Source> stage_scenario(const Scenario& scenario,
                              const std::shared_ptr<const Geography>& geography,
                              const Rules& rules) {
    if (const std::optional<Tile> sight = scenario.sight) {
        Opening opening = scenario.camera;
        opening.focus = sight->centre();
        return Source{.geography = geography,
                      .opening = opening,
                      .is_sight = true,
                      .is_bestiary = scenario.is_bestiary};
    }
    FH_LET(game, Game::found(geography, rules, scenario.founding));
    Stagehand stagehand(game);
    for (std::size_t index = 0; index < scenario.commands.size(); ++index) {
        if (const Verdict verdict = std::visit(stagehand, scenario.commands[index]); !verdict) {
            return fail(ErrorCode::Invalid, "command {} is refused: {}", index + 1,
                        words_for(verdict.error()));
        }
    }
    for (int tick = 0; tick < scenario.ticks; ++tick) game.step();

    Opening opening = scenario.camera;
    opening.focus = stagehand.tile_at(scenario.focus).centre();
    opening.yaw_deg += static_cast<float>(game.world().state.realms[player_realm].site.yaw_deg);
    return Source{geography, std::move(game), opening};
}

}  // namespace fh::game
