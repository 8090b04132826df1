#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/scene/camera.hpp"

namespace fh::game {

enum class View : std::uint8_t { Land, Flat };
constexpr std::array<std::string_view, 2> view_names{"land", "flat"};

}  // namespace fh::game
