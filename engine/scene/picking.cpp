#include "engine/scene/picking.hpp"

#include <algorithm>
#include <limits>

#include "engine/world/rim.hpp"

namespace fh {
namespace {

constexpr double farthest_m = 600'000;
constexpr double shortest_step_m = 0.25;
/// A step of this share of the clearance cannot pass through a slope of up to 3 in 1.
constexpr double step_per_clearance = 0.3;
/// Far off, a ridge thinner than about a pixel may be missed.
constexpr double step_per_distance = 0.002;
constexpr int refinements = 20;

}  // namespace

double surface_height(LandReader& land, double x, double z) {
    const auto fixed = [](double metres) {
        return to_fixed(std::clamp<double>(metres, -2 * widest_world_m, 2 * widest_world_m));
    };
    return to_metres(land.top_at({fixed(x), fixed(z)}));
}

std::optional<double> hit_surface(const Land& land, const Ray& ray) {
    LandReader reader(land);
    const auto clearance = [&](double distance) {
        const glm::dvec3 place = ray.at(distance);
        return place.y - surface_height(reader, place.x, place.z);
    };
    double above = 0;
    double below = 0;
    for (double gap = clearance(0); gap > 0; gap = clearance(below)) {
        if (below > farthest_m) return std::nullopt;
        above = below;
        below += std::max({shortest_step_m, gap * step_per_clearance, below * step_per_distance});
    }
    for (int i = 0; i < refinements; ++i) {
        const double middle = (above + below) / 2;
        (clearance(middle) > 0 ? above : below) = middle;
    }
    const glm::dvec3 hit = ray.at(below);
    const Tile tile{static_cast<int>(hit.x), static_cast<int>(hit.z)};
    if (!land.bounds().contains(tile) && !rim_of(land.field()).grown(1).contains(tile))
        return std::nullopt;
    return below;
}

std::optional<double> hit_box(const Ray& ray, glm::dvec3 low, glm::dvec3 high) {
    double enter = 0;
    double leave = std::numeric_limits<double>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        const double start = ray.origin[axis];
        if (ray.direction[axis] == 0) {
            if (start < low[axis] || start > high[axis]) return std::nullopt;
            continue;
        }
        const double to_low = (low[axis] - start) / ray.direction[axis];
        const double to_high = (high[axis] - start) / ray.direction[axis];
        enter = std::max(enter, std::min(to_low, to_high));
        leave = std::min(leave, std::max(to_low, to_high));
    }
    if (enter > leave) return std::nullopt;
    return enter;
}

}  // namespace fh
