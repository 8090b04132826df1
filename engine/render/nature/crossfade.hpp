#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace fh::render {

/// From the farthest to the nearest.
enum class Form : std::uint8_t { Card, Mesh, DetailedMesh };

/// How far one thing has changed from form to form. The new one fades in before the old one fades
/// out, so nothing shows through it. It has no defaults, for the sake of Sprout.
struct Crossfade {
    static constexpr int frames_between_forms = 16;

    /// Once in each frame that shows the thing; `frame` counts them. What was not shown in the
    /// last frame changes at once.
    void move_towards(Form form, std::uint8_t frame, bool at_once) {
        const int goal = static_cast<int>(form) * frames_between_forms;
        const bool was_shown = static_cast<std::uint8_t>(last_frame + 1) == frame;
        progress = was_shown && !at_once ? std::clamp(goal, progress - 1, progress + 1) : goal;
        last_frame = frame;
    }

    [[nodiscard]] float opacity_of(Form form) const {
        const int away = std::abs(progress - static_cast<int>(form) * frames_between_forms);
        return std::clamp(2 - 2.0F * static_cast<float>(away) / frames_between_forms, 0.0F, 1.0F);
    }

    std::uint8_t progress;
    std::uint8_t last_frame;
};

}  // namespace fh::render
