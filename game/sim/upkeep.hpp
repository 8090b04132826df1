#pragma once

#include "game/sim/world.hpp"

// What happens with nobody doing it: fires burn, crops ripen, newcomers hear of the place.
namespace fh::game {

/// Each realm has its turn once a second.
void keep_up_realms(World& world);
void keep_up_building(World& world, Building& building);

/// Starts the record from which the trend of each stock is taken.
void restart_stock_record(World& world, RealmId realm);

/// Why no newcomer would come now; Welcome if one would.
enum class Prospect : std::uint8_t { Welcome, NoBed, LittleFood };
[[nodiscard]] Prospect prospect_of(const World& world, RealmId realm);

}  // namespace fh::game
