#include "engine/camera/viewport.hpp"

#include <cmath>

#include <glm/geometric.hpp>

#include "engine/camera/controls.hpp"
#include "engine/scene/picking.hpp"

namespace fh {
namespace {

using namespace controls;

/// One step of the flat view's crisp spans.
constexpr double flat_zoom_per_notch = 1.41421356;
/// Ground near the horizon is too far off to zoom to or drag by.
constexpr double reach_per_distance = 4;

double zoom_factor(View view, float notches) {
    return std::pow(view == View::Flat ? flat_zoom_per_notch : land_zoom_per_notch, -notches);
}

}  // namespace

Tile tile_at(glm::dvec3 place) {
    return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.z))};
}

glm::dvec3 raised(const Camera& camera, glm::dvec3 foot, double height_m) {
    if (camera.projection == Projection::Perspective) return foot + glm::dvec3(0, height_m, 0);
    return foot + glm::dvec3(axes_of(camera).up) * (height_m * flat_height_scale);
}

Viewport::Viewport(std::shared_ptr<const Land> land, const Opening& opening, View view,
                   float fov_deg)
    : land_(std::move(land)), rig_(*land_, opening, view, fov_deg) {
    rig_.advance(*land_, 1, 0);
    rig_.set_view(view);
}

bool Viewport::handle(const InputEvent& event) {
    return std::visit([this](const auto& kind) { return this->take(kind); }, event);
}

void Viewport::zoom_at(const WheelEvent& event, glm::dvec3 thing) {
    pointer_ = event.position;
    rig_.approach(zoom_factor(rig_.view(), event.notches), thing);
}

void Viewport::advance(Size size, int scene_height, float elapsed_s) {
    size_ = {std::max(size.width, 1), std::max(size.height, 1)};
    const float step_s = std::min(elapsed_s, longest_step_s);
    const auto [heading, turn, tilt, zoom] = steering_of(held_);
    if (heading != glm::vec2()) rig_.pan(glm::normalize(heading) * pan_per_s * step_s);
    if (turn != 0) rig_.turn(turn * turn_deg_per_s * step_s);
    if (tilt != 0) rig_.tilt(tilt * tilt_deg_per_s * step_s);
    if (zoom != 0)
        rig_.zoom(zoom_factor(rig_.view(), zoom * zoom_notches_per_s * step_s), rig_.focus().place);
    rig_.advance(*land_, scene_height, elapsed_s);
}

std::optional<glm::dvec3> Viewport::surface_under(glm::vec2 pixel) const {
    const Ray ray = ray_through(camera(), size_, pixel);
    const std::optional<double> distance = hit_surface(*land_, ray);
    return distance ? std::optional(ray.at(*distance)) : std::nullopt;
}

glm::dvec3 Viewport::level_place(glm::vec2 pixel, double height_m) const {
    const Ray ray = ray_through(camera(), size_, pixel);
    const double reach_m =
        reach_per_distance * glm::distance(camera().position, rig_.focus().place);
    const double drop_m = ray.origin.y - height_m;
    const double along = drop_m * ray.direction.y < 0 ? drop_m / -ray.direction.y : reach_m;
    const glm::dvec3 place = ray.at(std::min(along, reach_m));
    return {place.x, height_m, place.z};
}

glm::dvec3 Viewport::handhold(glm::vec2 pixel) const {
    return level_place(pixel, surface_under(pixel).value_or(rig_.focus().place).y);
}

bool Viewport::take(const KeyEvent& event) {
    if (!event.down) held_.reset(static_cast<std::size_t>(event.key));
    if (!event.down || event.control) return false;
    if (event.key == Key::F1 || event.key == Key::F2) {
        rig_.set_view(event.key == Key::F1 ? View::Land : View::Flat);
        return true;
    }
    if (std::ranges::find(held_keys, event.key) == held_keys.end()) return false;
    held_.set(static_cast<std::size_t>(event.key));
    if (rig_.view() == View::Flat && !event.repeat && (event.key == Key::Q || event.key == Key::E))
        rig_.turn_quarter(event.key == Key::E);
    return true;
}

bool Viewport::take(const ButtonEvent& event) {
    pointer_ = event.position;
    if (event.button == Button::Left) return false;
    if (event.button == Button::Middle) {
        grabbed_ = event.down ? std::optional(handhold(pointer_)) : std::nullopt;
        return true;
    }
    const bool turned = turning_ == Turning::Moved;
    turning_ = event.down ? Turning::Pressed : Turning::No;
    turned_from_ = pointer_;
    return event.down || turned;
}

bool Viewport::take(const PointerEvent& event) {
    pointer_ = event.position;
    if (grabbed_) {
        const glm::dvec3 slip = *grabbed_ - level_place(pointer_, grabbed_->y);
        rig_.shift({slip.x, slip.z});
        grabbed_ = level_place(pointer_, grabbed_->y);
    }
    if (turning_ == Turning::Pressed &&
        glm::distance(pointer_, turned_from_) > drag_threshold_pixels)
        turning_ = Turning::Moved;
    if (turning_ == Turning::Moved) {
        const glm::vec2 degrees =
            (pointer_ - turned_from_) * drag_deg_per_picture / static_cast<float>(size_.height);
        rig_.turn(degrees.x);
        rig_.tilt(-degrees.y);
        turned_from_ = pointer_;
    }
    return false;
}

bool Viewport::take(const WheelEvent& event) {
    pointer_ = event.position;
    rig_.zoom(zoom_factor(rig_.view(), event.notches), handhold(pointer_));
    return true;
}

bool Viewport::take(const FocusLostEvent& /*event*/) {
    held_.reset();
    grabbed_.reset();
    turning_ = Turning::No;
    return false;
}

}  // namespace fh
