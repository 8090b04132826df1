#include "engine/camera/camera_rig.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "engine/scene/picking.hpp"
#include "engine/world/rim.hpp"

namespace fh {
namespace {

constexpr float glide_per_s = 11;
constexpr float settle_on_ground_per_s = 5;
constexpr float shallowest_pitch_deg = -2;
constexpr float steepest_pitch_deg = -85;
/// Looking out, the focus sits in the lower third, under the view; looking down, in the middle.
constexpr float focus_drop_per_fov = 0.17F;
constexpr double clearance_m = 1.4;
constexpr double clearance_per_distance = 0.03;
constexpr double close_look_m = 45;
constexpr double closest_approach_m = 6;
constexpr double longest_glide_per_distance = 12;

constexpr double span_per_distance = 0.8;
constexpr float sprite_pixels_per_m = 16;
constexpr float span_steps_per_doubling = 2;
constexpr double flat_height_m = 400;
constexpr float quarter_deg = 90;
constexpr float whole_turn_deg = 4 * quarter_deg;
constexpr float hundredths = 100;

float focus_drop_deg(float pitch_deg, float fov_deg) {
    return focus_drop_per_fov * fov_deg * (1 - glm::smoothstep(25.0F, 70.0F, -pitch_deg));
}

glm::dvec3 sight_line(float yaw_deg, float pitch_deg) {
    return axes_of({.yaw_deg = yaw_deg, .pitch_deg = pitch_deg}).forward;
}

glm::dvec3 on_surface(LandReader& land, double x, double z) {
    return {x, surface_height(land, x, z), z};
}

float nearest_quarter(float yaw_deg) {
    return std::round(yaw_deg / quarter_deg) * quarter_deg;
}

/// Sprites are crispest at their own size, and at its halves and doubles.
float crisp_span_m(double distance_m, int scene_height) {
    const float natural_m = static_cast<float>(std::max(scene_height, 1)) / sprite_pixels_per_m;
    const float wanted_m = std::clamp(static_cast<float>(distance_m * span_per_distance),
                                      CameraRig::narrowest_span_m, CameraRig::widest_span_m);
    const float steps = std::round(std::log2(wanted_m / natural_m) * span_steps_per_doubling);
    return natural_m * std::exp2(steps / span_steps_per_doubling);
}

/// The focus from which the land view would have this eye, where the ground is `drop_m` below it.
Focus focus_seen_from(glm::dvec3 eye, float yaw_deg, float pitch_deg, float fov_deg,
                      double drop_m) {
    pitch_deg = std::clamp(pitch_deg, steepest_pitch_deg, shallowest_pitch_deg);
    const glm::dvec3 line = sight_line(yaw_deg, pitch_deg - focus_drop_deg(pitch_deg, fov_deg));
    const double distance_m =
        std::clamp(drop_m / -line.y, CameraRig::nearest_m, CameraRig::farthest_m);
    return {eye + line * distance_m, distance_m, yaw_deg, pitch_deg};
}

}  // namespace

CameraRig::CameraRig(const Land& land, const Opening& opening, View view, float fov_deg)
    : view_(view), fov_deg_(fov_deg) {
    open_on(land, opening);
}

void CameraRig::open_on(const Land& land, const Opening& opening) {
    LandReader reader(land);
    goal_ = {on_surface(reader, to_metres(opening.focus.x), to_metres(opening.focus.z)),
             opening.distance_m, opening.yaw_deg, opening.pitch_deg};
    shown_ = goal_;
    flat_yaw_deg_ = flat_yaw_goal_deg_ = nearest_quarter(opening.yaw_deg);
    span_m_ = 0;
    exact_.reset();
}

void CameraRig::resume(const Land& land, const Bookmark& bookmark) {
    const auto [begin, end] = rim_of(land.field());
    open_on(land, {.focus = {std::clamp(bookmark.focus.x, begin.x * metre, end.x * metre),
                             std::clamp(bookmark.focus.z, begin.z * metre, end.z * metre)},
                   .yaw_deg = std::remainder(bookmark.yaw / hundredths, whole_turn_deg),
                   .pitch_deg = std::clamp(bookmark.pitch / hundredths, steepest_pitch_deg,
                                           shallowest_pitch_deg),
                   .distance_m = std::clamp<float>(bookmark.distance_cm / hundredths, nearest_m,
                                                   farthest_m)});
    set_view(bookmark.flat ? View::Flat : View::Land);
}

Bookmark CameraRig::bookmark() const {
    const auto stored = [](double value) {
        return static_cast<int>(std::lround(value * hundredths));
    };
    return {.focus = {to_fixed(shown_.place.x), to_fixed(shown_.place.z)},
            .distance_cm = stored(shown_.distance_m),
            .yaw = stored(std::remainder(shown_.yaw_deg, whole_turn_deg)),
            .pitch = stored(shown_.pitch_deg),
            .flat = view_ == View::Flat};
}

void CameraRig::go_to(const Land& land, Point place) {
    LandReader reader(land);
    exact_.reset();
    goal_.place = on_surface(reader, to_metres(place.x), to_metres(place.z));
    goal_.distance_m = std::min(goal_.distance_m, close_look_m);
    if (glm::distance(goal_.place, shown_.place) > longest_glide_per_distance * shown_.distance_m)
        shown_ = goal_;
}

void CameraRig::set_view(View view) {
    view_ = view;
    flat_yaw_deg_ = flat_yaw_goal_deg_;
    span_m_ = 0;
}

double CameraRig::reach_m() const {
    return view_ == View::Flat ? span_m_ : shown_.distance_m;
}

void CameraRig::pan(glm::vec2 amount) {
    exact_.reset();
    const CameraAxes level = axes_of({.yaw_deg = camera_.yaw_deg});
    goal_.place += glm::dvec3(level.right * amount.x + level.forward * amount.y) * reach_m();
}

void CameraRig::shift(glm::dvec2 metres) {
    exact_.reset();
    const glm::dvec3 step{metres.x, 0, metres.y};
    goal_.place += step;
    shown_.place += step;
    camera_.position += step;
}

void CameraRig::turn(float degrees) {
    if (view_ == View::Flat) return;
    exact_.reset();
    goal_.yaw_deg += degrees;
    flat_yaw_goal_deg_ = nearest_quarter(goal_.yaw_deg);
}

void CameraRig::turn_quarter(bool clockwise) {
    exact_.reset();
    flat_yaw_goal_deg_ += clockwise ? quarter_deg : -quarter_deg;
    goal_.yaw_deg = shown_.yaw_deg = flat_yaw_goal_deg_;
}

void CameraRig::face_north() {
    exact_.reset();
    const float yaw_deg = view_ == View::Flat ? flat_yaw_goal_deg_ : goal_.yaw_deg;
    goal_.yaw_deg = flat_yaw_goal_deg_ = std::round(yaw_deg / whole_turn_deg) * whole_turn_deg;
}

void CameraRig::tilt(float degrees) {
    if (view_ == View::Flat) return;
    exact_.reset();
    goal_.pitch_deg =
        std::clamp(goal_.pitch_deg + degrees, steepest_pitch_deg, shallowest_pitch_deg);
}

void CameraRig::zoom(double factor, glm::dvec3 anchor) {
    exact_.reset();
    const bool flat = view_ == View::Flat;
    const double least_m = flat ? narrowest_span_m / span_per_distance : nearest_m;
    const double most_m = flat ? widest_span_m / span_per_distance : farthest_m;
    const double before_m = std::clamp(goal_.distance_m, least_m, most_m);
    goal_.distance_m = std::clamp(before_m * factor, least_m, most_m);
    goal_.place = anchor + (goal_.place - anchor) * (goal_.distance_m / before_m);
}

void CameraRig::approach(double factor, glm::dvec3 thing) {
    const float pitch_deg = goal_.pitch_deg - focus_drop_deg(goal_.pitch_deg, fov_deg_);
    const glm::dvec3 eye = glm::dvec3(goal_.place.x, shown_.place.y, goal_.place.z) -
                           sight_line(goal_.yaw_deg, pitch_deg) * goal_.distance_m;
    const double gap_m = std::max(glm::distance(eye, thing), closest_approach_m);
    zoom(std::max(factor, closest_approach_m / gap_m), thing);
}

void CameraRig::advance(const Land& land, int scene_height, float elapsed_s) {
    if (exact_) {
        follow_exact(land);
        return;
    }
    LandReader reader(land);
    // The rim takes some finding, and matters only out at sea.
    const bool is_on_field =
        land.bounds().contains({int(std::floor(goal_.place.x)), int(std::floor(goal_.place.z))});
    glide(reader, is_on_field ? land.bounds() : rim_of(land.field()), scene_height, elapsed_s);
    camera_ = view_ == View::Flat ? flat_camera(scene_height) : land_camera(reader);
}

void CameraRig::glide(LandReader& land, TileRect bounds, int scene_height, float elapsed_s) {
    goal_.place.x = std::clamp<double>(goal_.place.x, bounds.begin.x, bounds.end.x);
    goal_.place.z = std::clamp<double>(goal_.place.z, bounds.begin.z, bounds.end.z);

    const float share = 1 - std::exp(-glide_per_s * elapsed_s);
    shown_.place.x = glm::mix(shown_.place.x, goal_.place.x, share);
    shown_.place.z = glm::mix(shown_.place.z, goal_.place.z, share);
    shown_.place.y = glm::mix(shown_.place.y, surface_height(land, shown_.place.x, shown_.place.z),
                              1 - std::exp(-settle_on_ground_per_s * elapsed_s));
    shown_.distance_m = glm::mix(shown_.distance_m, goal_.distance_m, share);
    shown_.yaw_deg = glm::mix(shown_.yaw_deg, goal_.yaw_deg, share);
    shown_.pitch_deg = glm::mix(shown_.pitch_deg, goal_.pitch_deg, share);

    // The flat view's last fraction of a pixel would shimmer for as long as it took.
    const auto arriving = [share](float from, float to, float near_enough) {
        return std::abs(to - from) < near_enough ? to : glm::mix(from, to, share);
    };
    const float span_goal_m = crisp_span_m(goal_.distance_m, scene_height);
    span_m_ = span_m_ > 0 ? arriving(span_m_, span_goal_m, span_goal_m / 500) : span_goal_m;
    flat_yaw_deg_ = arriving(flat_yaw_deg_, flat_yaw_goal_deg_, 0.2F);
}

void CameraRig::follow_exact(const Land& land) {
    LandReader reader(land);
    const glm::dvec3 beneath = on_surface(reader, exact_->x, exact_->z);
    camera_ = {.position = beneath + glm::dvec3(0, exact_->above_m, 0),
               .yaw_deg = exact_->yaw_deg,
               .pitch_deg = exact_->pitch_deg,
               .fov_deg = fov_deg_};
    goal_ = focus_seen_from(camera_.position, exact_->yaw_deg, exact_->pitch_deg, fov_deg_,
                            exact_->above_m);
    span_m_ = 1 / pixels_per_metre(camera_, 1, std::max(1.0F, float(exact_->above_m)));
    if (view_ == View::Flat) {
        camera_.projection = Projection::Overhead;
        camera_.span_m = span_m_;
        camera_.position.y = beneath.y + std::max(flat_height_m, exact_->above_m);
        goal_.place = beneath;
        goal_.distance_m = span_m_ / span_per_distance;
    }
    shown_ = goal_;
    flat_yaw_deg_ = exact_->yaw_deg;
    flat_yaw_goal_deg_ = nearest_quarter(exact_->yaw_deg);
}

Camera CameraRig::land_camera(LandReader& land) const {
    const float drop_deg = focus_drop_deg(shown_.pitch_deg, fov_deg_);
    const glm::dvec3 back =
        sight_line(shown_.yaw_deg, shown_.pitch_deg - drop_deg) * -shown_.distance_m;

    // The eye rises until it is clear of the ground, and so is the nearer half of its line of
    // sight.
    const double gap_m = clearance_m + clearance_per_distance * shown_.distance_m;
    double rise_m = back.y;
    for (const double along : {0.5, 0.75, 1.0}) {
        const glm::dvec3 place = shown_.place + back * along;
        const double ground_m = surface_height(land, place.x, place.z) - shown_.place.y;
        rise_m = std::max(rise_m, ground_m / along + gap_m);
    }
    const double down_deg = glm::degrees(std::atan2(rise_m, std::hypot(back.x, back.z)));
    return {.position = shown_.place + glm::dvec3(back.x, rise_m, back.z),
            .yaw_deg = shown_.yaw_deg,
            .pitch_deg = drop_deg - static_cast<float>(down_deg),
            .fov_deg = fov_deg_};
}

Camera CameraRig::flat_camera(int scene_height) const {
    // Moving by whole pixels keeps the sprites from crawling.
    const double pixel_m = static_cast<double>(span_m_) / std::max(scene_height, 1);
    const glm::dvec3 place = glm::round(shown_.place / pixel_m) * pixel_m;
    return {.position = {place.x, shown_.place.y + flat_height_m, place.z},
            .yaw_deg = flat_yaw_deg_,
            .pitch_deg = -quarter_deg,
            .projection = Projection::Overhead,
            .fov_deg = fov_deg_,
            .span_m = span_m_};
}

}  // namespace fh
