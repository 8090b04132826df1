#pragma once

#include <bitset>
#include <optional>

#include "engine/platform/input.hpp"
#include "engine/scene/view.hpp"
#include "engine/world/land.hpp"

namespace fh {

/// A camera that circles a thing, however small, and the keys and mouse that move it. The keys are
/// a Viewport's. Dragging with the left or right button turns it, and with the middle one pans.
class Orbit {
public:
    struct Shot {
        glm::dvec3 target{};  ///< In the land view. The flat view looks down on `flat_target`.
        double distance_m = 5;
        float yaw_deg = 0;
        float pitch_deg = -15;
        glm::dvec3 flat_target{};
        double span_m = 11;  ///< Of the flat view, from top to bottom.
        /// How far the target is from the middle, in heights of the picture to the right and up.
        glm::vec2 off_centre{};
        bool is_wide = false;  ///< The wheel zooms to the pointer, and not to the target.
    };

    Orbit(View view, float fov_deg) : view_(view), fov_deg_(fov_deg) {}

    /// Says whether the event was the camera's. The release of a left button that did not turn it
    /// is left for others, as a click.
    bool handle(const InputEvent& event);
    void advance(const Land& land, Size size, float elapsed_s);
    /// As of the last advance().
    [[nodiscard]] const Camera& camera() const { return camera_; }

    /// Glides there the short way round. Until time has passed, it cuts.
    void go_to(const Shot& shot);
    void cut_to(const Shot& shot) {
        go_to(shot);
        shown_ = shot;
    }
    /// Until the next move, which carries on from there.
    void hold(const ExactCamera& exact) { exact_ = exact; }
    /// Whether the user has put it anywhere but where go_to() did.
    [[nodiscard]] bool has_strayed() const { return strayed_ || exact_; }

    [[nodiscard]] View view() const { return view_; }
    void set_view(View view) { view_ = view; }
    [[nodiscard]] float fov_deg() const { return fov_deg_; }
    [[nodiscard]] glm::vec2 pointer() const { return pointer_; }
    [[nodiscard]] bool is_dragged() const { return dragged_; }

private:
    bool take(const KeyEvent& event);
    bool take(const ButtonEvent& event);
    bool take(const PointerEvent& event);
    bool take(const WheelEvent& event);
    bool take(const FocusLostEvent& event);
    static bool take(const TextEvent& /*event*/) { return false; }

    /// The goal, for the user to change.
    Shot& steer();
    /// In heights of the picture: x to the right and y ahead.
    void pan(glm::vec2 amount);
    void turn(glm::vec2 degrees);
    /// Towards the place this many heights of the picture right of the target and above it.
    void zoom(float notches, glm::vec2 towards);
    void follow_keys(float step_s);
    void follow_exact(LandReader& land);
    void place_camera(LandReader& land);
    [[nodiscard]] double height_of_picture_m(const Shot& shot) const;

    View view_;
    float fov_deg_;
    Shot goal_;
    Shot shown_;
    std::optional<ExactCamera> exact_;
    Camera camera_;
    bool has_run_ = false;
    bool strayed_ = false;

    Size size_{1, 1};
    std::bitset<256> held_;
    glm::vec2 pointer_{-1, -1};
    std::optional<Button> pressed_;
    glm::vec2 dragged_from_{};
    bool dragged_ = false;
};

}  // namespace fh
