#include "game/screens/gallery/lawn.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/scene/camera.hpp"
#include "game/sim/source.hpp"

namespace fh::game {
namespace {

/// Over these distances beyond its edge, the plants and then the land's own shape return.
constexpr float clearing_m = 3;
constexpr float bank_m = 16;
constexpr Fixed above_water = 2 * metre;

}  // namespace

Lawn::Lawn(const Source& source, glm::vec2 half_size_m,
           FunctionRef<std::string_view(glm::vec2)> ground_at)
    : yaw_deg_(source.opening.yaw_deg) {
    const Land wild{source.geography, {}};
    LandReader reader(wild);
    const Tile middle = Tile::under(source.opening.focus);
    const Surface surface = reader.surface(middle);
    const Fixed floor = std::max(surface.height, surface.water.level + above_water);
    middle_ = {middle.x, to_metres(floor), middle.z};

    Land land = wild;
    const std::vector<GroundKind>& grounds = wild.rules().grounds;
    const CameraAxes axes = axes_of({.yaw_deg = yaw_deg_});
    const int reach_m = static_cast<int>(glm::length(half_size_m) + bank_m) + 1;
    TileRect::spanning(middle, middle)
        .grown(reach_m)
        .clipped_to(wild.bounds())
        .for_each([&](Tile tile) {
            const glm::vec3 away(tile.x - middle.x, 0, tile.z - middle.z);
            const glm::vec2 spot{glm::dot(away, axes.right), glm::dot(away, axes.forward)};
            const float outside_m = glm::length(glm::max(glm::abs(spot) - half_size_m, 0.0F));
            if (outside_m >= bank_m) return;
            TileEdit& edit = land.edits.change(tile);
            const float share = 1 - glm::smoothstep(0.0F, bank_m, outside_m);
            edit.raise = to_fixed(to_metres(floor - reader.corner_height(tile)) * share);
            if (outside_m > clearing_m) return;
            edit.plant = PlantState::Cleared;
            const auto ground = std::ranges::find(grounds, ground_at(spot), &GroundKind::name);
            if (ground != grounds.end())
                edit.paint = static_cast<GroundId>(ground - grounds.begin());
        });
    land_ = std::make_shared<const Land>(std::move(land));
}

glm::dvec3 Lawn::at(glm::vec2 spot, float above_m) const {
    const CameraAxes axes = axes_of({.yaw_deg = yaw_deg_});
    return middle_ + glm::dvec3(axes.right * spot.x + axes.forward * spot.y + axes.up * above_m);
}

}  // namespace fh::game
