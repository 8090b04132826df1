#include "engine/camera/orbit.hpp"

#include <cmath>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "engine/camera/controls.hpp"
#include "engine/scene/picking.hpp"

namespace fh {
namespace {

using namespace controls;

constexpr float glide_per_s = 8;
constexpr float highest_pitch_deg = 10;
constexpr float lowest_pitch_deg = -88;
constexpr double nearest_m = 0.5;
constexpr double farthest_m = 400;
constexpr double clearance_m = 0.3;
constexpr double flat_height_m = 400;
constexpr float quarter_deg = 90;

}  // namespace

bool Orbit::handle(const InputEvent& event) {
    return std::visit([this](const auto& kind) { return this->take(kind); }, event);
}

void Orbit::go_to(const Shot& shot) {
    exact_.reset();
    strayed_ = false;
    goal_ = shot;
    shown_.yaw_deg = shot.yaw_deg + std::remainder(shown_.yaw_deg - shot.yaw_deg, 4 * quarter_deg);
    if (!has_run_) shown_ = shot;
}

Orbit::Shot& Orbit::steer() {
    exact_.reset();
    strayed_ = true;
    return goal_;
}

double Orbit::height_of_picture_m(const Shot& shot) const {
    if (view_ == View::Flat) return shot.span_m;
    return 2 * shot.distance_m * std::tan(glm::radians(fov_deg_ / 2));
}

void Orbit::pan(glm::vec2 amount) {
    const CameraAxes level = axes_of({.yaw_deg = goal_.yaw_deg});
    const glm::dvec3 step =
        glm::dvec3(level.right * amount.x + level.forward * amount.y) * height_of_picture_m(goal_);
    steer().target += step;
    goal_.flat_target += step;
}

void Orbit::turn(glm::vec2 degrees) {
    if (view_ == View::Flat) return;
    steer().yaw_deg += degrees.x;
    goal_.pitch_deg = std::clamp(goal_.pitch_deg + degrees.y, lowest_pitch_deg, highest_pitch_deg);
}

void Orbit::zoom(float notches, glm::vec2 towards) {
    double& reach_m = view_ == View::Flat ? steer().span_m : steer().distance_m;
    const double wanted_m =
        std::clamp(reach_m * std::pow(land_zoom_per_notch, -notches), nearest_m, farthest_m);
    pan(towards * static_cast<float>(1 - wanted_m / reach_m));
    reach_m = wanted_m;
}

void Orbit::follow_keys(float step_s) {
    const Steering keys = steering_of(held_);
    if (keys.heading != glm::vec2()) pan(glm::normalize(keys.heading) * pan_per_s * step_s);
    if (keys.turn != 0 || keys.tilt != 0)
        turn(glm::vec2(keys.turn * turn_deg_per_s, keys.tilt * tilt_deg_per_s) * step_s);
    if (keys.zoom != 0) zoom(keys.zoom * zoom_notches_per_s * step_s, {});
}

void Orbit::advance(const Land& land, Size size, float elapsed_s) {
    size_ = {std::max(size.width, 1), std::max(size.height, 1)};
    has_run_ |= elapsed_s > 0;
    follow_keys(std::min(elapsed_s, longest_step_s));
    LandReader reader(land);
    if (exact_) return follow_exact(reader);

    const TileRect bounds = land.bounds();
    for (glm::dvec3* place : {&goal_.target, &goal_.flat_target}) {
        place->x = std::clamp<double>(place->x, bounds.begin.x, bounds.end.x);
        place->z = std::clamp<double>(place->z, bounds.begin.z, bounds.end.z);
    }
    const float share = 1 - std::exp(-glide_per_s * elapsed_s);
    const auto glide = [&](auto Shot::* part) {
        shown_.*part = glm::mix(shown_.*part, goal_.*part, share);
    };
    glide(&Shot::target);
    glide(&Shot::distance_m);
    glide(&Shot::yaw_deg);
    glide(&Shot::pitch_deg);
    glide(&Shot::flat_target);
    glide(&Shot::span_m);
    glide(&Shot::off_centre);
    place_camera(reader);
}

void Orbit::place_camera(LandReader& land) {
    camera_ = {.yaw_deg = shown_.yaw_deg, .pitch_deg = shown_.pitch_deg, .fov_deg = fov_deg_};
    if (view_ == View::Flat) {
        camera_.pitch_deg = -quarter_deg;
        camera_.projection = Projection::Overhead;
        camera_.span_m = static_cast<float>(shown_.span_m);
    }
    const CameraAxes axes = axes_of(camera_);
    const glm::dvec3 aside(axes.right * shown_.off_centre.x + axes.up * shown_.off_centre.y);
    glm::dvec3& eye = camera_.position;
    eye = view_ == View::Flat ? shown_.flat_target + glm::dvec3(0, flat_height_m, 0)
                              : shown_.target - glm::dvec3(axes.forward) * shown_.distance_m;
    eye -= aside * height_of_picture_m(shown_);
    eye.y = std::max(eye.y, surface_height(land, eye.x, eye.z) + clearance_m);
}

void Orbit::follow_exact(LandReader& land) {
    const auto [x, above_m, z, yaw_deg, pitch_deg] = *exact_;
    const glm::dvec3 beneath{x, surface_height(land, x, z), z};
    const Camera exact{.position = beneath + glm::dvec3(0, above_m, 0),
                       .yaw_deg = yaw_deg,
                       .pitch_deg = pitch_deg,
                       .fov_deg = fov_deg_};
    goal_ = {.target = exact.position + glm::dvec3(axes_of(exact).forward) * goal_.distance_m,
             .distance_m = goal_.distance_m,
             .yaw_deg = yaw_deg,
             .pitch_deg = pitch_deg,
             .flat_target = beneath,
             .span_m = 1 / pixels_per_metre(exact, 1, std::max(1.0F, float(above_m)))};
    shown_ = goal_;
    place_camera(land);
    if (view_ == View::Land) camera_ = exact;
}

bool Orbit::take(const KeyEvent& event) {
    if (!event.down) held_.reset(static_cast<std::size_t>(event.key));
    if (!event.down || event.control) return false;
    if (event.key == Key::F1 || event.key == Key::F2) {
        view_ = event.key == Key::F1 ? View::Land : View::Flat;
        return true;
    }
    if (std::ranges::find(held_keys, event.key) == held_keys.end()) return false;
    held_.set(static_cast<std::size_t>(event.key));
    if (view_ == View::Flat && !event.repeat && (event.key == Key::Q || event.key == Key::E))
        steer().yaw_deg += event.key == Key::E ? quarter_deg : -quarter_deg;
    return true;
}

bool Orbit::take(const ButtonEvent& event) {
    pointer_ = dragged_from_ = event.position;
    const bool is_click = !event.down && pressed_ == Button::Left && !dragged_;
    pressed_ = event.down ? std::optional(event.button) : std::nullopt;
    dragged_ = false;
    return !is_click;
}

bool Orbit::take(const PointerEvent& event) {
    pointer_ = event.position;
    dragged_ |= pressed_ && glm::distance(pointer_, dragged_from_) > drag_threshold_pixels;
    if (!dragged_) return false;
    const glm::vec2 moved =
        (pointer_ - std::exchange(dragged_from_, pointer_)) / static_cast<float>(size_.height);
    if (pressed_ == Button::Middle || view_ == View::Flat) {
        pan({-moved.x, moved.y});
    } else {
        turn(glm::vec2(moved.x, -moved.y) * drag_deg_per_picture);
    }
    return false;
}

bool Orbit::take(const WheelEvent& event) {
    pointer_ = event.position;
    const glm::vec2 from_middle =
        (pointer_ - glm::vec2(size_.width, size_.height) / 2.0F) / static_cast<float>(size_.height);

    zoom(event.notches, goal_.is_wide ? glm::vec2(from_middle.x, -from_middle.y) : glm::vec2());
    return true;
}

bool Orbit::take(const FocusLostEvent& /*event*/) {
    held_.reset();
    pressed_.reset();
    dragged_ = false;
    return false;
}

}  // namespace fh
