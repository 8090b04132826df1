#pragma once

#include "engine/scene/figure_model.hpp"
#include "game/art/creatures/coat.hpp"

namespace fh::game {

/// Makes a creature's boxes, paints `coat`, which will lie at `region` in the atlas, and bakes its
/// clips. It has the sockets `head`, `mouth` and `back`. `seed` places its patches and spots.
[[nodiscard]] FigureModel build_creature(const Traits& traits, std::uint32_t seed,
                                         const Finish& outline, PixelRect region, Picture& coat);

}  // namespace fh::game
