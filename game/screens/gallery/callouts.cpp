#include "game/screens/gallery/callouts.hpp"

#include <glm/geometric.hpp>

#include "engine/ui/interface.hpp"

namespace fh::game {
namespace {

constexpr ui::TextStyle name_style{.face = ui::Typeface::Bold, .size = 13};
constexpr glm::vec2 slip_padding{8, 1};
constexpr float widest_name = 220;
constexpr float name_gap = 5;
/// With more gizmos than this, slips would hide the model, so the names go without.
constexpr std::size_t most_gizmos_with_slips = 6;

constexpr std::array axis_colours{rgb(0xe8503a), rgb(0x8fdc4a), rgb(0x4a9bf0)};
/// Where there are many, they are shorter.
constexpr float longest_axis = 40;
constexpr float shortest_axis = 15;
constexpr float pointer_reach = 14;
constexpr float axis_width = 3;
constexpr float tip_width = 6;
constexpr float rim_width = 1.2F;
/// A line is a row of dots.
constexpr float dot_spacing = 1.2F;

}  // namespace

Callouts::Callouts(ui::Interface& interface, const Options& /*options*/)
    : Widget(interface), dot_(interface.image("dot")) {
    texts_.reserve(most_names);
    while (texts_.size() < most_names) texts_.push_back(interface.make_text(name_style));
    slips_.reserve(most_names);
    gizmos_.reserve(most_gizmos);
}

void Callouts::begin_frame(const Camera& camera, Size picture) {
    camera_ = camera;
    picture_ = picture;
    slips_.clear();
    gizmos_.clear();
}

std::optional<glm::vec2> Callouts::point_of(glm::dvec3 place) const {
    const std::optional<glm::vec2> pixel = pixel_of(camera_, picture_, place);
    if (!pixel) return {};
    const glm::vec2 point = *pixel / interface_.scale();
    return ui::Rect{{}, interface_.size()}.contains(point) ? std::optional(point) : std::nullopt;
}

bool Callouts::hang_slip(glm::vec2 point, glm::vec2 anchor, std::string_view words,
                         bool may_cover_gizmos) {
    if (slips_.size() == most_names || words.empty()) return false;
    ui::Text& text = texts_[slips_.size()];
    text.set(ui::Phrase("{}", words));
    const glm::vec2 size = text.fit(widest_name, 1) + 2.0F * slip_padding;
    const glm::vec2 corner = point - anchor * size + (1.0F - 2.0F * anchor) * name_gap;
    const ui::Rect slip =
        ui::Rect::at(glm::max(glm::min(corner, interface_.size() - size), 0.0F), size);
    const auto is_covered = [&](const ui::Rect& other) { return !slip.clipped_to(other).empty(); };
    if (std::ranges::any_of(slips_, is_covered)) return false;
    const auto is_under = [&](const Gizmo& gizmo) { return slip.contains(gizmo.at); };
    if (!may_cover_gizmos && std::ranges::any_of(gizmos_, is_under)) return false;
    slips_.push_back(slip);
    return true;
}

void Callouts::hang_name(glm::dvec3 place, std::string_view words, Side side) {
    if (const auto point = point_of(place))
        hang_slip(*point, {0.5F, side == Side::Above ? 1 : 0}, words, true);
}

void Callouts::hang_gizmo(glm::dvec3 place, const std::array<glm::dvec3, 3>& along,
                          std::string_view name) {
    const std::optional<glm::vec2> point = point_of(place);
    if (!point || gizmos_.size() == most_gizmos) return;
    Gizmo& gizmo = gizmos_.emplace_back(Gizmo{*point, {}, name});
    const float pixels_per_m =
        pixels_per_metre(camera_, picture_.height, float(glm::distance(camera_.position, place)));
    for (std::size_t axis = 0; axis < along.size(); ++axis) {
        const glm::vec2 pixel = *point * interface_.scale();
        const glm::vec2 seen = pixel_of(camera_, picture_, along[axis]).value_or(pixel) - pixel;
        const float full = pixels_per_m * static_cast<float>(glm::distance(place, along[axis]));
        gizmo.axes[axis] = seen / std::max({full, glm::length(seen), 1e-6F});
    }
}

void Callouts::name_gizmos() {
    const auto from_pointer = [&](const Gizmo& gizmo) {
        return glm::distance(gizmo.at, interface_.pointer());
    };
    const auto nearest = std::ranges::min_element(gizmos_, {}, from_pointer);
    const bool is_pointed_at = nearest != gizmos_.end() && from_pointer(*nearest) < pointer_reach;
    if (is_pointed_at) hang_slip(nearest->at, {0.5F, 1}, nearest->name, true);
    for (const Gizmo& gizmo : gizmos_) {
        if (is_pointed_at && &gizmo == &*nearest) continue;
        // A name goes on the side that the axes leave clear.
        const glm::vec2 crowded = gizmo.axes[0] + gizmo.axes[1] + gizmo.axes[2];
        const glm::vec2 best(crowded.x > 0, crowded.y > 0);
        for (const glm::vec2 flip : {glm::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            if (hang_slip(gizmo.at, glm::abs(best - flip), gizmo.name, false)) break;
        }
    }
}

void Callouts::draw(ui::Painter& painter) {
    const std::size_t hung = slips_.size();
    name_gizmos();
    draw_gizmos(painter);
    for (std::size_t i = 0; i < slips_.size(); ++i) {
        const bool is_bare = i >= hung && gizmos_.size() > most_gizmos_with_slips;
        if (!is_bare) painter.skin(slips_[i], interface_.theme().slip);
        texts_[i].draw(painter, slips_[i].inset(slip_padding),
                       is_bare ? ui::Text::Ink{ui::colours::cream, ui::colours::ink}
                               : ui::Text::Ink{ui::colours::ink});
    }
}

void Callouts::draw_gizmos(ui::Painter& painter) const {
    const float length = std::max(longest_axis - static_cast<float>(gizmos_.size()), shortest_axis);
    for (std::size_t i = 0; i < gizmos_.size(); ++i) {
        const Gizmo& gizmo = gizmos_[i];
        for (const float rim : {rim_width, 0.0F}) {
            const auto stamp = [&](glm::vec2 point, float width, Colour colour) {
                const glm::vec2 half(width / 2 + rim);
                painter.image({point - half, point + half}, dot_,
                              rim > 0 ? ui::colours::ink : colour);
            };
            for (std::size_t axis = 0; i < most_axes && axis < gizmo.axes.size(); ++axis) {
                const int dots =
                    static_cast<int>(length * glm::length(gizmo.axes[axis]) / dot_spacing) + 1;
                for (int dot = 1; dot <= dots; ++dot) {
                    stamp(gizmo.at + gizmo.axes[axis] * (length * float(dot) / float(dots)),
                          dot == dots ? tip_width : axis_width, axis_colours[axis]);
                }
            }
            stamp(gizmo.at, tip_width, ui::colours::cream);
        }
    }
}

}  // namespace fh::game
