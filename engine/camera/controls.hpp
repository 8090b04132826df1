#pragma once

#include <algorithm>
#include <array>
#include <bitset>

#include "engine/platform/input.hpp"

// How keys and the mouse move any camera.
namespace fh::controls {

constexpr float pan_per_s = 1.1F;
constexpr float turn_deg_per_s = 95;
constexpr float tilt_deg_per_s = 45;
constexpr float zoom_notches_per_s = 5;
constexpr float drag_deg_per_picture = 160;
constexpr float drag_threshold_pixels = 5;
constexpr double land_zoom_per_notch = 1.25;
/// After a stall, the camera should not leap.
constexpr float longest_step_s = 0.25F;

constexpr std::array held_keys{Key::W,      Key::A,        Key::S,     Key::D,     Key::Q,
                               Key::E,      Key::Up,       Key::Down,  Key::Left,  Key::Right,
                               Key::PageUp, Key::PageDown, Key::Minus, Key::Equals};

/// What the keys that are held ask for, each from -1 to 1.
struct Steering {
    glm::vec2 heading{};  ///< To the right, and ahead.
    float turn = 0;
    float tilt = 0;
    float zoom = 0;
};

[[nodiscard]] inline Steering steering_of(const std::bitset<256>& held) {
    const auto axis = [&](std::initializer_list<Key> less, std::initializer_list<Key> more) {
        const auto is_held = [&](Key key) { return held[static_cast<std::size_t>(key)]; };
        return float(std::ranges::any_of(more, is_held)) -
               float(std::ranges::any_of(less, is_held));
    };
    return {{axis({Key::A, Key::Left}, {Key::D, Key::Right}),
             axis({Key::S, Key::Down}, {Key::W, Key::Up})},
            axis({Key::Q}, {Key::E}),
            axis({Key::PageUp}, {Key::PageDown}),
            axis({Key::Minus}, {Key::Equals})};
}

}  // namespace fh::controls
