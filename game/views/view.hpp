#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace fh::game {

enum class View : std::uint8_t { Land, Flat };
constexpr std::array<std::string_view, 2> view_names{"land", "flat"};

constexpr float usual_fov_deg = 45;

/// As `--camera` gives it. The flat view looks straight down on (x, z), and spans what a
/// perspective camera would from that height.
struct ExactCamera {
    double x = 0;
    double above_m = 0;  ///< Over the ground or water beneath.
    double z = 0;
    float yaw_deg = 0;
    float pitch_deg = 0;
};

}  // namespace fh::game
