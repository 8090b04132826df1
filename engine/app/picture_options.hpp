#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/scene/scene.hpp"

namespace fh {

/// How a model that is on show should stand. The words are the user's, and may name nothing.
struct ModelChoices {
    std::optional<std::string> kind;
    std::optional<std::string> clip;
    std::optional<double> seconds;  ///< It is paused there.
    std::vector<std::string> sockets;

    [[nodiscard]] bool empty() const { return !kind && !clip && !seconds && sockets.empty(); }
};

/// What the user asks of a game's pictures.
struct PictureOptions {
    /// An index into the game's views, in place of the one that it would open in.
    std::optional<int> view;
    std::optional<ExactCamera> camera;  ///< In place of the opening shot.
    float fov_deg = usual_fov_deg;
    std::optional<float> hour;  ///< For the light and sky only.
    std::optional<Weather> weather;
    LayerSet hidden;
    ModelChoices model;
};

}  // namespace fh
