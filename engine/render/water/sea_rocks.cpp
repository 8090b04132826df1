#include "engine/render/water/sea_rocks.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace fh::render {
namespace {

/// A coarser survey is too far off to show surf.
constexpr int coarsest_spacing_m = 4;
constexpr int surf_reach_m = 16;
/// The foam lies this far out from the rock, whose own bulk would hide it.
constexpr float collar_m = 1.4F;

/// East and south, in metres.
using Line = std::array<glm::vec2, 2>;

/// Where the triangle at `first` among the indices crosses a level, if it does.
std::optional<Line> cut(const Mesh& mesh, std::size_t first, float level_m) {
    Line line{};
    std::size_t found = 0;
    for (std::size_t side = 0; side < 3; ++side) {
        const glm::vec3 from = mesh.vertices[mesh.indices[first + side]].position;
        const glm::vec3 to = mesh.vertices[mesh.indices[first + (side + 1) % 3]].position;
        if ((from.y < level_m) == (to.y < level_m)) continue;
        const glm::vec3 at = glm::mix(from, to, (level_m - from.y) / (to.y - from.y));
        line.at(found++) = {at.x, at.z};
    }
    return found == 0 ? std::nullopt : std::optional(line);
}

float distance_to(const Line& line, glm::vec2 place) {
    constexpr float shortest_m2 = 1e-6F;
    const glm::vec2 along = line[1] - line[0];
    const float share =
        glm::dot(place - line[0], along) / std::max(glm::dot(along, along), shortest_m2);
    return glm::distance(place, line[0] + along * std::clamp(share, 0.0F, 1.0F));
}

/// `line` is measured from the survey's corner.
void add_shore(const Line& line, const Survey& survey, Soundings& soundings) {
    const auto spacing_m = static_cast<float>(survey.spacing_m());
    const auto reach_m = static_cast<float>(surf_reach_m);
    const glm::ivec2 from =
        glm::max(glm::ivec2((glm::min(line[0], line[1]) - reach_m) / spacing_m), -1);
    const glm::ivec2 to = glm::min(glm::ivec2((glm::max(line[0], line[1]) + reach_m) / spacing_m),
                                   survey.steps() + 1);
    for (int row = from.y; row <= to.y; ++row) {
        for (int column = from.x; column <= to.x; ++column)
            soundings.break_on_rock(
                column, row, distance_to(line, glm::vec2(column, row) * spacing_m) - collar_m);
    }
}

}  // namespace

void add_sea_rocks(const Survey& survey, const Land& land, const LandLooks& looks, NodeKey key,
                   Soundings& soundings) {
    if (survey.spacing_m() > coarsest_spacing_m) return;
    for (const Feature& feature : land.field().features) {
        if (feature.kind != FeatureKind::Landmark ||
            !key.tiles().grown(2 * feature.radius_m + surf_reach_m).contains(feature.tile))
            continue;
        const Mesh* mesh = looks.landmark(feature.name);
        const auto depth_m =
            static_cast<float>(-to_metres(LandReader(land).height_at(feature.tile.centre())));
        if (!mesh || depth_m <= 0) continue;

        const float yaw = glm::radians(static_cast<float>(feature.yaw_deg));
        const glm::vec2 east{std::cos(yaw), std::sin(yaw)};
        const glm::vec2 south{-east.y, east.x};
        const Tile within = feature.tile - key.corner;
        const glm::vec2 middle = glm::vec2(within.x, within.z) + 0.5F;
        for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
            std::optional<Line> line = cut(*mesh, first, depth_m);
            if (!line) continue;
            for (glm::vec2& end : *line) end = middle + east * end.x + south * end.y;
            add_shore(*line, survey, soundings);
        }
    }
}

}  // namespace fh::render
