#pragma once

#include <bitset>
#include <memory>

#include "engine/camera/camera_rig.hpp"
#include "engine/platform/input.hpp"

namespace fh {

[[nodiscard]] Tile tile_at(glm::dvec3 place);

/// Where the camera shows the point this far above `foot`. From overhead, sprites lean up the
/// picture.
[[nodiscard]] glm::dvec3 raised(const Camera& camera, glm::dvec3 foot, double height_m);

/// A camera over some land, and the keys and mouse that move it.
class Viewport {
public:
    Viewport(std::shared_ptr<const Land> land, const Opening& opening, View view, float fov_deg);

    /// Says whether the event was the camera's. Pass every release, even one that something else
    /// has used. The release of a right button that did not turn the camera is left for others.
    bool handle(const InputEvent& event);
    /// The wheel, turned over something that stands on the ground and that it met at `thing`.
    void zoom_at(const WheelEvent& event, glm::dvec3 thing);
    void advance(Size size, int scene_height, float elapsed_s);

    void set_land(const std::shared_ptr<const Land>& land) { land_ = land; }
    [[nodiscard]] const std::shared_ptr<const Land>& land() const { return land_; }
    [[nodiscard]] CameraRig& rig() { return rig_; }
    [[nodiscard]] const Camera& camera() const { return rig_.camera(); }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] glm::vec2 pointer() const { return pointer_; }
    [[nodiscard]] bool is_dragged() const { return grabbed_ || turning_ == Turning::Moved; }

    /// The ground or sea under a pixel; nothing for the sky.
    [[nodiscard]] std::optional<glm::dvec3> surface_under(glm::vec2 pixel) const;

private:
    enum class Turning : std::uint8_t { No, Pressed, Moved };

    bool take(const KeyEvent& event);
    bool take(const ButtonEvent& event);
    bool take(const PointerEvent& event);
    bool take(const WheelEvent& event);
    bool take(const FocusLostEvent& event);
    static bool take(const TextEvent& /*event*/) { return false; }

    /// Where the pixel's ray meets level ground at this height, kept well short of the horizon.
    [[nodiscard]] glm::dvec3 level_place(glm::vec2 pixel, double height_m) const;
    [[nodiscard]] glm::dvec3 handhold(glm::vec2 pixel) const;

    std::shared_ptr<const Land> land_;
    CameraRig rig_;
    Size size_{1, 1};
    glm::vec2 pointer_{-1, -1};
    std::bitset<256> held_;
    std::optional<glm::dvec3> grabbed_;
    Turning turning_ = Turning::No;
    glm::vec2 turned_from_{};
};

}  // namespace fh
