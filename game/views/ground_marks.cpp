#include "game/views/ground_marks.hpp"

#include <cmath>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/scene/picking.hpp"

namespace fh::game {
namespace {

constexpr double least_lift_m = 0.05;
constexpr double least_line_m = 0.1;
/// Shares of the picture's height.
constexpr double lift_share = 0.002;
constexpr double line_share = 0.005;
constexpr double least_foreshortening_squared = 0.04;

constexpr double segment_m = 2;
constexpr int most_segments = 40;
constexpr int most_patch_cells = 8;
constexpr int ring_segments = 24;

int pieces(double length_m, int most) {
    return std::clamp(static_cast<int>(std::ceil(length_m / segment_m)), 1, most);
}

glm::dvec2 corner_of(Tile tile) {
    return {tile.x, tile.z};
}

glm::dvec2 sideways(glm::dvec2 direction) {
    return {-direction.y, direction.x};
}

}  // namespace

GroundMarks::GroundMarks(Scene& scene) : scene_(scene), land_(*scene.land) {}

glm::dvec3 GroundMarks::draped(glm::dvec2 place) {
    return {place.x, surface_height(land_, place.x, place.y), place.y};
}

double GroundMarks::picture_height_m(glm::dvec3 place) const {
    const auto distance_m = static_cast<float>(glm::distance(place, scene_.camera.position));
    return 1 / pixels_per_metre(scene_.camera, 1, std::max(distance_m, 1.0F));
}

double GroundMarks::line_width_m(glm::dvec3 place, glm::dvec2 across) const {
    const double width_m = std::max(least_line_m, line_share * picture_height_m(place));
    if (is_overhead()) return width_m;
    // Ground seen at a low angle is foreshortened, which would break a line into dashes.
    const glm::dvec3 sight = place - scene_.camera.position;
    const double along =
        glm::dot(glm::dvec2(sight.x, sight.z), across) / std::max(glm::length(sight), 1.0);
    return width_m / std::sqrt(std::max(1 - along * along, least_foreshortening_squared));
}

void GroundMarks::quad(const std::array<glm::dvec3, 4>& corners, Colour first, Colour last) {
    std::array<OverlayVertex, 4> lifted;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const double lift_m = least_lift_m + lift_share * picture_height_m(corners[i]);
        lifted[i] = {corners[i] + glm::dvec3(0, lift_m, 0), i < 2 ? first : last};
    }
    for (const int corner : {0, 1, 2, 0, 2, 3}) scene_.overlay.push_back(lifted[corner]);
}

void GroundMarks::patch(TileRect area, Colour colour) {
    const glm::ivec2 cells{pieces(area.width(), most_patch_cells),
                           pieces(area.depth(), most_patch_cells)};
    const auto at = [&](int column, int row) {
        return draped(glm::mix(corner_of(area.begin), corner_of(area.end),
                               glm::dvec2(column, row) / glm::dvec2(cells)));
    };
    for (int row = 0; row < cells.y; ++row) {
        for (int column = 0; column < cells.x; ++column) {
            quad({at(column, row), at(column + 1, row), at(column + 1, row + 1),
                  at(column, row + 1)},
                 colour);
        }
    }
}

void GroundMarks::line(glm::dvec2 from, glm::dvec2 to, Colour colour) {
    const int count = pieces(glm::distance(from, to), most_segments);
    const glm::dvec2 aside = sideways(glm::normalize(to - from));
    for (int i = 0; i < count; ++i) {
        const glm::dvec2 start = glm::mix(from, to, static_cast<double>(i) / count);
        const glm::dvec2 end = glm::mix(from, to, static_cast<double>(i + 1) / count);
        const glm::dvec3 first = draped(start);
        const glm::dvec3 last = draped(end);
        quad({first, last, draped(end + aside * line_width_m(last, aside)),
              draped(start + aside * line_width_m(first, aside))},
             colour);
    }
}

void GroundMarks::outline(TileRect area, Colour colour) {
    if (area.empty()) return;
    outline({corner_of(area.begin), glm::dvec2(area.end.x, area.begin.z), corner_of(area.end),
             glm::dvec2(area.begin.x, area.end.z)},
            colour);
}

void GroundMarks::outline(const std::array<glm::dvec2, 4>& corners, Colour colour) {
    for (std::size_t i = 0; i < corners.size(); ++i)
        line(corners[i], corners[(i + 1) % corners.size()], colour);
}

void GroundMarks::ring(glm::dvec2 centre, double radius_m, Colour colour) {
    const auto spoke = [&](int step) {
        const double angle = 2 * std::numbers::pi * step / ring_segments;
        const glm::dvec2 out(std::cos(angle), std::sin(angle));
        const glm::dvec3 inner = draped(centre + out * radius_m);
        return std::pair{inner, draped(centre + out * (radius_m + line_width_m(inner, out)))};
    };
    auto from = spoke(0);
    for (int i = 1; i <= ring_segments; ++i) {
        const auto to = spoke(i);
        quad({from.first, from.second, to.second, to.first}, colour);
        from = to;
    }
}

void GroundMarks::arrow(glm::dvec2 centre, glm::dvec2 direction, double radius_m, Colour colour) {
    const glm::dvec2 ahead = direction * radius_m;
    quad({draped(centre + ahead), draped(centre - ahead + sideways(ahead)),
          draped(centre - ahead / 3.0), draped(centre - ahead - sideways(ahead))},
         colour);
}

}  // namespace fh::game
