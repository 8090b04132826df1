#include "engine/debug/measure_page.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace fh::debug {
namespace {

constexpr float tolerable_error_pixels = 1;
constexpr glm::ivec2 samples{12, 8};

ui::Phrase error_words(std::optional<float> error) {
    return error ? ui::Phrase("{:.2f} px", *error) : ui::Phrase("-");
}

Colour verdict_on(std::optional<float> error) {
    return error.value_or(0) <= tolerable_error_pixels ? colours::green_ink : colours::red_ink;
}

void draw_pin(ImDrawList& list, glm::vec2 at, float radius, Colour colour) {
    constexpr int sides = 12;
    list.AddCircleFilled(im(at), radius + 1.5F, im(colours::ink), sides);
    list.AddCircleFilled(im(at), radius, im(colour), sides);
}

/// In pieces, of which those behind the camera are left out.
void draw_tape(ImDrawList& list, const Surveyor& surveyor, glm::dvec3 from, glm::dvec3 to,
               float width) {
    constexpr int pieces = 20;
    const auto end_of = [&](int piece) {
        return surveyor.drawn_at(glm::mix(from, to, static_cast<double>(piece) / pieces));
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const std::optional<glm::vec2> start = end_of(piece);
        const std::optional<glm::vec2> end = end_of(piece + 1);
        if (!start || !end) continue;
        list.AddLine(im(*start), im(*end), im(colours::ink), width + 2);
        list.AddLine(im(*start), im(*end), im(piece % 2 == 0 ? colours::cream : colours::ember),
                     width);
    }
}

void draw_ruler(const Surveyor& surveyor, glm::dvec3 from, glm::dvec3 to) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const float line = Gui::line();
    draw_tape(list, surveyor, from, to, line / 6);
    for (const glm::dvec3& end : {from, to}) {
        if (const auto pixel = surveyor.drawn_at(end))
            draw_pin(list, *pixel, line / 5, colours::gold);
    }
    const std::optional<glm::vec2> middle = surveyor.drawn_at((from + to) / 2.0);
    if (!middle || from == to) return;
    const ui::Phrase words = length_words(glm::distance(from, to));
    const glm::vec2 at = *middle - glm::vec2(0, 1.2F * line);
    const glm::vec2 half{(Gui::width_of(words) + line) / 2, 0.65F * line};
    list.AddRectFilled(im(at - half), im(at + half), im(colours::timber), line / 4);
    Gui::write(list, at, {0.5F, 0.5F}, colours::cream, words);
}

/// Marks each sample by its verdict, and returns the worst error.
std::optional<float> check_samples(const Surveyor& surveyor) {
    std::optional<float> worst;
    for (int index = 0; index < samples.x * samples.y; ++index) {
        const glm::vec2 pixel = (glm::vec2(index % samples.x, index / samples.x) + 0.5F) /
                                glm::vec2(samples) * surveyor.picture().size();
        const std::optional<float> error = surveyor.round_trip_error(pixel);
        if (!error) continue;
        worst = std::max(worst.value_or(0), *error);
        draw_pin(*ImGui::GetBackgroundDrawList(), pixel, Gui::line() / 7,
                 *error <= tolerable_error_pixels ? colours::cream : rgb(0xff3030));
    }
    return worst;
}

}  // namespace

void MeasurePage::show_camera(Gui& gui, const Surveyor& surveyor) {
    const Camera& camera = surveyor.camera();
    const ExactCamera exact = surveyor.exact_camera();
    const ui::Phrase numbers("{:.1f},{:.1f},{:.1f},{:.1f},{:.1f}", exact.x, exact.above_m, exact.z,
                             exact.yaw_deg, exact.pitch_deg);
    gui.readout("camera", "", numbers);
    ImGui::AlignTextToFramePadding();
    const ui::Phrase lens =
        camera.projection == Projection::Overhead
            ? ui::Phrase("Spans {}", std::string_view(length_words(camera.span_m)))
            : ui::Phrase("Altitude {}, lens {:.0f}°",
                         std::string_view(length_words(camera.position.y)), camera.fov_deg);
    const std::string_view words = lens;
    ImGui::TextDisabled("%.*s", static_cast<int>(words.size()), words.data());
    gui.name_item("lens", words);
    const float width = 3 * Gui::line();
    ImGui::SameLine(ImGui::GetContentRegionMax().x - width);
    if (gui.button("copy", "Copy", width)) copied_ = ui::Phrase("--camera {}", numbers.view());
}

void MeasurePage::show_ruler(Gui& gui, const Surveyor& surveyor, const Hand& hand,
                             std::optional<glm::dvec3> pointed_at) {
    if (wants_picture && hand.released) {
        // A drag from one end to the other serves as both clicks.
        const bool dragged = glm::distance(*hand.pressed_at, hand.pointer) > Gui::line() / 2;
        if (!from_ && dragged) from_ = surveyor.ground_at(*hand.pressed_at);
        (from_ ? to_ : from_) = pointed_at;
        wants_picture = !to_;
    }
    const char* label = !wants_picture ? "Measure" : from_ ? "Click its end" : "Click its start";
    if (gui.button("ruler", label, Gui::cell(0, 2), wants_picture)) {
        wants_picture = !wants_picture;
        from_ = to_ = std::nullopt;
    }
    if (gui.button("ruler/clear", "Clear", Gui::cell(1, 2)) || (!wants_picture && !to_)) {
        wants_picture = false;
        from_ = to_ = std::nullopt;
    }

    ui::Phrase distance("-");
    ui::Phrase rise("-");
    if (from_) {
        const glm::dvec3 to = to_.value_or(pointed_at.value_or(*from_));
        const glm::dvec3 span = to - *from_;
        draw_ruler(surveyor, *from_, to);
        distance = length_words(glm::length(span));
        rise = ui::Phrase("{:+.2f} m, {:+.1f}°", span.y,
                          glm::degrees(std::atan2(span.y, std::hypot(span.x, span.z))));
    }
    gui.readout("ruler/distance", "Distance", distance);
    gui.readout("ruler/rise", "Rise and slope", rise);
}

void MeasurePage::show_projection(Gui& gui, const Surveyor& surveyor, const Hand& hand,
                                  std::optional<float> worst) {
    const std::optional<float> error =
        hand.over_panel ? std::nullopt : surveyor.round_trip_error(hand.pointer);
    gui.readout("projection/pointer", "At the pointer", error_words(error), verdict_on(error));
    gui.tick_box("projection", "Worst on a grid", checks_grid_);
    ImGui::SameLine();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
    gui.readout("projection/worst", "", error_words(worst), verdict_on(worst));
}

void MeasurePage::show(Gui& gui, const Surveyor& surveyor, const Hand& hand) {
    const std::optional<glm::dvec3> ground =
        hand.over_panel ? std::nullopt : surveyor.ground_at(hand.pointer);
    // First, so that its marks lie beneath the ruler.
    const std::optional<float> worst = checks_grid_ ? check_samples(surveyor) : std::nullopt;
    Gui::heading("Camera: x, y, z, yaw, pitch");
    show_camera(gui, surveyor);
    gui.readout("pointer", "Pointer",
                ground ? ui::Phrase("{:.1f}, {:.1f}, {:.1f}", ground->x, ground->y, ground->z)
                       : ui::Phrase("-"));
    Gui::heading("Ruler");
    show_ruler(gui, surveyor, hand, ground);
    Gui::heading("Screen to ground and back");
    show_projection(gui, surveyor, hand, worst);
}

}  // namespace fh::debug
