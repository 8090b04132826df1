#include "engine/evidence/aiming.hpp"

#include <algorithm>

#include "engine/core/words.hpp"
#include "engine/debug/panel.hpp"
#include "engine/scene/picking.hpp"
#include "engine/ui/interface.hpp"

namespace fh::evidence {
namespace {

tl::unexpected<Error> not_shown(std::string_view name, const std::vector<std::string_view>& shown) {
    if (const auto nearest = nearest_word(name, shown))
        return fail(ErrorCode::Missing, "no widget '{}' is shown; did you mean '{}'?", name,
                    *nearest);
    return fail(ErrorCode::Missing, "no widget '{}' is shown, only: {}", name, listed(shown));
}

Result<ui::Widget*> find_widget(Subject& subject, std::string_view name) {
    ui::Interface* interface = subject.widgets();
    if (!interface) return fail(ErrorCode::Missing, "this game has no widgets");
    if (ui::Widget* widget = interface->find(name)) return widget;
    std::vector<std::string_view> shown;
    interface->root().for_each_visible([&](const ui::Widget& widget) {
        if (!widget.slot.name.empty()) shown.emplace_back(widget.slot.name);
    });
    return not_shown(name, shown);
}

Result<const debug::Control*> find_control(const Display& display, std::string_view name) {
    std::vector<std::string_view> shown;
    for (const debug::Control& control : display.debug_panel().controls()) {
        if (shown.emplace_back(control.name) == name) return &control;
    }
    if (!shown.empty()) return not_shown(name, shown);
    return fail(ErrorCode::Missing, "no widget '{}' is shown; the key Grave opens the debug panel",
                name);
}

/// A share of 1 still lies inside.
glm::vec2 point_in(ui::Rect area, const Target& target) {
    return area.from + glm::vec2(target.at) * (area.size() - 0.01F);
}

Result<glm::vec2> pixel_in_control(const Target& target, const Display& display) {
    FH_LET(control, find_control(display, target.name));
    if (!control->enabled) return fail(ErrorCode::Missing, "'{}' is disabled", target.name);
    if (!control->in_sight) return fail(ErrorCode::Missing, "'{}' is out of sight", target.name);
    return point_in(control->area, target);
}

/// The name of the widget that would take a click here, or of the nearest that holds it.
std::optional<std::string> widget_over(glm::vec2 pixel, Subject& subject, const Scene& scene) {
    ui::Interface* interface = subject.widgets();
    if (!interface || scene.hidden.has(Layer::Ui)) return std::nullopt;
    const ui::Widget* widget = interface->root().widget_at(pixel / interface->scale());
    while (widget && !widget->stops_pointer()) widget = widget->parent();
    if (!widget) return std::nullopt;
    while (widget->slot.name.empty() && widget->parent()) widget = widget->parent();
    return widget->slot.name;
}

Result<glm::vec2> pixel_in_widget(const Target& target, Subject& subject) {
    FH_LET(widget, find_widget(subject, target.name));
    if (!widget->is_enabled()) return fail(ErrorCode::Missing, "'{}' is disabled", target.name);
    ui::Interface& interface = widget->interface();
    const glm::vec2 point = point_in(widget->area(), target);
    const ui::Widget* top = interface.root().widget_at(point);
    if (top ? !top->is_within(*widget) && (widget->stops_pointer() || !widget->is_within(*top))
            : widget->stops_pointer())
        return fail(ErrorCode::Missing, "'{}' is covered, or out of sight", target.name);
    return point * interface.scale();
}

Result<glm::dvec3> place_of(const Target& target, Subject& subject, const Scene& scene) {
    if (!scene.land) return fail(ErrorCode::Missing, "no land is shown");
    glm::dvec3 place{target.at.x, 0, target.at.y};
    if (target.kind == Target::Kind::Place) {
        const std::optional<glm::dvec3> named = subject.place(target.name);
        if (!named) return fail(ErrorCode::Missing, "there is no '{}' just now", target.name);
        place = *named;
    }
    const CameraAxes level = axes_of({.yaw_deg = scene.camera.yaw_deg});
    place += glm::dvec3(level.right) * target.by.x + glm::dvec3(level.forward) * target.by.y;
    LandReader land(*scene.land);
    place.y = surface_height(land, place.x, place.z) + target.above_m;
    return place;
}

}  // namespace

Result<std::string> words_of_widget(std::string_view name, Subject& subject,
                                    const Display& display) {
    if (name.starts_with(debug::name_prefix)) {
        FH_LET(control, find_control(display, name));
        return std::string(control->words);
    }
    return find_widget(subject, name).map([](ui::Widget* widget) { return ui::words_in(*widget); });
}

void list_widgets(Subject& subject, const Display& display,
                  std::set<std::string, std::less<>>& names) {
    const auto add = [&](std::string_view name) {
        if (!name.empty() && !names.contains(name)) names.emplace(name);
    };
    for (const debug::Control& control : display.debug_panel().controls()) add(control.name);
    if (ui::Interface* interface = subject.widgets()) {
        interface->root().for_each_visible(
            [&](const ui::Widget& widget) { add(widget.slot.name); });
        if (interface->find("tooltip")) add("tooltip");
    }
}

Result<glm::vec2> pixel_for(const Target& target, Subject& subject, const Display& display) {
    if (target.kind == Target::Kind::Widget) {
        return target.name.starts_with(debug::name_prefix) ? pixel_in_control(target, display)
                                                           : pixel_in_widget(target, subject);
    }
    const Size size = display.size();
    if (!target.is_in_world())
        return glm::vec2(target.at) * glm::vec2(size.width - 1, size.height - 1);
    FH_LET(place, place_of(target, subject, display.scene()));
    const std::optional<glm::vec2> pixel = pixel_of(display.scene().camera, size, place);
    if (pixel && pixel->x >= 0 && pixel->y >= 0 && pixel->x < size.width && pixel->y < size.height)
        return *pixel;
    return fail(ErrorCode::Missing, "the place {:.0f}, {:.0f} is out of the picture; try 'look_at'",
                place.x, place.z);
}

Result<glm::vec2> uncovered_pixel_for(const Target& target, Subject& subject,
                                      const Display& display) {
    FH_LET(pixel, pixel_for(target, subject, display));
    if (display.debug_panel().covers(pixel) && target.kind == Target::Kind::Widget &&
        !target.name.starts_with(debug::name_prefix))
        return fail(ErrorCode::Missing, "'{}' is covered by the debug panel", target.name);
    if (!target.is_in_world()) return pixel;
    const std::optional<std::string> cover = display.debug_panel().covers(pixel)
                                                 ? "debug/panel"
                                                 : widget_over(pixel, subject, display.scene());
    if (!cover) return pixel;
    FH_LET(place, place_of(target, subject, display.scene()));
    return fail(ErrorCode::Missing, "the place {:.0f}, {:.0f} is covered by the widget '{}'",
                place.x, place.z, *cover);
}

Result<ExactCamera> camera_for(const actions::LookAt& look, Subject& subject, const Scene& scene) {
    constexpr double least_height_m = 1;
    FH_LET(place, place_of(look.target, subject, scene));
    const float yaw_deg = scene.camera.yaw_deg + look.turn_deg;
    if (scene.camera.projection == Projection::Overhead)
        return ExactCamera{place.x, look.distance_m, place.z, yaw_deg, look.pitch_deg};
    const glm::dvec3 forward = axes_of({.yaw_deg = yaw_deg, .pitch_deg = look.pitch_deg}).forward;
    const glm::dvec3 eye = place - forward * double{look.distance_m};
    LandReader land(*scene.land);
    return ExactCamera{eye.x, std::max(eye.y - surface_height(land, eye.x, eye.z), least_height_m),
                       eye.z, yaw_deg, look.pitch_deg};
}

}  // namespace fh::evidence
