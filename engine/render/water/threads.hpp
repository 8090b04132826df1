#pragma once

#include "engine/render/land_looks.hpp"
#include "engine/render/terrain/node_key.hpp"
#include "engine/render/terrain/page.hpp"

namespace fh::render {

/// Draws the lines of the rivers that points `spacing_m` apart would break up. Once one is narrower
/// than a texel it stays that wide, and fades instead.
void paint_threads(const Land& land, const LandLooks& looks, NodeKey key, int spacing_m,
                   PageSize size, Page& page);

}  // namespace fh::render
