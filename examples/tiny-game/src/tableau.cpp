#include "tableau.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "engine/starter/shell.hpp"

namespace tiny {
namespace {

constexpr std::array fleeces{no_tint, rgb(0xfff0d4), no_tint,      rgb(0xf0e0cc),
                             no_tint, rgb(0x8a7468), rgb(0xfff6e4)};
constexpr std::array sizes{1.3F, 1.2F, 1.35F, 0.85F, 1.25F};
constexpr float animal_shadow_m = 0.55F;
constexpr int nod_every_ticks = 30;
constexpr float lantern_height_m = 2;
constexpr float lantern_reach_m = 11;

}  // namespace

glm::dvec3 Tableau::on_ground(Point point) {
    return {to_metres(point.x), to_metres(land_.height_at(point)), to_metres(point.z)};
}

glm::dvec3 Tableau::place_of(const Animal& animal) {
    return glm::mix(on_ground(animal.route.at(tick_).point),
                    on_ground(animal.route.at(tick_ + 1).point), blend_);
}

void Tableau::show(const Look& look, Tile tile, float yaw_deg, float shadow_m) {
    starter::show(look,
                  {.place = on_ground(tile.centre()), .yaw_deg = yaw_deg, .shadow_m = shadow_m},
                  info_, scene_);
}

void Tableau::show_fold(const Fold& fold) {
    const Tile first = fold.pen().begin;
    const Tile last = fold.pen().end - Tile{1, 1};
    for (int x = first.x + 1; x < last.x; x += 2) {
        show(art_.hurdle, {x, first.z}, 0);
        if (!fold.gateway().contains({x, last.z})) show(art_.hurdle, {x, last.z}, 0);
    }
    for (int z = first.z + 1; z < last.z; z += 2) {
        show(art_.hurdle, {first.x, z}, 90);
        show(art_.hurdle, {last.x, z}, 90);
    }
    for (const int side : {-1, 1}) {
        const Tile post{fold.middle.x + 2 * side, last.z};
        show(art_.gatepost, post, 90 - 90 * side);
        scene_.lights.push_back(
            {on_ground(post.centre()) + glm::dvec3(0, lantern_height_m, 0), lantern_reach_m});
    }
    show(art_.manger, {fold.middle.x - 2, first.z + 1}, 0, 1);
    show(art_.hut, fold.hut().begin + Tile{2, 2}, 0, 2.6F);
}

void Tableau::show(const AnimalArt& art, const Animal& animal, int index, Colour tint) {
    const float scale = sizes[index % sizes.size()];
    const double walked_m = to_metres(animal.route.at(tick_).walked);
    const double next_m = to_metres(animal.route.at(tick_ + 1).walked);
    // The gait follows the distance covered, so feet do not slide.
    const double strides = glm::mix(walked_m, next_m, blend_) / (art.stride_m * scale);
    const bool looks_up = (tick_ / nod_every_ticks + index) % 3 == 0;
    const Look& look = next_m > walked_m
                           ? art.gait[std::llround(strides * art.gait.size()) % art.gait.size()]
                           : (looks_up ? art.standing : art.resting);
    const float yaw_deg = glm::degrees(std::atan2(-animal.facing.x, animal.facing.z));
    starter::show(look, {place_of(animal), yaw_deg, scale, tint, animal_shadow_m * scale}, info_,
                  scene_);
}

void Tableau::show_animals(const State& state) {
    for (int index = 0; const Animal& sheep : state.sheep) {
        show(art_.sheep, sheep, index, fleeces[index % fleeces.size()]);
        ++index;
    }
    show(art_.dog, state.dog, 0, no_tint);
    if (const Route& route = state.dog.route; route.at(tick_).point != route.goal)
        starter::show(art_.flag, {.place = on_ground(route.goal)}, info_, scene_);
}

}  // namespace tiny
