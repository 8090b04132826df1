#include "game/views/tableau.hpp"

#include <cmath>

#include <glm/geometric.hpp>

namespace fh::game {
namespace {

/// Below this, a detailed model's extra parts are too small to see.
constexpr float detailed_pixels_per_m = 7;
/// The simple models are left for the detailed ones only where few can be in sight.
constexpr float close_up_pixels_per_m = 26;
/// What is just out of sight still casts its shadow into it.
constexpr float shadow_margin = 2.5F;
constexpr float layer_step_m = 0.02F;

constexpr float lamps_lit_hour = 19;
constexpr float lamps_out_hour = 5;

}  // namespace

Tableau::Tableau(Scene& into, const GameArt& looks, const Snapshot& shown,
                 const SettlementView& how)
    : scene(into),
      art(looks),
      snapshot(shown),
      view(how),
      overhead(into.camera.projection == Projection::Overhead),
      dark(into.hour >= lamps_lit_hour || into.hour <= lamps_out_hour),
      axes_(axes_of(into.camera)),
      half_picture_(glm::vec2(how.scene_size.width, how.scene_size.height) / 2.0F),
      pixels_at_one_m_(pixels_per_metre(into.camera, how.scene_size.height, 1)),
      land_(*shown.land) {}

float Tableau::pixels_per_m(glm::dvec3 place, float radius_m) const {
    const glm::vec3 offset = place - scene.camera.position;
    const float reach = radius_m * (view.detailed ? shadow_margin : 1.2F);
    const float depth = overhead ? 1 : glm::dot(offset, axes_.forward);
    const glm::vec2 in_sight =
        half_picture_ / pixels_at_one_m_ * (overhead ? 1 : depth + reach / 2) + reach;
    if (depth < -reach || std::abs(glm::dot(offset, axes_.right)) > in_sight.x ||
        std::abs(glm::dot(offset, axes_.up)) > in_sight.y)
        return 0;
    return pixels_at_one_m_ / (overhead ? 1 : std::max(glm::length(offset), 1.0F));
}

Detail Tableau::detail_at(float pixels_per_m) const {
    return pixels_per_m >= (view.detailed ? detailed_pixels_per_m : close_up_pixels_per_m)
               ? Detail::Detailed
               : Detail::Simple;
}

int Tableau::facing(float yaw_deg, glm::dvec3 place) const {
    const glm::vec3 offset = place - scene.camera.position;
    const float seen_along =
        overhead ? scene.camera.yaw_deg : std::atan2(offset.x, -offset.z) * 360 / full_turn;
    return static_cast<int>(std::lround((yaw_deg - seen_along) / 90)) & 3;
}

glm::dvec3 Tableau::on_ground(double x, double z) {
    return {x, to_metres(land_.height_at({to_fixed(x), to_fixed(z)})), z};
}

void Tableau::show(const Look& look, const Place& place, const Showing& showing, Detail detail) {
    if (overhead) {
        show(look.cards[facing(showing.yaw_deg, place.owner)], place, showing);
    } else {
        show(detail == Detail::Detailed ? look.detailed : look.simple, place.whole(), showing);
    }
}

void Tableau::show(MeshId mesh, glm::dvec3 place, const Showing& showing) {
    scene.props.push_back({.mesh = mesh,
                           .position = place,
                           .yaw_deg = showing.yaw_deg,
                           .scale = showing.scale,
                           .tint = showing.tint,
                           .wash = showing.wash,
                           .opacity = showing.opacity,
                           .outlined = showing.outlined});
}

Card& Tableau::show(SpriteId sprite, const Place& place, const Showing& showing) {
    const Colour tint = showing.wash.a > 0 ? showing.wash : showing.tint;
    Card card{.sprite = sprite,
              .scale = showing.scale,
              .tint = tint.with_alpha(static_cast<std::uint8_t>(255 * showing.opacity)),
              .outlined = showing.outlined};
    const float nearer = layer_step_m * place.layer;
    if (overhead) {
        card.position = place.owner + glm::dvec3(axes_.right * glm::dot(place.offset, axes_.right) -
                                                 axes_.up * nearer);
        card.lift_m =
            glm::dot(place.offset, axes_.up) + place.offset.y * flat_height_scale + nearer;
    } else {
        card.position = place.whole() - glm::dvec3(axes_.forward * nearer);
    }
    return scene.cards.emplace_back(card);
}

float Tableau::cycle(float period_s, float lag) const {
    const double turns = scene.seconds / period_s + lag;
    return std::min(static_cast<float>(turns - std::floor(turns)), 0.9999F);
}

}  // namespace fh::game
