#pragma once

#include <memory>
#include <span>

#include "engine/debug/control.hpp"
#include "engine/platform/input.hpp"
#include "engine/render/renderer.hpp"

namespace fh::debug {

/// The debug panel, and the legend of a debug view. While neither is shown it allocates nothing,
/// and Dear ImGui is not started before one is.
class Panel {
public:
    /// They outlive the panel.
    Panel(const Renderer& renderer, const gpu::Device& device, std::optional<DebugView> view);
    ~Panel();

    /// True if the event was the panel's, and the game should not have it. A release never is.
    /// While the player is typing, the key that opens the panel is a letter like any other.
    [[nodiscard]] bool take(const InputEvent& event, bool typing);

    /// Once the game has described a frame: makes the chosen changes to `scene`, and says how to
    /// draw it. What is returned lasts until the next call.
    [[nodiscard]] Result<DebugOptions> frame(Scene& scene, Size size, float elapsed_s);

    /// Whether a click here would be the panel's.
    [[nodiscard]] bool covers(glm::vec2 pixel) const;
    /// Whether a click now would be, also one on the picture.
    [[nodiscard]] bool has_pointer() const;
    [[nodiscard]] std::span<const Control> controls() const;
    /// For the clipboard, once after each click on Copy.
    [[nodiscard]] std::optional<ui::Phrase> take_copied();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace fh::debug
