#pragma once

#include "engine/render/water/soundings.hpp"

namespace fh::render {

/// Gives each landmark that stands in the sea a shore where its model meets the water, so that
/// surf breaks round its feet.
void add_sea_rocks(const Survey& survey, const Land& land, const LandLooks& looks, NodeKey key,
                   Soundings& soundings);

}  // namespace fh::render
