#pragma once

#include "engine/render/sky/daylight.hpp"
#include "engine/render/sky/motes.hpp"
#include "engine/render/viewpoint.hpp"

namespace fh {
struct Scene;
}

namespace fh::render {

/// Of rain and of snow, each.
constexpr int most_drops = 9000;

/// Adds the rain and the snow that are in sight. They fall through a box that repeats across the
/// world, so a camera passes them by. `drift_m` is how far the wind has blown.
void add_precipitation(Motes& motes, const Scene& scene, const Daylight& day, const Viewpoint& view,
                       glm::dvec2 drift_m);

}  // namespace fh::render
