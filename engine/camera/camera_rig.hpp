#pragma once

#include <optional>

#include "engine/scene/camera.hpp"
#include "engine/scene/view.hpp"
#include "engine/world/bookmark.hpp"
#include "engine/world/land.hpp"

namespace fh {

/// What the player is looking at. Every view shares it, so switching keeps the place.
struct Focus {
    glm::dvec3 place{};  ///< On the ground or the sea.
    double distance_m = 30;
    float yaw_deg = 0;
    float pitch_deg = -17;  ///< Of the land view's line of sight.
};

/// The camera of each view. Moves change a goal, towards which the camera glides.
class CameraRig {
public:
    static constexpr double nearest_m = 4;
    static constexpr double farthest_m = 40'000;
    static constexpr float narrowest_span_m = 11;
    static constexpr float widest_span_m = 360;

    CameraRig(const Land& land, const Opening& opening, View view, float fov_deg);

    /// Moves on by one frame. `scene_height` is in the pixels that the world is drawn at.
    void advance(const Land& land, int scene_height, float elapsed_s);
    /// As of the last advance().
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] const Focus& focus() const { return shown_; }

    [[nodiscard]] View view() const { return view_; }
    void set_view(View view);

    /// Until the next move, which carries on from there.
    void hold(const ExactCamera& exact) { exact_ = exact; }
    /// Cuts to the shot.
    void open_on(const Land& land, const Opening& opening);
    /// Cuts to the place and the view that bookmark() gave.
    void resume(const Land& land, const Bookmark& bookmark);
    [[nodiscard]] Bookmark bookmark() const;
    /// Comes close enough to see people. A long way off, it cuts instead of gliding.
    void go_to(const Land& land, Point place);

    /// In heights of the picture, roughly: x to the right and y ahead.
    void pan(glm::vec2 amount);
    /// At once, as when the ground is dragged.
    void shift(glm::dvec2 metres);
    /// The land view turns freely; the flat view by quarters.
    void turn(float degrees);
    void turn_quarter(bool clockwise);
    void face_north();
    void tilt(float degrees);
    /// Multiplies the distance, keeping `anchor` where it is in the picture.
    void zoom(double factor, glm::dvec3 anchor);
    /// The same in the land view, stopping a few metres short of `thing`.
    void approach(double factor, glm::dvec3 thing);

private:
    void glide(LandReader& land, TileRect bounds, int scene_height, float elapsed_s);
    void follow_exact(const Land& land);
    [[nodiscard]] Camera land_camera(LandReader& land) const;
    [[nodiscard]] Camera flat_camera(int scene_height) const;
    [[nodiscard]] double reach_m() const;

    View view_;
    float fov_deg_;
    Focus goal_;
    Focus shown_;
    // The flat view faces the quarter nearest to the land view, so the scene keeps its layout.
    float flat_yaw_goal_deg_ = 0;
    float flat_yaw_deg_ = 0;
    float span_m_ = 0;  // 0 cuts to the goal.
    std::optional<ExactCamera> exact_;
    Camera camera_;
};

}  // namespace fh
