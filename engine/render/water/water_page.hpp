#pragma once

#include "engine/render/terrain/survey.hpp"

namespace fh::render {

/// Lays the sea, lakes and rivers over a page whose relief and material are painted. Their colour
/// goes into the material, so water that is too far off to move needs no shader of its own. The
/// rest goes into the shape's last two channels, the currents and the facts.
void paint_water(const Survey& survey, const Land& land, const LandLooks& looks, NodeKey key,
                 PageSize size, Page& page);

}  // namespace fh::render
