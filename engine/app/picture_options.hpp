#pragma once

#include <optional>

#include "engine/scene/scene.hpp"

namespace fh {

/// What the user asks of a game's pictures.
struct PictureOptions {
    /// An index into the game's views, in place of the one that it would open in.
    std::optional<int> view;
    std::optional<ExactCamera> camera;  ///< In place of the opening shot.
    float fov_deg = usual_fov_deg;
    std::optional<float> hour;  ///< For the light and sky only.
    std::optional<Weather> weather;
    LayerSet hidden;
};

}  // namespace fh
