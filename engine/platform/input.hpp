#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <variant>

#include <glm/vec2.hpp>

namespace fh {

/// Keys by their place on a US keyboard, so that WASD stays a cluster on any layout. The values
/// are USB usage ids.
enum class Key : std::uint8_t {
    // clang-format off
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Zero,
    Enter, Escape, Backspace, Tab, Space, Minus, Equals,
    Grave = 53,
    F1 = 58, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Home = 74, PageUp, Delete, End, PageDown, Right, Left, Down, Up,
    // clang-format on
};

enum class Button : std::uint8_t { Left, Middle, Right };

struct KeyEvent {
    Key key{};
    bool down = true;
    bool repeat = false;
    bool control = false;
    bool shift = false;
};

/// Typed characters, in UTF-8.
struct TextEvent {
    std::array<char, 32> letters{};  ///< Ends with a zero.

    [[nodiscard]] std::string_view text() const { return letters.data(); }
};

/// Positions are in pixels of the picture, from its top left.
struct PointerEvent {
    glm::vec2 position{};
};

struct ButtonEvent {
    Button button{};
    bool down = true;
    glm::vec2 position{};
    bool shift = false;
};

struct WheelEvent {
    float notches = 0;  ///< Positive away from the user.
    glm::vec2 position{};
};

/// Held keys and buttons will not report their release.
struct FocusLostEvent {};

using InputEvent =
    std::variant<KeyEvent, TextEvent, PointerEvent, ButtonEvent, WheelEvent, FocusLostEvent>;

}  // namespace fh
