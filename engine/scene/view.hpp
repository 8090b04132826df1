#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/scene/camera.hpp"

namespace fh {

enum class View : std::uint8_t { Land, Flat };
constexpr std::array<std::string_view, 2> view_names{"land", "flat"};

/// In the flat view, a metre of a building's height goes this far up the picture.
constexpr float flat_height_scale = 0.85F;

}  // namespace fh
