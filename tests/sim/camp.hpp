#pragma once

#include <gmock/gmock.h>

#include "game/sim/game.hpp"
#include "game/sim/snapshot.hpp"
#include "game/sim/stores.hpp"
#include "tests/support/scratch.hpp"

namespace fh::test {

using namespace game;

/// On coast_and_cliffs(): 160 m from the sea.
constexpr Tile camp_tile{560, 1000};

[[nodiscard]] Game found_camp(std::uint64_t seed = 1, Tile tile = camp_tile);
void run(Game& game, Tick ticks, bool autoplay = false);
/// Through a file, as the player would.
[[nodiscard]] Game saved_and_loaded(const Game& game);

/// Goods are conserved, no reservation has leaked, every cache equals its rebuild, and the state
/// would be accepted from a file.
[[nodiscard]] testing::AssertionResult is_consistent(const World& world);
/// Names the first field that differs.
[[nodiscard]] testing::AssertionResult are_equal(const Game& a, const Game& b);

/// A new game with the base rules. Places are counted from the middle of the camp.
class Camp : public testing::Test {
protected:
    void TearDown() override { EXPECT_TRUE(is_consistent(world())); }

    [[nodiscard]] const World& world() const { return game.world(); }
    [[nodiscard]] const RealmTally& counted() const { return world().index.realms[player_realm]; }
    [[nodiscard]] ItemId item(std::string_view name) const { return *game.rules().find_item(name); }
    [[nodiscard]] int stock(std::string_view name) const {
        return holding_of(world(), player_realm, item(name)).count;
    }
    [[nodiscard]] const Building& building(BuildingId id) const {
        return world().state.buildings[id];
    }
    [[nodiscard]] PlaceBuilding placing(std::string_view kind, Tile offset) const {
        return {*game.rules().find_building(kind), camp_tile + offset};
    }
    [[nodiscard]] static TileRect round_camp(int radius) {
        return TileRect::spanning(camp_tile, camp_tile).grown(radius);
    }
    [[nodiscard]] Snapshot snapshot() const;

    Verdict give(const Command& command, Sender sender = Sender::Editor) {
        return game.submit({command, player_realm, sender});
    }
    BuildingId place(std::string_view kind, Tile offset);
    BuildingId raise(std::string_view kind, Tile offset);
    void grant(BuildingId id, std::string_view name, int count);
    /// Whether it came true within the ticks.
    [[nodiscard]] bool run_until(FunctionRef<bool()> done, Tick most = ticks_per_day);
    void run_to_hour(int hour) { run(game, world().clock().ticks_until(hour)); }

    Game game = found_camp();
    BuildingId cart = counted().buildings.front();
};

}  // namespace fh::test
